// The one copy of the server's state. The connection writes it, and every page draws from it.

export const state = {
  /** `connecting`, `live`, `late` or `offline`. The rest is true only while it is `live`. */
  link: "connecting",
  /** Rises with each connection that ends a gap. */
  reconnections: 0,
  /** As /api/status gives it. */
  status: null,
  /** The running and the latest, newest first. */
  jobs: [],
  /** The latest decision, with whether its person is still in view. */
  passage: null,
  /** The latest decisions on a file, which no log holds. */
  replayed: [],
  /** A stamp for each subject, such as `people`. It changes when the subject does. */
  changes: {},
};

const observers = new Set();

export const isLive = () => state.link === "live";
export const isAdmin = () => state.status?.caller.role === "admin";

export function update(parts) {
  Object.assign(state, parts);
  for (const observer of observers) observer();
}

/** Calls `show` with what `select` gives: now, and whenever that changes, until `signal` aborts. */
export function observe(signal, select, show) {
  let shown;
  const observer = () => {
    const value = select();
    const text = JSON.stringify([value]);
    if (text !== shown) {
      shown = text;
      show(value);
    }
  };
  if (signal.aborted) return;
  observers.add(observer);
  signal.addEventListener("abort", () => observers.delete(observer));
  observer();
}

/** Resolves once the state is known to be current. */
export function whenLive() {
  const waiting = new AbortController();
  return new Promise((resolve) =>
    observe(waiting.signal, isLive, (live) => live && resolve(waiting.abort())),
  );
}
