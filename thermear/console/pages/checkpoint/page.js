// The checkpoint: who is at the gate now, and who came before.

import { el } from "../../dom.js";
import { Live } from "../../parts/live.js";
import { streamPassages } from "../../streams.js";
import { DecisionPanel } from "./decision.js";
import { RecentPassages } from "./recent.js";

export function checkpointPage(signal) {
  const live = new Live(signal);
  const decision = new DecisionPanel(signal);
  const recent = new RecentPassages(signal);
  live.onVideo((video) => {
    decision.follow(video);
    recent.conceal(!video.live && Boolean(video.fault));
  });
  const onPassage = (passage) => {
    decision.show(passage);
    recent.add(passage);
  };
  streamPassages(signal, onPassage, () => decision.forget());
  return el(".checkpoint", live.element, decision.element, recent.element);
}
