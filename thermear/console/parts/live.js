// The live picture. Whatever goes wrong between camera and page, an old frame does not stay up.

import { UNREACHABLE } from "../api.js";
import { el } from "../dom.js";
import { streamVideo } from "../streams.js";
import { score } from "../words.js";
import { Screen } from "./screen.js";

const TOO_LATE_S = 1;
const CLOCK_SLIP = 0.001;

/**
 * Dispatches "video" on its element for all that it shows. The detail is the server's heading,
 * with `live` false while there is no picture.
 */
export class Live extends Screen {
  /** Boxes that the page adds to those of the checkpoint. */
  extraMarks = [];
  #shutter = el("span.corner", { hidden: true }, "Shutter closed");
  #waiting = null;
  #decoding = false;
  #blanks = 0;
  #leastDelayS = Infinity;

  constructor(signal) {
    super("Live picture");
    this.element.append(this.#shutter);
    this.cover("Connecting…", "", false);
    const lost = () => this.#blank("No connection", { fault: document.hidden ? null : UNREACHABLE });
    streamVideo(signal, (heading, jpeg) => this.#receive(heading, jpeg), lost);
  }

  onVideo(listener) {
    this.element.addEventListener("video", (event) => listener(event.detail));
  }

  #receive(heading, jpeg) {
    // The two clocks differ, so lateness counts from the quickest message so far.
    const delayS = Date.now() / 1000 - heading.sent_s;
    this.#leastDelayS = Math.min(this.#leastDelayS + CLOCK_SLIP, delayS);
    if (delayS - this.#leastDelayS > TOO_LATE_S) {
      this.#blank("Picture is late", { fault: "The network or this device cannot keep up." });
    } else if (!jpeg.length) {
      this.#blank(heading.fault ? "Camera fault" : "Waiting for the camera…", heading);
    } else {
      this.#waiting = { heading, jpeg };
      if (!this.#decoding) this.#showNewest();
    }
  }

  async #showNewest() {
    this.#decoding = true;
    try {
      while (this.#waiting) {
        const [{ heading, jpeg }, blanks] = [this.#waiting, this.#blanks];
        this.#waiting = null;
        const bitmap = await createImageBitmap(new Blob([jpeg], { type: "image/jpeg" }));
        if (blanks !== this.#blanks) continue;
        this.draw(bitmap);
        this.mark([...heading.ears.map(markOf), ...this.extraMarks]);
        this.#announce({ ...heading, live: true });
      }
    } finally {
      this.#decoding = false;
    }
  }

  #blank(title, heading) {
    this.#blanks++;
    this.#waiting = null;
    this.cover(title, heading.fault ?? "", Boolean(heading.fault));
    this.#announce({ ...heading, ears: [], live: false });
  }

  #announce(detail) {
    this.#shutter.hidden = !detail.frozen;
    this.element.dispatchEvent(new CustomEvent("video", { detail, bubbles: true }));
  }
}

function markOf({ box, side, quality, advice }) {
  return { box, label: `${side} ${score(quality)}`, weak: Boolean(advice) };
}
