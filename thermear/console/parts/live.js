// The live picture. Whatever goes wrong between camera and page, an old frame does not stay up.

import { watchPictures } from "../connection.js";
import { el } from "../dom.js";
import { observe, state } from "../state.js";
import { LINKS, score } from "../words.js";
import { Screen } from "./screen.js";

/** Dispatches "video" on its element for all that it shows: the picture's facts, or null. */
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
    observe(signal, whyNoPicture, () => (state.link === "live" && this.isShowing) || this.#blank());
    watchPictures(signal, (picture, jpeg) => {
      if (!picture) return this.#blank();
      this.#waiting = { picture, jpeg };
      if (!this.#decoding) this.#showNewest();
    });
  }

  onVideo(listener) {
    this.element.addEventListener("video", (event) => listener(event.detail));
  }

  async #showNewest() {
    this.#decoding = true;
    try {
      while (this.#waiting) {
        const [{ picture, jpeg }, blanks] = [this.#waiting, this.#blanks];
        this.#waiting = null;
        const bitmap = await createImageBitmap(new Blob([jpeg], { type: "image/jpeg" }));
        if (blanks !== this.#blanks) continue;
        this.draw(bitmap);
        this.mark([...picture.ears.map(markOf), ...this.extraMarks]);
        this.#announce(picture);
      }
    } finally {
      this.#decoding = false;
    }
  }

  #blank() {
    this.#blanks++;
    this.#waiting = null;
    this.cover(...whyNoPicture());
    this.#announce(null);
  }

  #announce(picture) {
    this.#shutter.hidden = !picture?.frozen;
    this.element.dispatchEvent(new CustomEvent("video", { detail: picture, bubbles: true }));
  }
}

/** A title, a detail, and whether it is a fault. */
function whyNoPicture() {
  const { link, status } = state;
  if (link !== "live") return [LINKS[link].title, LINKS[link].detail, link !== "connecting"];
  if (status.state === "ended") return ["The recording has ended", "", false];
  if (status.camera_fault) return ["Camera fault", status.camera_fault, true];
  return ["Waiting for the camera…", "", false];
}

function markOf({ box, side, quality, advice }) {
  return { box, label: `${side} ${score(quality)}`, weak: Boolean(advice) };
}
