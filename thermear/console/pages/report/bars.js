// A bar a row, on one scale, with its numbers in words beside it.

import { el } from "../../dom.js";
import { whole } from "../../words.js";

const PARTS = { granted: "good", denied: "bad" };

/** Each row has a `label`, and a count of `granted`, of `denied`, or of both. */
export function bars(rows) {
  const longest = Math.max(...rows.map(({ granted = 0, denied = 0 }) => granted + denied), 1);
  const row = (counts) => {
    const parts = Object.keys(PARTS).filter((part) => part in counts);
    const pieces = parts.map((part) => {
      const piece = el(`span.${PARTS[part]}`);
      piece.style.width = `${(100 * counts[part]) / longest}%`;
      return counts[part] > 0 && piece;
    });
    const words = parts.map((part) => `${whole(counts[part])} ${part}`).join(", ");
    return el("li", el("span", counts.label), el(".track", pieces), el("small", words));
  };
  return el("ul.bars", rows.map(row));
}
