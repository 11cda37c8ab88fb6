// Back and on through a long list.

import { el, setText } from "../dom.js";
import { button } from "./forms.js";

export class Pager {
  #text = el("small.apart", { role: "status" });
  #back;
  #on;

  /** `turn` gets -1 or 1. */
  constructor(backLabel, onLabel, turn) {
    this.#back = button(backLabel, () => turn(-1));
    this.#on = button(onLabel, () => turn(1));
    this.element = el(".actions", { hidden: true }, this.#text, this.#back, this.#on);
  }

  show(text, hasBefore, hasMore) {
    setText(this.#text, text);
    [this.element.hidden, this.#back.disabled, this.#on.disabled] = [!text, !hasBefore, !hasMore];
  }
}
