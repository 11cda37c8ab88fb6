// A stored take: its contact sheet and verdict, and whether to keep it.

import { link, query, remember } from "../../address.js";
import { deliver, get, path, send } from "../../api.js";
import { el, fill, refill } from "../../dom.js";
import { startJob } from "../../jobs.js";
import { askAndDo } from "../../parts/dialogs.js";
import { button, choice, toast } from "../../parts/forms.js";
import { Loaded } from "../../parts/loaded.js";
import { name, notice, panel } from "../../parts/panels.js";
import { consentButton } from "./consent.js";
import { takeChip } from "./dataset.js";
import { Edits } from "./edits.js";
import { FrameEditor } from "./frame-editor.js";
import { notesFields, notesOf } from "./notes.js";
import { ContactSheet } from "./sheet.js";

export function reviewPage(signal, dataset, subject, number) {
  const route = path`datasets/${dataset}/takes/${subject}/${number}`;
  const rig = link("rig", { dataset });
  const [page, badge, remarks] = [el(".stack.review"), el("span"), el(".remarks")];
  const [controls, about] = [el(".actions"), el(".actions")];
  const edits = new Edits(route, (latest) => signal.aborted || show(latest));
  const sheet = new ContactSheet(route, signal, (frame) => editor.open(frame, true));
  const editor = new FrameEditor(route, signal, edits.add.bind(edits), (frame) => {
    sheet.highlight(frame);
    remember({ frame }, { step: false });
  });
  const heading = [el("span.actions", name(`Subject ${subject}`), badge, edits.element), controls];
  let take;

  function show(latest) {
    const isFirst = !take;
    take = latest;
    const isSound = take.good && !take.doubted;
    const settle = () => edits.add("DELETE", "doubts");
    fill(badge, takeChip(take, `Session ${take.session}, take ${take.number}: `));
    refill(
      remarks,
      isSound && notice("good", "Good: both ears are complete."),
      take.faults.map((fault) => notice("bad", el("strong", "Retake. "), fault)),
      take.doubts.map((doubt) =>
        notice("warn", doubt, " ", button("The id is right", settle, "link")),
      ),
      take.warnings.map((warning) => notice("warn", warning)),
    );
    refill(
      controls,
      el("a", { href: rig }, "Back to the rig"),
      button("Delete", discard, "danger"),
      button("Set aside", () => decide("set aside")),
      button("Retake", retake, isSound ? "plain" : "primary"),
      button("Keep", () => decide("kept"), isSound ? "primary" : "plain"),
    );
    refill(
      about,
      el("small", "Publication:"),
      consentButton(dataset, subject, take.consent),
      el("small", "Notes:"),
      button(summaryOf(take.notes), editNotes, "link"),
    );
    sheet.show(take);
    editor.show(take);
    if (isFirst) editor.open(Number(query().frame) || (take.crops[0]?.frame ?? 1));
  }

  /** Resolves to whether every correction is stored, or knowingly dropped. */
  async function settleEdits() {
    await edits.finished();
    if (!editor.unsaved.length) return true;
    const submit = ({ what }) => what === "save" && editor.saveAll();
    const goesOn = await askAndDo(
      { title: "A box is not saved", verb: "Go on", submit },
      choice(
        `Frame ${editor.unsaved.join(", ")}`,
        { name: "what" },
        { save: "Save it", drop: "Drop it" },
      ),
    );
    await edits.finished();
    return goesOn;
  }

  async function decide(state) {
    if (!(await settleEdits())) return;
    const change = { state, replace: false };
    if (state === "kept" && take.also_kept.length && !take.doubted) {
      const submit = ({ what }) => (change.replace = what === "replace");
      const options = { replace: "Keep this one in its place", both: "Keep both" };
      const rivals = `Take ${take.also_kept.join(", ")} of this session is kept already`;
      const question = { title: "Replace the earlier take?", verb: "Keep", submit };
      if (!(await askAndDo(question, choice(rivals, { name: "what" }, options)))) return;
    }
    const decided = await deliver("PATCH", route, change);
    const isDoubted = state === "kept" && decided.doubted;
    const more = isDoubted ? ", but doubted. It is not exported until that is settled." : ".";
    toast(isDoubted ? "warn" : "good", `Take ${number} of `, name(subject), ` is ${state}${more}`);
    if (!signal.aborted) location.hash = rig;
  }

  // This take stands as it is until another is kept in its place.
  async function retake() {
    if (!(await settleEdits())) return;
    const { session, notes } = take;
    await startJob(path`datasets/${dataset}/takes`, { subject, session, consented: true, notes });
    location.hash = rig;
  }

  function editNotes() {
    const submit = async (values) => show(await send("PATCH", route, { notes: notesOf(values) }));
    return askAndDo({ title: "Notes", verb: "Save", submit }, notesFields(take.notes));
  }

  async function discard() {
    const submit = () => send("DELETE", route);
    const question = {
      title: "Delete this take?",
      verb: "Delete for good",
      style: "danger",
      submit,
    };
    if (await askAndDo(question, el("p", "Its recording and crops go too. This cannot be undone.")))
      location.hash = rig;
  }

  fill(page, panel(heading, remarks, about, sheet.element), editor.element);
  const warnOfLoss = (event) => (edits.isSaving || editor.unsaved.length) && event.preventDefault();
  addEventListener("beforeunload", warnOfLoss, { signal });
  const draw = (latest) => {
    if (!edits.isSaving) show(latest);
    return page;
  };
  return new Loaded(signal, ["datasets"], (loading) => get(route, { signal: loading }), draw)
    .element;
}

function summaryOf({ hair, earrings, spectacles, room_celsius, remarks }) {
  const parts = [
    hair && `hair ${hair}`,
    earrings && "earrings",
    spectacles && "spectacles",
    room_celsius !== null && `${room_celsius} °C`,
    remarks,
  ];
  return parts.filter(Boolean).join(", ") || "None";
}
