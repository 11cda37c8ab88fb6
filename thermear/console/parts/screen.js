// A frame of the camera with boxes over it, or the reason why there is none.

import { el, fill, prose, svg } from "../dom.js";
import { icon } from "./icons.js";
import { colourise } from "./palettes.js";

export class Screen {
  #canvas;
  #context;
  #boxes = svg("g");
  #cover = el(".cover", { role: "status" });
  #coverText;

  constructor(label) {
    this.#canvas = el("canvas", { width: 640, height: 480, role: "img", "aria-label": label });
    this.#context = this.#canvas.getContext("2d", { willReadFrequently: true });
    /** Its units are the frame's pixels. */
    this.overlay = svg("svg.overlay", { viewBox: "0 0 640 480" }, this.#boxes);
    this.element = el(".screen", this.#canvas, this.overlay, this.#cover);
  }

  get size() {
    return [this.#canvas.width, this.#canvas.height];
  }

  get isShowing() {
    return this.#cover.hidden;
  }

  /** The frame's x and y under a pointer event, held within the frame. */
  pointAt({ clientX, clientY }) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(
      this.overlay.getScreenCTM().inverse(),
    );
    return [x, y].map((value, axis) =>
      Math.min(Math.max(Math.round(value), 0), this.size[axis] - 1),
    );
  }

  draw(bitmap) {
    const { width, height } = bitmap;
    if (width !== this.#canvas.width || height !== this.#canvas.height) {
      Object.assign(this.#canvas, { width, height });
      this.overlay.setAttribute("viewBox", `0 0 ${width} ${height}`);
    }
    this.#context.drawImage(bitmap, 0, 0);
    bitmap.close();
    colourise(this.#context);
    this.#cover.hidden = true;
    this.#coverText = null;
  }

  /** Each is `{ box: [x, y, width, height], label, weak }`. */
  mark(marks) {
    if (marks.length || this.#boxes.firstChild) fill(this.#boxes, marks.map(outline));
  }

  /** Wipes the frame, so that it cannot be taken for a present one. */
  cover(title, detail, isFault = true) {
    if (this.#coverText === title + detail) return;
    this.#coverText = title + detail;
    this.#context.clearRect(0, 0, ...this.size);
    this.mark([]);
    this.#cover.classList.toggle("bad", isFault);
    fill(
      this.#cover,
      icon(isFault ? "alert" : "camera"),
      el("strong", title),
      detail && el("p", prose(detail)),
    );
    this.#cover.hidden = false;
  }
}

function outline({ box: [x, y, width, height], label, weak }) {
  const shape = { x, y, width, height, rx: 2 };
  return svg(
    weak ? "g.mark.weak" : "g.mark",
    svg("rect.halo", shape),
    svg("rect", shape),
    svg("text", { x: x + width / 2, y: y - 7 }, label),
  );
}
