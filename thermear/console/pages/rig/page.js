// The rig: making a take, or with its address, reviewing one.

import { capturePage } from "./capture.js";
import { reviewPage } from "./review.js";

export function rigPage(signal, dataset, subject, number) {
  return number ? reviewPage(signal, dataset, subject, number) : capturePage(signal);
}
