// The gate's working parts: their health, the outputs to doors, and the models in use.

import { get, path, send } from "../../api.js";
import { el, fill } from "../../dom.js";
import { startJob } from "../../jobs.js";
import { askAndDo } from "../../parts/dialogs.js";
import { button } from "../../parts/forms.js";
import { progressOf } from "../../parts/job-bar.js";
import { Loaded } from "../../parts/loaded.js";
import { chip, empty, facts, name, notice, panel, table } from "../../parts/panels.js";
import { isAdmin, isLive, observe, state } from "../../state.js";
import { capital, dayAndTime, partName, whole } from "../../words.js";

const PARTS = ["camera", "recognition", "database", "log"];

export function gatePage(signal) {
  const status = (select, draw) => {
    const content = el(".stack");
    const unknown = el("p", "Not known until the server answers.");
    observe(
      signal,
      () => isLive() && select(state.status),
      (part) => fill(content, part ? draw(part) : unknown),
    );
    return content;
  };
  const health = ({ gate, require_badge, faults, events_waiting, damaged_files }) => ({
    gate,
    require_badge,
    faults,
    events_waiting,
    damaged_files,
  });
  return el(
    ".columns",
    panel("Health", status(health, drawHealth)),
    panel(
      "Outputs",
      status(({ outputs }) => outputs, drawOutputs),
    ),
    isAdmin() &&
      panel(
        ["Models", button("Adapt the matcher", askToAdapt)],
        adaptation(signal),
        models(signal),
      ),
  );
}

const condition = (fault) =>
  fault ? [chip("bad", "Fault", "alert"), el("p", fault)] : chip("good", "Working", "check");

function drawHealth({ gate, require_badge, faults, events_waiting, damaged_files }) {
  return [
    facts({
      Gate: name(gate),
      "Asks for": require_badge ? "Badge and ear" : "The ear alone",
      "Events waiting": whole(events_waiting),
    }),
    table(
      ["Part", "Condition"],
      PARTS.map((part) => [partName(part), condition(faults[part])]),
    ),
    damaged_files.length > 0 &&
      notice("warn", `Damaged files were set aside: ${damaged_files.join(", ")}.`),
  ];
}

function drawOutputs(outputs) {
  const rows = Object.entries(outputs).map(([part, { fault, grants_sent, grants_missed }]) => [
    partName(part),
    condition(fault),
    whole(grants_sent),
    whole(grants_missed),
  ]);
  return rows.length
    ? table(["Output", "Condition", "Grants sent", "Missed"], rows)
    : empty("door", "No door is connected", "The settings can name a webhook, MQTT or OSDP.");
}

function askToAdapt() {
  return askAndDo(
    {
      title: "Adapt the matcher?",
      verb: "Adapt",
      submit: () => startJob("models/matcher/adaptations"),
    },
    el(
      "p",
      "It learns from the enrolled people, and the gate uses it only if it does better on people held out.",
    ),
  );
}

function adaptation(signal) {
  const content = el("div");
  const describe = (job) => {
    if (job.state === "running") return el("p", progressOf(job));
    if (!job.result) return job.error && notice("bad", job.error);
    const { in_use, held_out: trial } = job.result;
    return notice(
      in_use ? "good" : "warn",
      in_use
        ? "The adapted matcher did better, and was put to use. "
        : "The adapted matcher did no better, so it was not put to use. ",
      trial
        ? `Of ${trial.probes} held-out views, ${trial.missed_before} were missed before and ${trial.missed_after} after.`
        : "There were too few people to hold some out.",
    );
  };
  observe(
    signal,
    () => state.jobs.find(({ kind }) => kind === "training"),
    (job) => fill(content, job && describe(job)),
  );
  return content;
}

function models(signal) {
  const cells = ({ kind, id, saved_at, in_use }) => {
    const use = () =>
      askAndDo(
        {
          title: `Use this ${kind}?`,
          verb: "Use",
          submit: () => send("PUT", path`models/${kind}`, { id }),
        },
        el("p", "The gate changes over at once. Nobody needs to enrol again, and you can go back."),
      );
    return [
      capital(kind),
      el("code", id),
      saved_at && el("time", dayAndTime(saved_at)),
      in_use ? chip("good", "In use") : button(["Use", el("span.unseen", ` ${kind} ${id}`)], use),
    ];
  };
  return new Loaded(
    signal,
    ["models"],
    (loading) => get("models", { signal: loading }),
    (all) => table(["Kind", "Id", "Trained", ""], all.map(cells)),
  ).element;
}
