// The tab's one lasting connection. It brings the state, and pictures while a page shows them.

import { request } from "./api.js";
import { state, update } from "./state.js";
import { pause } from "./timing.js";

const RECONNECT_MS = 300;
const SILENCE_MS = 2000; // the server sends at least five times a second
const TOO_LATE_S = 1;
const CLOCK_SLIP_S = 0.0001;
const NEWLINE = 10;

const viewers = new Set();
let current = new AbortController();

/** Keeps connecting until `signal` aborts. */
export async function connect(signal) {
  signal.addEventListener("abort", () => current.abort("connecting"));
  // A browser keeps only six connections to a server, so a hidden tab gives its own up.
  const rest = () => document.hidden && current.abort("connecting");
  document.addEventListener("visibilitychange", rest, { signal });
  while (!signal.aborted) {
    const link = document.hidden ? "connecting" : await listen((current = new AbortController()));
    if (link === "switching" || signal.aborted) continue;
    update({ link });
    await pause(RECONNECT_MS);
  }
}

/** `onPicture` gets each picture's facts and its JPEG, or null while there is no fresh one. */
export function watchPictures(signal, onPicture) {
  const change = (work) => {
    const wasWatching = viewers.size > 0;
    work();
    if (wasWatching !== viewers.size > 0) current.abort("switching");
  };
  change(() => viewers.add(onPicture));
  signal.addEventListener("abort", () => change(() => viewers.delete(onPicture)));
}

/** Resolves to why it ended. */
async function listen(connection) {
  let silence;
  const heard = () => {
    clearTimeout(silence);
    silence = setTimeout(() => connection.abort("offline"), SILENCE_MS);
  };
  try {
    heard();
    const query = { video: viewers.size > 0 };
    const reader = new Reader(await request("live", { query, signal: connection.signal }), heard);
    for (let leastDelayS = Infinity; !connection.signal.aborted;) {
      const { sent_s, jpeg_bytes, picture, ...parts } = JSON.parse(await reader.line());
      const jpeg = await reader.bytes(jpeg_bytes);
      // The two clocks differ, so lateness counts from the quickest message so far.
      const delayS = performance.now() / 1000 - sent_s;
      leastDelayS = Math.min(leastDelayS + CLOCK_SLIP_S, delayS);
      if (delayS - leastDelayS > TOO_LATE_S) connection.abort("late");
      else if (!connection.signal.aborted) receive(parts, picture, jpeg);
    }
  } catch (error) {
    if (!connection.signal.aborted && !(error instanceof TypeError || "status" in error))
      reportError(error);
  } finally {
    clearTimeout(silence);
    connection.abort("offline");
  }
  return connection.signal.reason;
}

function receive(parts, picture, jpeg) {
  const endsGap = state.link !== "live";
  if (endsGap || Object.keys(parts).length)
    update({ ...parts, link: "live", reconnections: state.reconnections + endsGap });
  if (picture !== undefined) for (const viewer of viewers) viewer(picture, jpeg);
}

class Reader {
  #source;
  #onData;
  #held = new Uint8Array();

  constructor(response, onData) {
    [this.#source, this.#onData] = [response.body.getReader(), onData];
  }

  async line() {
    while (!this.#held.includes(NEWLINE)) await this.#readMore();
    return new TextDecoder().decode(await this.bytes(this.#held.indexOf(NEWLINE) + 1));
  }

  async bytes(count) {
    while (this.#held.length < count) await this.#readMore();
    const taken = this.#held.subarray(0, count);
    this.#held = this.#held.subarray(count);
    return taken;
  }

  async #readMore() {
    const { value, done } = await this.#source.read();
    if (done) throw new TypeError("The server ended the stream.");
    this.#onData();
    const joined = new Uint8Array(this.#held.length + value.length);
    joined.set(this.#held);
    joined.set(value, this.#held.length);
    this.#held = joined;
  }
}
