// Enrolment at the camera, with words for the operator to pass on.

import { el, fill, setText } from "../../dom.js";
import { onJobEnd, proceedWithJob, runningJob, startJob, stopJob } from "../../jobs.js";
import { openDialog } from "../../parts/dialogs.js";
import { button, form, showFailure, toastFailure } from "../../parts/forms.js";
import { icon } from "../../parts/icons.js";
import { Live } from "../../parts/live.js";
import { notice } from "../../parts/panels.js";
import { observe } from "../../state.js";
import { capital } from "../../words.js";
import { enrolmentFields, showPerson } from "./naming.js";

const OPENING = "Have them stand in profile, alone, with the ear uncovered. Then start.";

/** Closing it stops the enrolment. Leaving the `page` does not. */
export function enrolAtCamera(person, page) {
  const open = new AbortController();
  const job = () => runningJob("enrolment");
  const live = new Live(open.signal);
  const instruction = el(".instruction", { role: "status" }, OPENING);
  const ears = Object.fromEntries(
    ["left", "right"].map((side) => [side, el("li", icon("check"), `${capital(side)} ear`)]),
  );
  const [who, doubt] = [el(".stack", enrolmentFields(person)), el("div")];
  const overrule = button("Enrol anyway", () => proceedWithJob(job()), "danger");
  const start = el("button.primary", "Start");
  const cancel = button("Cancel", () => dialog.close());

  async function enrol(values) {
    const given = Object.fromEntries(Object.entries(values).filter(([, text]) => text));
    const started = await startJob("people/sittings", given);
    if (open.signal.aborted && !page.aborted) await stopJob(started);
  }

  const checklist = el("ul.checklist", Object.values(ears));
  const actions = el(".actions", cancel, overrule, start);
  const guide = form(enrol, who, instruction, checklist, doubt, actions);
  const dialog = openDialog("Enrol at the camera", el(".split", live.element, guide));
  dialog.classList.add("wide");
  dialog.addEventListener("close", () => {
    open.abort();
    if (job() && !page.aborted) stopJob(job()).catch(toastFailure);
  });

  live.onVideo((picture) => {
    if (!picture || !job() || job().prompt) return;
    for (const { side, advice } of picture.ears) if (!advice) ears[side].className = "seen";
    setText(instruction, guidance(picture.ears[0], checklist.querySelectorAll(".seen").length));
  });
  observe(
    open.signal,
    () => [Boolean(job()), job()?.prompt],
    ([isRunning, prompt]) => {
      fill(doubt, prompt && notice("warn", prompt));
      [overrule.hidden, instruction.hidden] = [!prompt, Boolean(prompt)];
      [start.hidden, who.hidden] = [isRunning, isRunning];
      if (isRunning) return cancel.focus();
      setText(instruction, OPENING);
      for (const ear of Object.values(ears)) ear.className = "";
    },
  );
  onJobEnd(open.signal, ["enrolment"], ({ result, error }) => {
    if (error) return showFailure(guide, new Error(error));
    dialog.close();
    if (result) showPerson(result.person_id);
  });
}

function guidance(ear, earsSeen) {
  if (earsSeen === 2) return "Turn on, as far as the other profile.";
  if (earsSeen === 1) return "Turn slowly, past the camera, to show the other ear.";
  return `${capital(ear?.advice ?? "turn to the side and show an ear")}.`;
}
