// Any frame of a take's recording, on which the ear's box can be drawn.

import { send } from "../../api.js";
import { el, fill, setText } from "../../dom.js";
import { BoxEditor } from "../../parts/box-editor.js";
import { fetchPicture } from "../../parts/ears.js";
import { button, choice } from "../../parts/forms.js";
import { panel } from "../../parts/panels.js";
import { Screen } from "../../parts/screen.js";

const HOW =
  "Drag to draw a box tight around the ear, or drag the box or its corners. Arrow keys move it, and with Shift resize it.";

export class FrameEditor {
  #screen = new Screen("Recorded frame");
  #editor = new BoxEditor(this.#screen, () => this.#showBox(true));
  #slider = el("input", {
    type: "range",
    min: 1,
    "aria-label": "Frame",
    oninput: () => this.open(Number(this.#slider.value)),
  });
  #title = el("span");
  #boxText = el("p", { role: "status" });
  #corrected = el(".actions");
  #side = choice(
    "Which ear",
    { onchange: () => this.#showBox(true) },
    { left: "Left: nose to the left", right: "Right: nose to the right" },
  );
  #save = button(
    "Save box",
    () => this.#amend("PUT", "box", { box: this.#editor.box, side: this.#side.control.value }),
    "primary",
  );
  #reject = button("Reject crop", () => this.#amend("PUT", "rejection"));
  #undo = button("Undo", () => this.#amend("DELETE", "correction"));
  #route;
  #signal;
  #onAmended;
  #onOpened;
  #take;
  #frame;
  #loading = false;

  constructor(route, signal, onAmended, onOpened) {
    [this.#route, this.#signal, this.#onAmended, this.#onOpened] = [
      route,
      signal,
      onAmended,
      onOpened,
    ];
    this.#screen.cover("Loading…", "", false);
    const actions = el(".actions", this.#save, this.#reject, this.#undo);
    const controls = panel(
      this.#title,
      this.#slider,
      el("p", HOW),
      this.#side,
      this.#boxText,
      actions,
      this.#corrected,
    );
    this.element = el(".split", this.#screen.element, controls);
  }

  show(take) {
    this.#take = take;
    this.#slider.max = take.frames + take.frames_lost;
    const { boxes, rejected } = take.corrections;
    const link = (frame) => button(`${frame}`, () => this.open(Number(frame)), "link");
    const frames = [...Object.keys(boxes), ...rejected].sort((a, b) => a - b);
    fill(
      this.#corrected,
      frames.length > 0 && [el("small", "Corrected frames:"), frames.map(link)],
    );
    if (this.#frame) this.open(this.#frame);
  }

  open(frame, scroll = false) {
    const { crops, corrections } = this.#take;
    const crop = crops.find((each) => each.frame === frame);
    const known = corrections.boxes[frame] ?? crop;
    const [nearest] = [...crops].sort(
      (a, b) => Math.abs(a.frame - frame) - Math.abs(b.frame - frame),
    );
    const isRejected = corrections.rejected.includes(frame);
    this.#frame = this.#slider.value = frame;
    this.#editor.box = known?.box;
    this.#side.control.value = (known ?? nearest)?.side ?? "left";
    [this.#reject.disabled, this.#undo.disabled] = [
      !crop,
      !isRejected && !(frame in corrections.boxes),
    ];
    setText(this.#title, `Frame ${frame} of ${this.#slider.max}${isRejected ? ", rejected" : ""}`);
    this.#showBox(false);
    this.#onOpened(frame);
    if (scroll) this.element.scrollIntoView({ block: "nearest" });
    if (!this.#loading) this.#loadLatest();
  }

  // One request at a time, however fast the slider moves.
  async #loadLatest() {
    this.#loading = true;
    for (let shown; shown !== this.#frame && !this.#signal.aborted;) {
      shown = this.#frame;
      try {
        this.#screen.draw(
          await createImageBitmap(
            await fetchPicture(`${this.#route}/frames/${shown}`, this.#signal),
          ),
        );
      } catch (error) {
        this.#screen.cover(`No frame ${shown}`, error.message);
      }
    }
    this.#loading = false;
  }

  #showBox(isChanged) {
    const box = this.#editor.box;
    this.#save.disabled = !(isChanged && box);
    setText(
      this.#boxText,
      box
        ? `Box at ${box[0]}, ${box[1]}: ${box[2]} × ${box[3]} px${isChanged ? ", not saved" : ""}`
        : "This frame has no box.",
    );
  }

  async #amend(method, what, body) {
    this.#onAmended(await send(method, `${this.#route}/frames/${this.#frame}/${what}`, body));
  }
}
