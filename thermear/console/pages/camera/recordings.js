// Snapshots and recordings of the raw frames.

import { download, get, path, send } from "../../api.js";
import { el, setText } from "../../dom.js";
import { onJobEnd, runningJob, startJob, stopJob } from "../../jobs.js";
import { askAndDo } from "../../parts/dialogs.js";
import { button, toast } from "../../parts/forms.js";
import { Loaded } from "../../parts/loaded.js";
import { panel } from "../../parts/panels.js";
import { observe, state } from "../../state.js";
import { counted, whole } from "../../words.js";

const LONGEST_S = 600;

export function recordingsPanel(signal) {
  const tally = el(".recording");
  const files = new Loaded(
    signal,
    ["recordings"],
    (loading) => get("recordings", { signal: loading }),
    ({ workspace, recordings }) => [
      el("ul.files", { tabindex: 0, "aria-label": "Recordings" }, recordings.map(item)),
      el("small", `${counted(recordings.length, "recording")} in `, el("code", workspace)),
    ],
    "div",
  );
  const record = button("Record", () => {
    const job = runningJob("recording");
    return job ? stopJob(job) : startJob("recordings", { seconds: LONGEST_S });
  });
  const snapshot = button("Snapshot", async () =>
    toast("good", saved(await send("POST", "snapshots"))),
  );
  observe(
    signal,
    () => runningJob("recording")?.progress,
    (progress) => {
      [tally.hidden, record.className] = [!progress, progress ? "danger" : "plain"];
      setText(record, progress ? "Stop" : "Record");
      setText(tally, progress?.frames ? `Recording: ${describe(progress)}` : "Getting ready…");
    },
  );
  onJobEnd(signal, ["recording"], ({ result, error }) => {
    if (error) toast("bad", error);
    if (result) toast(result.frames_lost ? "warn" : "good", saved(result), ` ${describe(result)}.`);
  });
  return panel(["Recording", snapshot, record], tally, files.element);
}

function saved({ name }) {
  return state.status.temporary ? `Kept ${name} until the demonstration stops.` : `Saved ${name}.`;
}

function item({ name, bytes, parts, calibration }) {
  const route = path`recordings/${name}`;
  const isAlone = parts === 1 && !calibration;
  const save = () =>
    isAlone ? download(route, name) : download(`${route}/bundle`, name.replace(/tif$/, "zip"));
  const remove = () =>
    askAndDo(
      {
        title: "Delete this recording?",
        verb: "Delete for good",
        style: "danger",
        submit: () => send("DELETE", route),
      },
      el("p", el("code", name), " goes. This cannot be undone."),
    );
  const holds = [
    `${(bytes / 1e6).toFixed(1)} MB`,
    parts > 1 && `split into ${parts} files that play as one`,
    calibration && "with its calibration",
  ];
  return el(
    "li",
    el("div", button(name, save, "link"), el("small", holds.filter(Boolean).join(", "))),
    button(["Delete", el("span.unseen", ` ${name}`)], remove, "quiet"),
  );
}

function describe({ seconds, frames, frames_lost }) {
  return `${seconds.toFixed(1)} s, ${counted(frames, "frame")}, ${whole(frames_lost)} lost`;
}
