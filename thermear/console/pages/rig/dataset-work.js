// Exporting a dataset, and adapting the detector to its drawn boxes.

import { get, path, send } from "../../api.js";
import { el, fill, setText } from "../../dom.js";
import { followJob, stopJob } from "../../jobs.js";
import { askAndDo } from "../../parts/dialogs.js";
import { button, toastFailure } from "../../parts/forms.js";
import { facts, notice } from "../../parts/panels.js";
import { counted } from "../../words.js";

const OUTCOMES = { export: exported, adaptation: adapted };

export class DatasetWork {
  element = el("div");
  #signal;

  constructor(datasetName, signal) {
    this.#signal = signal;
    const start = async (work) =>
      void this.#follow(await send("POST", path`datasets/${datasetName()}/${work}`));
    const adapt = () =>
      askAndDo(
        { title: "Adapt the detector?", verb: "Adapt", submit: () => start("adaptations") },
        el(
          "p",
          "It learns from the boxes that you drew, and the gate uses it only if it does better on takes held out. This takes some minutes, and slows the checkpoint.",
        ),
      );
    this.buttons = el(
      ".actions",
      { hidden: true },
      button("Adapt the detector", adapt),
      button("Export", () => start("exports")),
    );
    // The latest is shown even if it is over, since nobody need have stayed to see it end.
    const resume = (jobs) => this.#follow(jobs.find(({ kind }) => kind in OUTCOMES));
    get("jobs", { signal }).then(resume, toastFailure);
  }

  async #follow(job) {
    if (!job) return;
    const [label, bar] = [el("span"), el("progress", { value: 0, "aria-label": "Progress" })];
    fill(
      this.element,
      el(
        ".working",
        label,
        bar,
        button("Stop", () => stopJob(job)),
      ),
    );
    const show = ({ progress, stopping }) => {
      setText(label, stopping ? "Stopping…" : (progress.label ?? "Starting…"));
      bar.value = progress.done / progress.total || 0;
    };
    try {
      const result = await followJob(job, this.#signal, show);
      fill(this.element, result && OUTCOMES[job.kind](result));
    } catch (error) {
      fill(this.element, notice("bad", `The ${job.kind} failed. ${error.message}`));
    }
  }
}

function exported({ path: folder, subjects, crops, withheld, notes }) {
  return notice(
    "good",
    `Exported ${counted(crops, "crop")} of ${counted(subjects, "person", "people")} to `,
    el("code", folder),
    el("p", "Complete its DATASHEET.md before you publish it."),
    withheld.length > 0 &&
      el("p", `Withheld, for want of consent to publish: ${withheld.join(", ")}.`),
    notes.map((note) => el("p", note)),
  );
}

function adapted({ improved, before, after }) {
  const words = ({ found, ears, false_boxes }) =>
    `Found ${found} of ${ears} held-out ears, with ${counted(false_boxes, "false box", "false boxes")}`;
  return notice(
    improved ? "good" : "warn",
    improved
      ? "The adapted detector does better, and is now in use."
      : "The adapted detector does no better, so the present one stays.",
    facts({ Before: words(before), After: words(after) }),
  );
}
