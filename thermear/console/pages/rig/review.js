// A stored take: its contact sheet and verdict, and whether to keep it.

import { get, path, send } from "../../api.js";
import { el, fill } from "../../dom.js";
import { askAndDo } from "../../parts/dialogs.js";
import { button, toast } from "../../parts/forms.js";
import { failure, name, notice, panel } from "../../parts/panels.js";
import { takeChip } from "./dataset.js";
import { FrameEditor } from "./frame-editor.js";
import { ContactSheet } from "./sheet.js";

export function reviewPage(signal, dataset, subject, number) {
  const route = path`datasets/${dataset}/takes/${subject}/${number}`;
  const [page, state, remarks] = [el(".stack.review"), el("span"), el(".remarks")];
  const sheet = new ContactSheet(route, signal, (frame) => editor.open(frame, true));
  const editor = new FrameEditor(route, signal, show, (frame) => sheet.highlight(frame));
  const leave = () => (location.hash = "#/rig");
  let take;

  function show(latest) {
    take = latest;
    const settle = async () => show(await send("DELETE", `${route}/doubts`));
    fill(
      state,
      takeChip(
        { state: take.state, good: !take.faults.length },
        `Session ${take.session}, take ${take.number}: `,
      ),
    );
    fill(
      remarks,
      !take.faults.length && !take.doubts.length && notice("good", "Good: both ears are complete."),
      take.faults.map((fault) => notice("bad", el("strong", "Retake. "), fault)),
      take.doubts.map((doubt) =>
        notice("warn", doubt, " ", button("The id is right", settle, "link")),
      ),
      take.warnings.map((warning) => notice("warn", warning)),
    );
    sheet.show(take);
    editor.show(take);
  }

  async function decide(decision) {
    await send("PATCH", route, { state: decision });
    toast("good", `Take ${number} of subject `, name(subject), ` is ${decision}.`);
    leave();
  }

  async function retake() {
    const { session, consent, notes } = take;
    await send("POST", path`datasets/${dataset}/takes`, {
      subject,
      session,
      consented: true,
      consent,
      notes,
    });
    await decide("set aside");
  }

  async function discard() {
    const question = {
      title: "Delete this take?",
      verb: "Delete for good",
      style: "danger",
      submit: () => send("DELETE", route),
    };
    if (await askAndDo(question, el("p", "Its recording and crops go too. This cannot be undone.")))
      leave();
  }

  async function load() {
    show(await get(route, { signal }));
    const isGood = !take.faults.length && !take.doubts.length;
    const controls = [
      el("a", { href: "#/rig" }, "Back to the rig"),
      button("Delete", discard, "danger"),
      button("Set aside", () => decide("set aside")),
      button("Retake", retake, isGood ? "plain" : "primary"),
      button("Keep", () => decide("kept"), isGood ? "primary" : "plain"),
    ];
    fill(
      page,
      panel(
        [el("span.actions", name(`Subject ${subject}`), state), el(".actions", controls)],
        remarks,
        sheet.element,
      ),
      editor.element,
    );
    editor.open(take.crops[0]?.frame ?? 1);
  }

  load().catch((error) => fill(page, el(".panel", failure(error))));
  return page;
}
