// A box on a screen that is drawn, moved and resized by pointer, finger or arrow keys.

import { fill, svg } from "../dom.js";

const LEAST_PX = 5;
const CORNERS = [
  [0, 0],
  [1, 0],
  [0, 1],
  [1, 1],
];
export const ARROWS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export class BoxEditor {
  #screen;
  #onChange;
  #shapes = svg("g.mark.drawn");
  #layer;
  #box = null;
  #drag = null;

  /** A box is `[x, y, width, height]`. `onChange` hears of the operator's changes only. */
  constructor(screen, onChange) {
    [this.#screen, this.#onChange] = [screen, onChange];
    const handlers = {
      onpointerdown: (event) => this.#grab(event),
      onpointermove: (event) => this.#drag?.(screen.pointAt(event)),
      onlostpointercapture: () => (this.#drag = null),
      onkeydown: (event) => this.#nudge(event),
    };
    const label = "Box. Arrow keys move it, and with Shift resize it.";
    const sheet = svg("rect", { width: "100%", height: "100%", fill: "transparent" });
    this.#layer = svg(
      "g.box-editor",
      { tabindex: 0, role: "application", "aria-label": label, ...handlers },
      sheet,
      this.#shapes,
    );
    screen.overlay.append(this.#layer);
    this.enabled = true;
  }

  set enabled(enabled) {
    this.#layer.toggleAttribute("hidden", !enabled);
    this.#screen.element.classList.toggle("editable", enabled);
  }

  get box() {
    return this.#box;
  }

  set box(box) {
    this.#box = box?.map(Math.round) ?? null;
    if (!box) {
      fill(this.#shapes);
      return;
    }
    const [x, y, width, height] = this.#box;
    const handle = ([right, low], corner) => {
      const centre = { cx: x + right * width, cy: y + low * height };
      return [
        svg("circle.knob", { ...centre, r: 3.5 }),
        svg("circle.reach", { ...centre, r: 10, "data-corner": corner }),
      ];
    };
    const shape = { x, y, width, height };
    fill(this.#shapes, svg("rect.halo", shape), svg("rect.body", shape), CORNERS.map(handle));
  }

  #grab(event) {
    const start = this.#screen.pointAt(event);
    const [x, y, width, height] = this.#box ?? [];
    const corner = CORNERS[event.target.dataset.corner];
    if (event.target.matches(".body")) {
      this.#drag = ([toX, toY]) =>
        this.#change([x + toX - start[0], y + toY - start[1], width, height]);
    } else {
      const [fixedX, fixedY] = corner
        ? [x + (1 - corner[0]) * width, y + (1 - corner[1]) * height]
        : start;
      this.#drag = ([toX, toY]) =>
        this.#change([
          Math.min(fixedX, toX),
          Math.min(fixedY, toY),
          Math.abs(toX - fixedX),
          Math.abs(toY - fixedY),
        ]);
    }
    this.#layer.setPointerCapture(event.pointerId);
  }

  #nudge(event) {
    if (!(event.key in ARROWS)) return;
    event.preventDefault();
    const [right, down] = ARROWS[event.key];
    const [columns, rows] = this.#screen.size;
    const [x, y, width, height] = this.#box ?? [columns / 2 - 24, rows / 2 - 40, 48, 80];
    this.#change(
      event.shiftKey ? [x, y, width + right, height + down] : [x + right, y + down, width, height],
    );
  }

  #change([x, y, width, height]) {
    const [columns, rows] = this.#screen.size;
    if (Math.min(width, height) < LEAST_PX || width > columns || height > rows) return;
    const within = (value, most) => Math.min(Math.max(value, 0), most);
    this.box = [within(x, columns - width), within(y, rows - height), width, height];
    this.#onChange(this.#box);
  }
}
