// The checkpoint: who is at the gate now, and who came before.

import { el } from "../../dom.js";
import { Live } from "../../parts/live.js";
import { decisionPanel } from "./decision.js";
import { firstSteps } from "./first-steps.js";
import { recentPanel } from "./recent.js";

export function checkpointPage(signal) {
  const live = new Live(signal);
  return [
    firstSteps(signal),
    el(".checkpoint", live.element, decisionPanel(signal), recentPanel(signal)),
  ];
}
