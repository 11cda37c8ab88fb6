// The live picture. Whatever goes wrong between camera and page, an old frame does not stay up.

import { UNREACHABLE } from "../api.js";
import { el } from "../dom.js";
import { TooLate, streamVideo } from "../streams.js";
import { score } from "../words.js";
import { Screen } from "./screen.js";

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

  constructor(signal) {
    super("Live picture");
    this.element.append(this.#shutter);
    this.cover("Connecting…", "", false);
    streamVideo(
      signal,
      (heading, jpeg) => this.#receive(heading, jpeg),
      (error) => this.#lose(error),
    );
  }

  onVideo(listener) {
    this.element.addEventListener("video", (event) => listener(event.detail));
  }

  #receive(heading, jpeg) {
    if (!jpeg.length) {
      this.#blank(heading.fault ? "Camera fault" : "Waiting for the camera…", heading);
    } else {
      this.#waiting = { heading, jpeg };
      if (!this.#decoding) this.#showNewest();
    }
  }

  #lose(error) {
    if (document.hidden) this.#blank("Connecting…", {});
    else if (error instanceof TooLate) this.#blank("The picture is late", { fault: error.message });
    else this.#blank("No connection", { fault: UNREACHABLE });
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
