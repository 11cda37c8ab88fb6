// The calibration in use, the earlier ones, and a guide through the steps that make one.

import { get, path, send } from "../../api.js";
import { el, fill, refill } from "../../dom.js";
import { onJobEnd, proceedWithJob, runningJob, startJob, stopJob } from "../../jobs.js";
import { BoxEditor } from "../../parts/box-editor.js";
import { button, form, showFailure } from "../../parts/forms.js";
import { icon } from "../../parts/icons.js";
import { Loaded } from "../../parts/loaded.js";
import { chip, facts, notice, panel } from "../../parts/panels.js";
import { isAdmin, observe, state } from "../../state.js";
import { total } from "../../words.js";
import { STEPS, requestOf } from "./calibration-steps.js";

export function calibrationPanel(live, signal) {
  const [badge, outcome, body] = [el("span"), el("div"), el(".stack.calibration")];
  /** The step being filled in. It waits behind its job, in case that is refused. */
  let draft = null;
  const boxInput = () => draft?.querySelector("[name=box]");
  const editor = new BoxEditor(live, (box) => (boxInput().value = box.join()));
  const overview = new Loaded(
    signal,
    ["camera"],
    (loading) => get("calibrations", { signal: loading }),
    (all) => {
      const inUse = all.find(({ in_use }) => in_use);
      fill(badge, badgeOf(inUse));
      return [stepsList(inUse, begin), inUse && describe(inUse), earlier(all, overview)];
    },
  );

  function show() {
    const job = runningJob("calibration");
    editor.enabled = Boolean(!job && boxInput());
    refill(body, job ? guide(job) : (draft ?? overview.element));
    if (job?.prompt) body.querySelector(".primary").focus({ preventScroll: true });
  }

  function edit(step) {
    [draft, editor.box] = [step, null];
    show();
  }

  function begin(key) {
    const { title, needs, fields } = STEPS[key];
    const start = (values) => startJob("calibration", requestOf(key, values));
    const back = button("Back", () => edit(null));
    const actions = el(".actions", el("button.primary", "Start"), back);
    fill(outcome);
    edit(form(start, el("h3", title), el("p", needs), fields(), actions));
    draft.querySelector("input, select").focus();
  }

  observe(signal, () => stageOf(runningJob("calibration")), show);
  onJobEnd(signal, ["calibration"], ({ result, error }) => {
    if (error && draft) return showFailure(draft, new Error(error));
    fill(outcome, error ? notice("bad", error) : result && outcomeOf(result));
    edit(null);
  });
  return panel(["Calibration", badge], outcome, body);
}

const stageOf = (job) => job && [job.id, job.prompt, job.progress];

function guide(job) {
  const { take, takes } = job.progress;
  return [
    el("h3", take ? `Take ${take} of ${takes}` : "Preparing"),
    el(".instruction", { role: "status" }, job.prompt ?? "Measuring. Keep everything still…"),
    job.prompt && state.status.simulated && el("p", "The simulator has set this up by itself."),
    el(
      ".actions",
      job.prompt && button("Ready", () => proceedWithJob(job), "primary"),
      button("Cancel", () => stopJob(job)),
    ),
  ];
}

function badgeOf(inUse) {
  if (!inUse) return chip("warn", "None");
  return inUse.scale ? chip("good", "°C") : chip("info", "Counts only");
}

function stepsList(inUse, begin) {
  const item = ([key, step]) =>
    el(
      inUse && step.isDone(inUse) ? "li.seen" : "li",
      icon("check"),
      el("div", el("strong", step.title), el("small", step.purpose)),
      isAdmin() &&
        (!step.needsFlatField || inUse?.flat_field_points > 0) &&
        button(["Begin", el("span.unseen", ` ${step.title}`)], () => begin(key)),
    );
  return el("ol.checklist", Object.entries(STEPS).map(item));
}

function earlier(all, overview) {
  const others = all.filter(({ in_use }) => !in_use).reverse();
  const item = ({ calibration: id, flat_field_points, scale }) => {
    const use = () => send("PUT", path`calibrations/${id}/use`).then(() => overview.reload());
    const has = [flat_field_points && `${flat_field_points}-point flat field`, scale && "°C"];
    return el(
      "li",
      el("div", el("code", id), el("small", has.filter(Boolean).join(", "))),
      isAdmin() && button(["Use", el("span.unseen", ` ${id}`)], use),
    );
  };
  return (
    others.length > 0 &&
    el("details", el("summary", "Earlier calibrations"), el("ul.checklist", others.map(item)))
  );
}

function describe(found) {
  return facts({
    "In use": found.calibration,
    "Flat field": (found.flat_field_points && `${found.flat_field_points}-point`) || null,
    "Bad pixels": found.bad_pixels && total(found.bad_pixels),
    Noise: found.noise_counts && noise(found),
    Scale: found.scale,
    "Drift patch": found.patch && Object.values(found.patch).join(", "),
  });
}

function outcomeOf(result) {
  if (!("pattern_counts" in result)) return notice("good", "The new calibration is in use.");
  const isWorn = result.pattern_counts > result.noise_counts;
  return notice(
    isWorn ? "warn" : "good",
    isWorn
      ? "The pattern left is above the noise. Renew the flat field."
      : "The pattern left is below the noise.",
    facts({
      Pattern: `${result.pattern_counts.toFixed(1)} counts`,
      Noise: noise(result),
      Reads: result.celsius !== null && `${result.celsius.toFixed(2)} °C`,
      Error: result.error_k !== null && `${result.error_k.toFixed(2)} K`,
    }),
  );
}

function noise({ noise_counts, netd_k }) {
  return `${noise_counts.toFixed(1)} counts${netd_k ? `, NETD ${Math.round(netd_k * 1000)} mK` : ""}`;
}
