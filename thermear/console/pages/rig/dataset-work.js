// Work on a whole dataset: exporting it, evaluating it, and adapting the detector to it.

import { path } from "../../api.js";
import { el, fill } from "../../dom.js";
import { startJob } from "../../jobs.js";
import { askAndDo } from "../../parts/dialogs.js";
import { button, choice } from "../../parts/forms.js";
import { progressOf } from "../../parts/job-bar.js";
import { facts, notice, table } from "../../parts/panels.js";
import { observe, state } from "../../state.js";
import { counted } from "../../words.js";

const OUTCOMES = { export: exported, adaptation: adapted, evaluation: evaluated };
const METHODS = {
  "": "The matcher in use",
  default: "The default method, trained on this dataset",
  paper: "The LWIR paper's fusion, trained on this dataset",
};

export function datasetButtons(dataset) {
  const start = (work, body) => startJob(path`datasets/${dataset}/${work}`, body);
  const adapt = () =>
    askAndDo(
      { title: "Adapt the detector?", verb: "Adapt", submit: () => start("adaptations") },
      el(
        "p",
        "It learns from the boxes that you drew, and the gate uses it only if it does better on takes held out. This takes some minutes, and slows the checkpoint.",
      ),
    );
  const evaluate = () =>
    askAndDo(
      {
        title: "Evaluate this dataset",
        verb: "Evaluate",
        submit: ({ method }) => start("evaluations", { method: method || null }),
      },
      choice("What to test", { name: "method" }, METHODS),
      el("p", "This changes nothing at the gate."),
    );
  return el(
    ".actions",
    button("Adapt the detector", adapt),
    button("Evaluate", evaluate),
    button("Export", () => start("exports")),
  );
}

/** The latest is shown even if it is over, since nobody need have stayed to see it end. */
export function datasetJob(dataset, signal) {
  const content = el(".stack");
  const latest = () =>
    state.jobs.find((job) => job.kind in OUTCOMES && job.about.dataset === dataset);
  observe(signal, latest, (job) => fill(content, job && describe(job)));
  return content;
}

function describe(job) {
  const { kind, state: now, progress, result, error } = job;
  if (now === "done") return OUTCOMES[kind](result);
  if (now === "failed") return notice("bad", `The ${kind} failed. ${error}`);
  if (now === "stopped") return el("p", `The ${kind} was stopped, and changed nothing.`);
  const value = progress.done / progress.total || 0;
  return el(".working", progressOf(job), el("progress", { value, "aria-label": "Progress" }));
}

function evaluated({ summary, tables, path: folder }) {
  return [
    notice("info", summary, el("p", "The report, figures and scores are in ", el("code", folder))),
    tables.map(({ title, rows }) => [
      el("h3", title),
      table(Object.keys(rows[0] ?? {}), rows.map(Object.values)),
    ]),
  ];
}

function exported({ path: folder, subjects, crops, withheld, doubted, notes }) {
  return notice(
    "good",
    `Exported ${counted(crops, "crop")} of ${counted(subjects, "person", "people")} to `,
    el("code", folder),
    el("p", "Complete its DATASHEET.md before you publish it."),
    withheld.length > 0 &&
      el("p", `Withheld, for want of consent to publish: ${withheld.join(", ")}.`),
    doubted.length > 0 &&
      el("p", `Left out until their doubts are settled: ${doubted.join(", ")}.`),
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
