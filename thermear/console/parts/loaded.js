// Something read from the server, and read again whenever it may have changed there.

import { Unreachable } from "../api.js";
import { el, refill } from "../dom.js";
import { isLive, observe, state } from "../state.js";
import { pause, successive } from "../timing.js";
import { failure } from "./panels.js";

const RETRY_MS = 2000;

export class Loaded {
  #load;
  #draw;
  #signal;
  #nextDrawing;
  #shown;
  #loading = null;
  #isStale = false;

  /**
   * `subjects` are the `state.changes` that it depends on. `load` gets a signal, and resolves to
   * plain data. `draw` gets that data, only when it differs, and a signal that ends with the drawing.
   */
  constructor(signal, subjects, load, draw, selector = ".stack") {
    [this.#signal, this.#load, this.#draw] = [signal, load, draw];
    this.#nextDrawing = successive(signal);
    this.element = el(selector);
    const stamps = () => [state.reconnections, subjects.map((each) => state.changes[each])];
    observe(signal, stamps, () => this.reload());
  }

  /** One request at a time, however often it is asked. */
  reload() {
    this.#isStale = true;
    this.#loading ??= this.#loadLatest().finally(() => (this.#loading = null));
    return this.#loading;
  }

  async #loadLatest() {
    while (this.#isStale && !this.#signal.aborted) {
      this.#isStale = false;
      try {
        this.#show(await this.#load(this.#signal));
      } catch (error) {
        if (this.#signal.aborted) return;
        if (!("status" in error)) throw error;
        this.#shown = undefined;
        refill(this.element, failure(error));
        if (error instanceof Unreachable || error.status >= 429)
          pause(RETRY_MS).then(() => isLive() && this.reload());
      }
    }
  }

  #show(data) {
    const text = JSON.stringify([data]);
    if (text === this.#shown) return;
    this.#shown = text;
    refill(this.element, this.#draw(data, this.#nextDrawing()));
  }
}
