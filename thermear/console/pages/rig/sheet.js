// The contact sheet: a row of crops for each ear, with gaps left empty.

import { el, refill } from "../../dom.js";
import { earPicture, fetchPicture } from "../../parts/ears.js";
import { capital, score } from "../../words.js";
import { CROPS_AN_EAR } from "./dial.js";

export class ContactSheet {
  element = el(".sheet");
  #route;
  #signal;
  #onChoose;
  #frame;
  #pictures = new Map();

  constructor(route, signal, onChoose) {
    [this.#route, this.#signal, this.#onChoose] = [route, signal, onChoose];
  }

  show(take) {
    const row = (side) => {
      const crops = take.crops.filter((crop) => crop.side === side);
      const tiles = Array.from({ length: CROPS_AN_EAR }, (_, slot) => {
        const crop = crops.find((each) => each.slot === slot);
        return crop ? this.#tile(crop, crop.frame in take.corrections.boxes) : el(".gap", "none");
      });
      return [
        el("h3", `${capital(side)} ear: ${crops.length} of ${CROPS_AN_EAR}`),
        el(".crops", tiles),
      ];
    };
    refill(this.element, ["left", "right"].map(row));
    this.highlight(this.#frame);
  }

  highlight(frame) {
    this.#frame = frame;
    for (const tile of this.element.querySelectorAll("button"))
      tile.ariaCurrent = Number(tile.value) === frame ? "true" : null;
  }

  #tile({ side, frame, angle_deg, angle_source, quality, sha256 }, isDrawn) {
    if (!this.#pictures.has(sha256)) {
      const png = fetchPicture(`${this.#route}/crops/${frame}`, this.#signal);
      png.catch(() => this.#pictures.delete(sha256));
      this.#pictures.set(sha256, earPicture(`${capital(side)} ear, frame ${frame}`, png));
    }
    return el(
      "button.crop",
      { value: frame, "data-key": frame, onclick: () => this.#onChoose(frame) },
      this.#pictures.get(sha256),
      el(
        "span",
        `${angle_source === "estimated" ? "~" : ""}${Math.round(angle_deg)}°`,
        el("small", isDrawn ? "drawn" : score(quality)),
      ),
    );
  }
}
