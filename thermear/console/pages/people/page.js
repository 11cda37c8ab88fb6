// Everyone who is known, a page at a time, beside the one who is chosen.

import { link, query, remember } from "../../address.js";
import { path, request } from "../../api.js";
import { el } from "../../dom.js";
import { onJobEnd, runningJob } from "../../jobs.js";
import { button, tick, toast } from "../../parts/forms.js";
import { Loaded } from "../../parts/loaded.js";
import { Pager } from "../../parts/pager.js";
import { chip, empty, name, panel, table } from "../../parts/panels.js";
import { isAdmin } from "../../state.js";
import { day, whole } from "../../words.js";
import { enrolAtCamera } from "./live-enrolment.js";
import { personPanel } from "./person.js";
import { importStaff } from "./staff-import.js";
import { enrolFromImages } from "./upload.js";

const PAGE = 25;

export function peoplePage(signal, chosenId) {
  const label = "Search by name or badge";
  const search = el("input", {
    type: "search",
    maxlength: 200,
    placeholder: label,
    "aria-label": label,
    value: query().search,
    oninput: () => show({ search: search.value, from: null }, false),
  });
  const gone = tick("Only those past their last day", {
    checked: Boolean(query().gone),
    onchange: (event) => show({ gone: event.target.checked ? 1 : null, from: null }),
  });
  const pager = new Pager("Previous", "Next", (step) => show({ from: offset() + step * PAGE }));
  const results = new Loaded(signal, ["people"], load, draw, ".people");

  function show(values, step = true) {
    remember(values, { step });
    return results.reload();
  }

  function draw({ people, count, from, asked }) {
    const range = `${whole(from + 1)} to ${whole(from + people.length)} of ${whole(count)}`;
    pager.show(count && range, from, from + PAGE < count);
    const rows = people.map((person) => cells(person, person.id === chosenId, asked));
    if (count) return table(["Name", "Badge", "Left", "Right", "Added"], rows);
    return asked.search || asked.gone
      ? empty("people", "Nobody matches", "Try part of a name, or a whole badge.")
      : empty("people", "Nobody is enrolled yet", "Until someone is, the gate lets nobody in.");
  }

  onJobEnd(signal, ["enrolment"], ({ result, error }) => {
    if (result) toast(result.warning ? "warn" : "good", result.warning ?? "Enrolled.");
    else if (error && !document.querySelector("dialog")) toast("bad", error);
  });
  if (runningJob("enrolment")) enrolAtCamera(null, signal);
  const enrolling = isAdmin() && [
    button("Import staff", importStaff),
    button("Upload images", () => enrolFromImages(null)),
    button("Enrol at the camera", () => enrolAtCamera(null, signal), "primary"),
  ];
  const list = panel(["People", enrolling], search, gone, results.element, pager.element);
  const nobody = el(".panel", empty("ear", "Nobody is chosen", "Choose a name to see their ears."));
  const chosen = el(".chosen", chosenId ? personPanel(chosenId, signal) : nobody);
  return el(chosenId ? ".split.has-chosen" : ".split", list, chosen);
}

const offset = () => Math.max(Number.parseInt(query().from) || 0, 0);

async function load(signal) {
  const [asked, from] = [query(), offset()];
  const found = await request("people", {
    query: { search: asked.search, past_last_day: asked.gone, offset: from, limit: PAGE },
    signal,
    read: async (response) => ({
      people: await response.json(),
      count: Number(response.headers.get("X-Total-Count")),
    }),
  });
  if (found.people.length || !from) return { ...found, from, asked };
  remember({ from: Math.max(Math.ceil(found.count / PAGE) - 1, 0) * PAGE }, { step: false });
  return load(signal);
}

function cells(person, isChosen, asked) {
  const href = link(path`people/${person.id}`, asked);
  const missing = person.missing_ears;
  return [
    el(
      ".actions",
      el("a", { href, "aria-current": isChosen && "true" }, name(person.name)),
      person.suspended && chip("warn", "Suspended", "pause"),
      person.past_last_day && chip("bad", "Past last day"),
      missing.length > 0 && chip("info", missing[1] ? "No ears yet" : `No ${missing[0]} ear`),
    ),
    name(person.badge),
    person.left,
    person.right,
    el("time", day(person.enrolled_at)),
  ];
}
