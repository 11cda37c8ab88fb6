// Waiting and repeating, for as long as a page is open.

export function pause(ms) {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

/** Calls `work` again `ms` after each call has ended. A hidden tab rests. */
export async function repeat(signal, ms, work, onFailure) {
  while (!signal.aborted) {
    try {
      if (!document.hidden) await work();
    } catch (error) {
      if (!signal.aborted) onFailure(error);
    }
    await pause(ms);
  }
}

/** Each call ends what the call before it began, and gives the signal for what begins now. */
export function successive(parent) {
  let latest;
  parent?.addEventListener("abort", () => latest?.abort());
  return () => {
    latest?.abort();
    latest = new AbortController();
    if (parent?.aborted) latest.abort();
    return latest.signal;
  };
}
