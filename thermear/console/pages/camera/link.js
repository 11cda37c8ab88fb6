// Which camera this is, and what has become of its frames.

import { el, fill } from "../../dom.js";
import { facts, panel } from "../../parts/panels.js";
import { isLive, observe, state } from "../../state.js";
import { total, whole } from "../../words.js";

export function linkPanel(signal) {
  const content = el("div");
  observe(
    signal,
    () => isLive() && state.status,
    (status) =>
      fill(content, status ? describe(status) : el("p", "Not known until the server answers.")),
  );
  return panel("Camera and link", content);
}

function describe({ camera, frames, frames_lost, frames_skipped }) {
  const causes = Object.entries(frames_lost).map(([cause, count]) => [
    `Lost: ${cause}`,
    whole(count),
  ]);
  return facts({
    Model: camera?.model ?? "No camera is open",
    Serial: camera?.serial,
    Frame: camera && `${camera.width} × ${camera.height}, ${camera.bit_depth} bits`,
    Rate: camera?.rate_hz && `${camera.rate_hz} Hz`,
    Exposure: camera?.exposure_us && `${camera.exposure_us} µs`,
    "Frames received": whole(frames),
    "Frames lost": whole(total(frames_lost)),
    ...Object.fromEntries(causes),
    "Skipped by recognition": whole(frames_skipped),
  });
}
