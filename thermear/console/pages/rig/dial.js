// The chair's half turn, with a segment for each crop that is wanted.

import { setText, svg } from "../../dom.js";

export const CROPS_AN_EAR = 15;
const SPAN_DEG = 60;
const [INNER, OUTER, LABELS] = [118, 146, 162];

const at = (angleDeg, radius) =>
  [Math.cos, Math.sin].map((part) => -radius * part((angleDeg * Math.PI) / 180));
const arc = (fromDeg, toDeg, radius) =>
  `M${at(fromDeg, radius)}A${radius} ${radius} 0 0 1 ${at(toDeg, radius)}`;

export class Dial {
  #needle = svg("path.needle", { d: `M${-INNER + 4} 0l20-8v16z` });
  #angle = svg("text.angle", { y: -34 });
  #ears = { left: ear("Left", 0, -48), right: ear("Right", 180 - SPAN_DEG, 48) };

  constructor() {
    const label = (angleDeg) => {
      const [x, y] = at(angleDeg, LABELS + (angleDeg === 180 ? 8 : 0));
      return svg("text", { x, y: y + 3 }, `${angleDeg}°`);
    };
    this.element = svg(
      "svg.dial",
      { viewBox: "-192 -172 384 180", role: "img" },
      svg("path.track", { d: arc(SPAN_DEG + 1, 179 - SPAN_DEG, (INNER + OUTER) / 2) }),
      Object.values(this.#ears).map(({ segments, tally }) => [
        segments.map(({ shape }) => shape),
        tally,
      ]),
      [0, 60, 90, 120, 180].map(label),
      this.#needle,
      this.#angle,
    );
  }

  /** The server counts the crops. Each new one fills the empty segment nearest to the needle. */
  show(angleDeg, crops) {
    this.#needle.toggleAttribute("hidden", angleDeg === null);
    this.#needle.style.rotate = `${Math.min(Math.max(angleDeg, 0), 180)}deg`;
    setText(this.#angle, angleDeg === null ? "–" : `${Math.round(angleDeg)}°`);
    for (const [side, { word, segments, tally }] of Object.entries(this.#ears)) {
      const distance = ({ shape, middleDeg }) =>
        shape.matches(".filled") ? -1 : Math.abs(middleDeg - angleDeg);
      const inOrder = [...segments].sort((a, b) => distance(a) - distance(b));
      inOrder.forEach(({ shape }, rank) => shape.classList.toggle("filled", rank < crops[side]));
      setText(tally, `${word} ${crops[side]}/${CROPS_AN_EAR}`);
    }
    this.element.ariaLabel = `Good crops: ${crops.left} left, ${crops.right} right`;
  }
}

function ear(word, startDeg, tallyX) {
  const widthDeg = SPAN_DEG / CROPS_AN_EAR;
  const segments = Array.from({ length: CROPS_AN_EAR }, (_, slot) => {
    const middleDeg = startDeg + (slot + 0.5) * widthDeg;
    const d = arc(middleDeg - 0.4 * widthDeg, middleDeg + 0.4 * widthDeg, (INNER + OUTER) / 2);
    return { middleDeg, shape: svg("path.segment", { d, "stroke-width": OUTER - INNER }) };
  });
  return { word, segments, tally: svg("text.tally", { x: tallyX, y: -2 }) };
}
