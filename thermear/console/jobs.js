// Work that runs on the server, and goes on there whatever becomes of this page.

import { deliver, path, send } from "./api.js";
import { observe, state, update } from "./state.js";

export const runningJobs = () => state.jobs.filter((job) => job.state === "running");
export const runningJob = (kind) => runningJobs().find((job) => job.kind === kind);

export async function startJob(route, body) {
  const job = await send("POST", route, body);
  if (!state.jobs.some(({ id }) => id === job.id)) update({ jobs: [job, ...state.jobs] });
  return job;
}

export const proceedWithJob = (job) =>
  send("POST", path`jobs/${job.id}/proceed`, undefined, { query: { prompt: job.prompt } });
export const stopJob = (job) => deliver("POST", path`jobs/${job.id}/stop`);

/** `onEnd` gets each job of these kinds once, when it is `done`, `failed` or `stopped`. */
export function onJobEnd(signal, kinds, onEnd) {
  const isOver = (job) => job.state !== "running";
  const told = new Set(state.jobs.filter(isOver).map(({ id }) => id));
  const ended = () => state.jobs.filter((job) => kinds.includes(job.kind) && isOver(job));
  observe(signal, ended, (jobs) => {
    for (const job of jobs.filter(({ id }) => !told.has(id))) {
      told.add(job.id);
      onEnd(job);
    }
  });
}
