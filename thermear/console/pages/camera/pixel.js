// The value under the pointer, or under a cross that the arrow keys move.

import { get } from "../../api.js";
import { el, setText, svg } from "../../dom.js";
import { ARROWS } from "../../parts/box-editor.js";
import { repeat } from "../../timing.js";
import { level, whole } from "../../words.js";

const READ_MS = 120;

export function pixelReadout(live, signal) {
  const [place, value, more] = [el("small"), el("strong", "–"), el("small")];
  const cross = svg("path.cross", { d: "M-9 0h6M3 0h6M0-9v6M0 3v6" });
  let point;
  const aim = (event) => (point = live.pointAt(event));
  const here = () =>
    (point ?? live.size.map((size) => size >> 1)).map((at, axis) =>
      Math.min(Math.max(at, 0), live.size[axis] - 1),
    );

  live.overlay.append(cross);
  live.element.addEventListener("pointermove", aim);
  live.element.addEventListener("pointerdown", aim);
  live.element.tabIndex = 0;
  live.element.addEventListener("keydown", (event) => {
    if (event.defaultPrevented || !(event.key in ARROWS)) return;
    event.preventDefault();
    point = here().map((at, axis) => at + ARROWS[event.key][axis] * (event.shiftKey ? 10 : 1));
  });
  live.onVideo((picture) => {
    cross.setAttribute("transform", `translate(${here()})`);
    if (!picture) show(null, here());
  });

  function show(reading, [x, y]) {
    setText(place, `At ${x}, ${y}`);
    setText(value, reading ? level(reading) : "–");
    setText(
      more,
      !reading
        ? "No picture"
        : reading.celsius === null
          ? "Not calibrated in °C"
          : `${whole(reading.counts)} counts`,
    );
  }

  const read = async () => {
    const [x, y] = here();
    show(await get("camera/pixel", { query: { x, y }, signal }), [x, y]);
  };
  repeat(
    signal,
    READ_MS,
    () => (live.isShowing ? read() : show(null, here())),
    () => show(null, here()),
  );
  return el(".readout", place, value, more);
}
