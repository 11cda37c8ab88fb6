// How the frame's counts are spread.

import { get } from "../../api.js";
import { el, setText, svg } from "../../dom.js";
import { repeat } from "../../timing.js";
import { level } from "../../words.js";

const READ_MS = 400;

export function histogram(live, signal) {
  const [bars, low, high] = [svg("path"), el("small"), el("small")];
  const show = (found) => {
    bars.setAttribute("d", found ? outline(found.bins) : "");
    setText(low, found ? level(found.low) : "–");
    setText(high, found ? level(found.high) : "–");
  };
  live.onVideo((picture) => picture || show(null));
  repeat(
    signal,
    READ_MS,
    async () => show(live.isShowing ? await get("camera/histogram", { signal }) : null),
    () => show(null),
  );
  const plot = svg(
    "svg",
    { viewBox: "0 0 1 1", preserveAspectRatio: "none", role: "img", "aria-label": "Histogram" },
    bars,
  );
  return el(".histogram", plot, low, high);
}

// By square roots, or the room's peak would flatten the person's.
function outline(bins) {
  const most = Math.max(...bins, 1);
  return `M0 1${bins.map((count, bin) => `V${1 - Math.sqrt(count / most)}H${(bin + 1) / bins.length}`).join("")}V1z`;
}
