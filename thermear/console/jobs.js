// Work that runs on the server, and goes on there whatever becomes of this page.

import { get, path, send } from "./api.js";
import { pause } from "./timing.js";

const POLL_MS = 150;

export async function runningJob(kinds, signal) {
  const jobs = await get("jobs", { signal });
  return jobs.find((job) => job.state === "running" && kinds.includes(job.kind));
}

/** Resolves to its result, or to null if it was stopped with none. Its failure is thrown. */
export async function followJob(job, signal, onProgress) {
  while (job.state === "running") {
    onProgress(job);
    await pause(POLL_MS);
    job = await get(path`jobs/${job.id}`, { signal });
  }
  if (job.error) throw new Error(job.error);
  return job.result;
}

export const proceedWithJob = (job) => send("POST", path`jobs/${job.id}/proceed`);
export const stopJob = (job) => send("POST", path`jobs/${job.id}/stop`);
