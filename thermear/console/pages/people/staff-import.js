// A list of staff from a spreadsheet. Its changes are shown before any is made.

import { send } from "../../api.js";
import { el, fill, setText } from "../../dom.js";
import { openDialog } from "../../parts/dialogs.js";
import { button, choice, field, form, toast } from "../../parts/forms.js";
import { chip, name, table } from "../../parts/panels.js";
import { counted } from "../../words.js";

const SHOWN = 200;
const ORDERS = { "": "Ask me if it is unclear", dmy: "Day first", mdy: "Month first" };

export function importStaff() {
  const [changes, go] = [el(".stack.changes"), el("button.primary")];
  /** Of the changes that are shown. The server makes those, or none. */
  let digest;

  function show(plan) {
    digest = plan?.changes.length ? plan.digest : null;
    setText(go, digest ? `Make ${counted(plan.changes.length, "change")}` : "Show the changes");
    fill(changes, plan && describe(plan));
  }

  async function submit({ file, date_order }) {
    const body = new FormData();
    const parts = { file, date_order, digest, apply: digest && "true" };
    for (const [key, value] of Object.entries(parts)) if (value) body.append(key, value);
    const plan = await send("POST", "people/import", body).catch((error) => {
      show(null);
      throw error;
    });
    if (!plan.applied) return show(plan);
    toast("good", `Made ${counted(plan.changes.length, "change")}.`);
    dialog.close();
  }

  const content = form(
    submit,
    el("p", "A CSV file with a column of names, and any of badge, first day and last day."),
    el(
      ".fields",
      field("List", { name: "file", type: "file", accept: ".csv,.tsv,.txt", required: true }),
      choice("Dates such as 01/02/2027", { name: "date_order" }, ORDERS),
    ),
    changes,
    el(
      ".actions",
      button("Cancel", () => dialog.close()),
      go,
    ),
  );
  content.addEventListener("change", () => show(null));
  show(null);
  const dialog = openDialog("Import staff", content);
  dialog.classList.add("wide");
}

function describe({ changes, unchanged, not_listed, ignored_columns }) {
  const words = (details) =>
    Object.entries(details)
      .map(([key, value]) => `${key.replace("_", " ")}: ${value ?? "none"}`)
      .join(", ");
  const cells = (change) => [
    name(change.name),
    change.person_id ? name(words(change.before)) : chip("info", "New"),
    name(words(change.after)),
  ];
  return [
    changes.length > 0 && table(["Name", "Now", "After"], changes.slice(0, SHOWN).map(cells)),
    changes.length > SHOWN && el("p", `And ${changes.length - SHOWN} more.`),
    el(
      "p",
      { role: "status" },
      `${counted(changes.length, "change")}. ${unchanged} already as listed. `,
      not_listed.length > 0 && `${not_listed.length} not in the list stay as they are. `,
      ignored_columns.length > 0 && `Columns ignored: ${ignored_columns.join(", ")}.`,
    ),
  ];
}
