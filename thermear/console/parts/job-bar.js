// Every running job, on every page, with the way to it and a button that stops it.

import { link } from "../address.js";
import { el, refill, setText } from "../dom.js";
import { runningJobs, stopJob } from "../jobs.js";
import { observe } from "../state.js";
import { counted } from "../words.js";
import { button } from "./forms.js";

export const JOBS = {
  enrolment: { title: "Enrolment", page: "people" },
  capture: { title: "Take on the rig", page: "rig" },
  calibration: { title: "Calibration", page: "camera" },
  recording: { title: "Recording", page: "camera" },
  export: { title: "Export", page: "rig" },
  adaptation: { title: "Adaptation", page: "rig" },
  training: { title: "Adapting the matcher", page: "gate" },
  evaluation: { title: "Evaluation", page: "rig" },
};

export function jobBar(signal) {
  const bar = el("section.jobs", { "aria-label": "Running jobs" });
  const texts = new Map();
  const row = ({ id, kind, about }) =>
    el(
      ".job",
      el("a", { href: link(JOBS[kind].page, { dataset: about.dataset }) }, JOBS[kind].title),
      texts.set(id, el("span")).get(id),
      button(["Stop", el("span.unseen", ` the ${kind}`)], () => stopJob({ id })),
    );
  observe(
    signal,
    () => runningJobs().map(({ id, kind, about }) => ({ id, kind, about })),
    (jobs) => {
      texts.clear();
      bar.hidden = !jobs.length;
      refill(bar, jobs.map(row));
    },
  );
  observe(
    signal,
    () => runningJobs().map((job) => [job.id, progressOf(job)]),
    (jobs) => jobs.forEach(([id, text]) => setText(texts.get(id), text)),
  );
  return bar;
}

export function progressOf({ stopping, prompt, progress }) {
  const { label, done, total, frames, take, takes } = progress;
  if (stopping) return "Stopping…";
  if (prompt) return "Waiting for an operator";
  if (label) return `${label}: ${Math.floor((100 * done) / total)}%`;
  if (takes) return `Take ${take} of ${takes}`;
  return frames ? counted(frames, "frame") : "Under way";
}
