// Changes to a take, made one after another in the order asked, however the network behaves.

import { deliver } from "../../api.js";
import { el, setText } from "../../dom.js";
import { toastFailure } from "../../parts/forms.js";
import { counted } from "../../words.js";

export class Edits {
  element = el("small.saving", { role: "status" });
  #route;
  #onSaved;
  #last = Promise.resolve(true);
  #waiting = 0;

  /** `onSaved` gets the take after each change. They go on when the page is left. */
  constructor(route, onSaved) {
    [this.#route, this.#onSaved] = [route, onSaved];
  }

  get isSaving() {
    return this.#waiting > 0;
  }

  add(method, part, body, onDone = () => {}) {
    const wasIdle = !this.isSaving;
    const save = async (allSaved) => {
      try {
        const take = await deliver(method, `${this.#route}/${part}`, body);
        onDone();
        this.#onSaved(take);
        return allSaved || wasIdle;
      } catch (error) {
        toastFailure(error);
        return false;
      } finally {
        this.#count(-1);
      }
    };
    this.#count(1);
    this.#last = this.#last.then(save);
  }

  /** Waits for those under way, and throws if the server refused one of them. */
  async finished() {
    if (this.isSaving && !(await this.#last))
      throw new Error("A correction was refused, so nothing more was done.");
  }

  #count(step) {
    this.#waiting += step;
    setText(this.element, this.isSaving ? `Saving ${counted(this.#waiting, "change")}…` : "");
  }
}
