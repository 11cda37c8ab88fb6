// What the operator watches during a take, and the one button that starts and stops it.

import { el, setText } from "../../dom.js";
import { proceedWithJob, stopJob } from "../../jobs.js";
import { button } from "../../parts/forms.js";
import { panel } from "../../parts/panels.js";
import { capital, score } from "../../words.js";
import { Dial } from "./dial.js";

const TURN = "Turn slowly from one profile, past the camera, to the other.";

export class TakeGuide {
  #title = el("bdi");
  #clock = el(".recording", { hidden: true });
  #dial = new Dial();
  #instruction = el(".instruction", { role: "status" });
  #quality = el("progress", { value: 0, "aria-label": "Quality" });
  #figures = el("small");
  #verb = el("span");
  #go = button([this.#verb, el("kbd", "Space")], () => this.#startOrStop(), "primary");
  #cancel = button("Cancel", () => stopJob(this.#job));
  #job;
  #best = 0;

  constructor() {
    const meter = el(".meter", el("h3", "Focus and framing"), this.#figures, this.#quality);
    const actions = el(".actions.large", this.#go, this.#cancel);
    this.element = panel(
      [this.#title, this.#clock],
      this.#dial.element,
      this.#instruction,
      meter,
      actions,
    );
  }

  show(job) {
    const { subject, stage, seconds, angle_deg, left, right, box, quality, advice } = job.progress;
    const [isFilming, wasWaiting] = [stage === "filming", this.#go.disabled || !this.#job];
    this.#job = job;
    this.#best = Math.max(this.#best, quality ?? 0);
    this.#go.disabled = job.stopping || !(job.prompt || isFilming);
    if (wasWaiting && !this.#go.disabled) this.#go.focus();
    [this.#cancel.hidden, this.#clock.hidden] = [isFilming, !isFilming];
    this.#quality.value = quality ?? 0;
    this.#quality.className = advice ? "warn" : "good";
    this.#dial.show(angle_deg ?? null, { left: left ?? 0, right: right ?? 0 });
    setText(this.#title, `Subject ${subject ?? ""}`);
    setText(this.#clock, `${(seconds ?? 0).toFixed(1)} s`);
    setText(this.#verb, isFilming ? "Stop the take" : "Start the take");
    setText(
      this.#figures,
      box
        ? `Quality ${score(quality)}, best ${score(this.#best)}. Ear ${Math.round(box[3])} px.`
        : "No ear in view",
    );
    const usual = isFilming ? TURN : (job.prompt ?? "Getting ready…");
    setText(
      this.#instruction,
      job.stopping ? "Finishing…" : advice ? `${capital(advice)}.` : usual,
    );
  }

  /** Space keeps its usual meaning on a control. */
  obeySpace(event) {
    if (event.code !== "Space" || event.target.closest("button, input, select, dialog")) return;
    event.preventDefault();
    if (!event.repeat) this.#go.click();
  }

  #startOrStop() {
    return this.#job.prompt ? proceedWithJob(this.#job) : stopJob(this.#job);
  }
}
