// One take, from the consent form through framing to the end of the sweep.

import { path } from "../../api.js";
import { el, fill, svg } from "../../dom.js";
import { followJob, runningJob, stopJob } from "../../jobs.js";
import { toastFailure } from "../../parts/forms.js";
import { Live } from "../../parts/live.js";
import { notice } from "../../parts/panels.js";
import { score } from "../../words.js";
import { DatasetPanel } from "./dataset.js";
import { TakeGuide } from "./guide.js";
import { subjectPanel } from "./subject.js";

export function capturePage(signal) {
  const live = new Live(signal);
  const dataset = new DatasetPanel(signal);
  const problem = el("div");
  const subject = subjectPanel(dataset, (job) => void follow(job), problem);
  const side = el("div", subject);
  live.overlay.prepend(framingLines());

  async function follow(started) {
    const guide = new TakeGuide();
    let job = started;
    const show = (latest) => {
      const { box, quality, advice } = (job = latest).progress;
      live.extraMarks = box ? [{ box, label: score(quality), weak: Boolean(advice) }] : [];
      guide.show(job);
    };
    const following = new AbortController();
    addEventListener("keydown", (event) => guide.obeySpace(event), { signal: following.signal });
    // A sweep is finished unwatched, but mere framing must not keep the checkpoint paused.
    const leave = () => job.progress.stage === "filming" || stopJob(job).catch(toastFailure);
    signal.addEventListener("abort", leave, { signal: following.signal });
    fill(problem);
    fill(side, guide.element);
    try {
      const made = await followJob(started, signal, show);
      if (made) location.hash = path`#/rig/${made.dataset}/${made.subject}/${made.take}`;
    } catch (error) {
      fill(problem, notice("bad", error.message));
    }
    following.abort();
    live.extraMarks = [];
    fill(side, subject);
  }

  runningJob(["capture"], signal).then((job) => job && follow(job), toastFailure);
  return el(".stack", el(".split.rig", live.element, side), dataset.element);
}

function framingLines() {
  return svg(
    "g.framing",
    svg("line", { x1: "50%", x2: "50%", y1: "0", y2: "100%" }),
    svg("rect", { x: "25%", y: "25%", width: "50%", height: "50%", rx: 8 }),
  );
}
