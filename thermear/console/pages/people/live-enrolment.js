// Enrolment at the camera, with words for the operator to pass on.

import { send } from "../../api.js";
import { el, fill, setText } from "../../dom.js";
import { followJob, proceedWithJob, stopJob } from "../../jobs.js";
import { openDialog } from "../../parts/dialogs.js";
import { button, form, toast, toastFailure } from "../../parts/forms.js";
import { icon } from "../../parts/icons.js";
import { Live } from "../../parts/live.js";
import { notice } from "../../parts/panels.js";
import { capital } from "../../words.js";
import { enrolmentFields } from "./naming.js";

const OPENING = "Have them stand in profile, alone, with the ear uncovered. Then start.";

export function enrolAtCamera(person, onEnrolled) {
  const open = new AbortController();
  const live = new Live(open.signal);
  const instruction = el(".instruction", { role: "status" }, OPENING);
  const ears = Object.fromEntries(
    ["left", "right"].map((side) => [side, el("li", icon("check"), `${capital(side)} ear`)]),
  );
  const doubt = el("div");
  const overrule = button("Enrol anyway", () => proceedWithJob(job), "danger");
  const start = el("button.primary", "Start");
  let job = null;

  live.onVideo((video) => {
    if (!job || job.prompt || !video.activity) return;
    for (const { side, advice } of video.ears) if (!advice) ears[side].className = "seen";
    setText(
      instruction,
      guidance(video.ears[0], Object.values(ears).filter((ear) => ear.className).length),
    );
  });

  function show(latest) {
    if (latest?.prompt !== job?.prompt)
      fill(doubt, latest?.prompt && notice("warn", latest.prompt));
    job = latest;
    overrule.hidden = !job?.prompt;
    start.hidden = instruction.hidden = !overrule.hidden;
    if (job) return;
    setText(instruction, OPENING);
    for (const ear of Object.values(ears)) ear.className = "";
  }

  async function enrol({ name, badge }) {
    const started = await send("POST", "people/sittings", { name, badge: badge || null });
    if (open.signal.aborted) return stopJob(started);
    const result = await followJob(started, open.signal, show).finally(() => show(null));
    if (!result) return;
    dialog.close();
    toast("good", "Enrolled.");
    await onEnrolled(result.person_id);
  }

  show(null);
  const actions = el(
    ".actions",
    button("Cancel", () => dialog.close()),
    overrule,
    start,
  );
  const guide = form(
    enrol,
    enrolmentFields(person),
    instruction,
    el("ul.checklist", Object.values(ears)),
    doubt,
    actions,
  );
  const dialog = openDialog("Enrol at the camera", el(".split", live.element, guide));
  dialog.classList.add("wide");
  dialog.addEventListener("close", () => {
    if (job) stopJob(job).catch(toastFailure);
    open.abort();
  });
}

function guidance(ear, earsSeen) {
  if (earsSeen === 2) return "Turn on, as far as the other profile.";
  if (earsSeen === 1) return "Turn slowly, past the camera, to show the other ear.";
  return `${capital(ear?.advice ?? "turn to the side and show an ear")}.`;
}
