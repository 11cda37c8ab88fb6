// One take, from the consent form through framing to the end of the sweep.

import { path } from "../../api.js";
import { el, fill, svg } from "../../dom.js";
import { onJobEnd, runningJob } from "../../jobs.js";
import { showFailure } from "../../parts/forms.js";
import { Live } from "../../parts/live.js";
import { observe } from "../../state.js";
import { score } from "../../words.js";
import { DatasetPanel } from "./dataset.js";
import { TakeGuide } from "./guide.js";
import { subjectPanel } from "./subject.js";

export function capturePage(signal) {
  const live = new Live(signal);
  const dataset = new DatasetPanel(signal);
  const subject = subjectPanel(dataset);
  const side = el("div", subject);
  let guide = null;
  live.overlay.prepend(framingLines());

  observe(
    signal,
    () => runningJob("capture"),
    (job) => {
      const { box, quality, advice } = job?.progress ?? {};
      live.extraMarks = box ? [{ box, label: score(quality), weak: Boolean(advice) }] : [];
      if (Boolean(job) !== Boolean(guide)) {
        guide = job && new TakeGuide();
        fill(side, guide?.element ?? subject);
      }
      guide?.show(job);
    },
  );
  onJobEnd(signal, ["capture"], ({ result, error }) => {
    if (error) showFailure(subject, new Error(error));
    if (result) location.hash = path`#/rig/${result.dataset}/${result.subject}/${result.take}`;
  });
  addEventListener("keydown", (event) => guide?.obeySpace(event), { signal });
  return el(".stack", el(".split.rig", live.element, side), dataset.element);
}

function framingLines() {
  return svg(
    "g.framing",
    svg("line", { x1: "50%", x2: "50%", y1: "0", y2: "100%" }),
    svg("rect", { x: "25%", y: "25%", width: "50%", height: "50%", rx: 8 }),
  );
}
