// Any frame of a take's recording, on which the ear's box can be drawn.

import { el, refill, setText } from "../../dom.js";
import { BoxEditor } from "../../parts/box-editor.js";
import { fetchPicture } from "../../parts/ears.js";
import { button, choice } from "../../parts/forms.js";
import { panel } from "../../parts/panels.js";
import { Screen } from "../../parts/screen.js";

const HOW =
  "Drag to draw a box tight around the ear, or drag the box or its corners. Arrow keys move it, and with Shift resize it.";

export class FrameEditor {
  #screen = new Screen("Recorded frame");
  #editor = new BoxEditor(this.#screen, () => this.#draft());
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
    { onchange: () => this.#draft() },
    { left: "Left: nose to the left", right: "Right: nose to the right" },
  );
  #save = button("Save box", () => this.#saveDraft(this.#frame), "primary");
  #reject = button("Reject crop", () => this.#correct("PUT", "rejection"));
  #undo = button("Undo", () => this.#undoLatest());
  #route;
  #signal;
  #amend;
  #onOpened;
  #take;
  #frame;
  #loading = false;
  /** Boxes that are drawn and not saved, by frame. */
  #drafts = new Map();

  /** `amend` queues a change of the take, from its method, route and body. */
  constructor(route, signal, amend, onOpened) {
    [this.#route, this.#signal, this.#amend, this.#onOpened] = [route, signal, amend, onOpened];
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
    refill(
      this.#corrected,
      frames.length > 0 && [el("small", "Corrected frames:"), frames.map(link)],
    );
    if (this.#frame) this.open(this.#frame);
  }

  open(frame, scroll = false) {
    const { crops, corrections } = this.#take;
    const crop = crops.find((each) => each.frame === frame);
    const known = this.#drafts.get(frame) ?? corrections.boxes[frame] ?? crop;
    const [nearest] = [...crops].sort(
      (a, b) => Math.abs(a.frame - frame) - Math.abs(b.frame - frame),
    );
    const isRejected = corrections.rejected.includes(frame);
    this.#frame = this.#slider.value = frame;
    this.#editor.box = known?.box;
    this.#side.control.value = (known ?? nearest)?.side ?? "left";
    [this.#reject.disabled, this.#undo.disabled] = [
      !crop,
      !isRejected && !(frame in corrections.boxes) && !this.#drafts.has(frame),
    ];
    setText(this.#title, `Frame ${frame} of ${this.#slider.max}${isRejected ? ", rejected" : ""}`);
    this.#showBox();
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

  #showBox() {
    const [box, isDraft] = [this.#editor.box, this.#drafts.has(this.#frame)];
    this.#save.disabled = !isDraft;
    this.#undo.disabled &&= !isDraft;
    setText(
      this.#boxText,
      box
        ? `Box at ${box[0]}, ${box[1]}: ${box[2]} × ${box[3]} px${isDraft ? ", not saved" : ""}`
        : "This frame has no box.",
    );
  }

  #draft() {
    const box = this.#editor.box;
    if (box) this.#drafts.set(this.#frame, { box, side: this.#side.control.value });
    this.#showBox();
  }

  /** The frames whose box is drawn and not saved. */
  get unsaved() {
    return [...this.#drafts.keys()];
  }

  saveAll() {
    for (const frame of this.unsaved) this.#saveDraft(frame);
  }

  /** It stays a draft until the server has it, so a refusal loses nothing. */
  #saveDraft(frame) {
    const draft = this.#drafts.get(frame);
    this.#amend("PUT", `frames/${frame}/box`, draft, () => {
      if (this.#drafts.get(frame) === draft) this.#drafts.delete(frame);
    });
  }

  #undoLatest() {
    if (this.#drafts.delete(this.#frame)) this.open(this.#frame);
    else this.#correct("DELETE", "correction");
  }

  #correct(method, what) {
    this.#drafts.delete(this.#frame);
    this.#amend(method, `frames/${this.#frame}/${what}`);
  }
}
