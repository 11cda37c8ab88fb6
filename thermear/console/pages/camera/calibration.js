// The calibration in use, and a guide through the steps that make one.

import { get, send } from "../../api.js";
import { el, fill } from "../../dom.js";
import { followJob, proceedWithJob, runningJob, stopJob } from "../../jobs.js";
import { BoxEditor } from "../../parts/box-editor.js";
import { button, form, toastFailure } from "../../parts/forms.js";
import { icon } from "../../parts/icons.js";
import { chip, facts, failure, notice, panel } from "../../parts/panels.js";
import { session } from "../../session.js";
import { total } from "../../words.js";
import { STEPS, requestOf } from "./calibration-steps.js";

export function calibrationPanel(live, signal) {
  const [state, outcome, body] = [
    el("span"),
    el("div"),
    el(".stack.calibration", { tabindex: -1 }),
  ];
  const editor = new BoxEditor(live, (box) =>
    body.querySelector("[name=box]")?.setRangeText(box.join(), 0, 99),
  );
  editor.enabled = false;

  async function showSteps(isWanted = () => true) {
    const inUse = await get("calibration", { signal });
    if (!isWanted()) return;
    [editor.enabled, editor.box] = [false, null];
    fill(
      state,
      inUse?.scale
        ? chip("good", "°C")
        : chip(inUse ? "info" : "warn", inUse ? "Counts only" : "None"),
    );
    const item = ([key, step]) =>
      el(
        inUse && step.isDone(inUse) ? "li.seen" : "li",
        icon("check"),
        el("div", el("strong", step.title), el("small", step.purpose)),
        session.isAdmin &&
          (!step.needsFlatField || inUse?.flat_field_points > 0) &&
          button(["Begin", el("span.unseen", ` ${step.title}`)], () => showForm(key)),
      );
    fill(body, el("ol.checklist", Object.entries(STEPS).map(item)), inUse && describe(inUse));
  }

  function showForm(key) {
    const { title, needs, fields } = STEPS[key];
    const start = async (values) =>
      void follow(await send("POST", "calibration", requestOf(key, values)));
    const actions = el(
      ".actions",
      el("button.primary", "Start"),
      button("Back", () => showSteps()),
    );
    fill(outcome);
    fill(body, form(start, el("h3", title), el("p", needs), fields(), actions)).focus();
    editor.enabled = Boolean(body.querySelector("[name=box]"));
  }

  async function follow(started) {
    let showing;
    const show = (job) => {
      const { take, takes } = job.progress;
      if (showing === (showing = `${take} ${job.prompt}`)) return;
      const ready = job.prompt && button("Ready", () => proceedWithJob(job), "primary");
      fill(
        body,
        el("h3", take ? `Take ${take} of ${takes}` : "Preparing"),
        el(".instruction", { role: "status" }, job.prompt ?? "Measuring. Keep everything still…"),
        job.prompt &&
          session.status.simulated &&
          el("p", "The simulator has set this up by itself."),
        el(
          ".actions",
          ready,
          button("Cancel", () => stopJob(job)),
        ),
      );
      (ready || body).focus();
    };
    try {
      const result = await followJob(started, signal, show);
      fill(
        outcome,
        result &&
          ("pattern_counts" in result
            ? verdictOf(result)
            : notice("good", "The new calibration is in use.")),
      );
    } catch (error) {
      fill(outcome, notice("bad", error.message));
    }
    await showSteps().catch(toastFailure);
  }

  // A camera that comes back may be set up differently, and so have another calibration.
  let wasLive = true;
  live.onVideo((video) => {
    const isListing = () => body.querySelector(".checklist");
    if (video.live && !wasLive) showSteps(isListing).catch(toastFailure);
    wasLive = video.live;
  });

  const begin = async () => {
    const running = session.isAdmin && (await runningJob(["calibration"], signal));
    await (running ? follow(running) : showSteps());
  };
  begin().catch((error) => fill(body, failure(error)));
  return panel(["Calibration", state], outcome, body);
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

function verdictOf(check) {
  const isWorn = check.pattern_counts > check.noise_counts;
  return notice(
    isWorn ? "warn" : "good",
    isWorn
      ? "The pattern left is above the noise. Renew the flat field."
      : "The pattern left is below the noise.",
    facts({
      Pattern: `${check.pattern_counts.toFixed(1)} counts`,
      Noise: noise(check),
      Reads: check.celsius !== null && `${check.celsius.toFixed(2)} °C`,
      Error: check.error_k !== null && `${check.error_k.toFixed(2)} K`,
    }),
  );
}

function noise({ noise_counts, netd_k }) {
  return `${noise_counts.toFixed(1)} counts${netd_k ? `, NETD ${Math.round(netd_k * 1000)} mK` : ""}`;
}
