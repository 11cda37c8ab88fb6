// Snapshots and recordings of the raw frames.

import { download, get, path, send } from "../../api.js";
import { el, fill, setText } from "../../dom.js";
import { followJob, runningJob, stopJob } from "../../jobs.js";
import { button, toast, toastFailure } from "../../parts/forms.js";
import { failure, panel } from "../../parts/panels.js";
import { counted, whole } from "../../words.js";

const LONGEST_S = 600;
const SHOWN = 3;

export function recordingsPanel(signal) {
  const [files, tally] = [el("div"), el(".recording", { hidden: true })];
  const record = button("Record", async () => {
    if (job) await stopJob(job);
    else follow(await send("POST", "recordings", { seconds: LONGEST_S })).catch(toastFailure);
  });
  const snapshot = button("Snapshot", async () => {
    toast("good", `Saved ${(await send("POST", "snapshots")).name}.`);
    await load();
  });
  let job = null;

  function show(latest) {
    [job, tally.hidden, record.className] = [latest, !latest, latest ? "danger" : "plain"];
    setText(record, job ? "Stop" : "Record");
    setText(
      tally,
      job?.progress.frames ? `Recording: ${describe(job.progress)}` : "Calibrating the shutter…",
    );
  }

  async function follow(started) {
    const saved = await followJob(started, signal, show).finally(() => show(null));
    toast(saved.frames_lost ? "warn" : "good", `Saved ${saved.name}: ${describe(saved)}.`);
    await load();
  }

  async function load() {
    const saved = await get("recordings", { signal });
    const item = ({ name, bytes }) =>
      el(
        "li",
        button(name, () => download(path`recordings/${name}`, name), "link"),
        el("small", `${(bytes / 1e6).toFixed(1)} MB`),
      );
    fill(
      files,
      el("ul.files", saved.files.slice(0, SHOWN).map(item)),
      el(
        "small",
        `${counted(saved.files.length, "file")} of raw frames in `,
        el("code", saved.workspace),
      ),
    );
  }

  load().catch((error) => fill(files, failure(error)));
  runningJob(["recording"], signal)
    .then((running) => running && follow(running))
    .catch(toastFailure);
  return panel(["Recording", snapshot, record], tally, files);
}

function describe({ seconds, frames, frames_lost }) {
  return `${seconds.toFixed(1)} s, ${counted(frames, "frame")}, ${whole(frames_lost)} lost`;
}
