// The server's two endless responses: video and passages. Each reconnects by itself.

import { request } from "./api.js";
import { repeat, successive } from "./timing.js";

const RECONNECT_MS = 500;
const VIDEO_SILENCE_MS = 1500;
const PASSAGES_SILENCE_MS = 20_000; // the server pings every 15 s
const TOO_LATE_S = 1;
const CLOCK_SLIP_S = 0.0001;
const NEWLINE = 10;
const decoder = new TextDecoder();

export class TooLate extends Error {}

/** `onMessage` gets each heading with its JPEG. `onLost` hears when they stop coming in time. */
export function streamVideo(signal, onMessage, onLost) {
  follow("video", signal, VIDEO_SILENCE_MS, onLost, async (reader) => {
    for (let leastDelayS = Infinity; ;) {
      const heading = JSON.parse(await reader.line());
      const jpeg = await reader.bytes(heading.jpeg_bytes);
      // The two clocks differ, so lateness counts from the quickest message so far.
      const delayS = Date.now() / 1000 - heading.sent_s;
      leastDelayS = Math.min(leastDelayS + CLOCK_SLIP_S, delayS);
      if (delayS - leastDelayS > TOO_LATE_S)
        throw new TooLate("The network or this device cannot keep up.");
      onMessage(heading, jpeg);
    }
  });
}

export function streamPassages(signal, onPassage, onLost) {
  follow("events/stream", signal, PASSAGES_SILENCE_MS, onLost, async (reader) => {
    for (;;) {
      const line = await reader.line();
      if (line.startsWith("data:")) onPassage(JSON.parse(line.slice("data:".length)));
    }
  });
}

function follow(route, signal, silenceMs, onLost, consume) {
  const nextConnection = successive(signal);
  const hangUp = () => void nextConnection();
  let silence;
  const heard = () => {
    clearTimeout(silence);
    silence = setTimeout(hangUp, silenceMs);
  };
  const connect = async () => {
    try {
      const response = await request(route, { signal: nextConnection() });
      heard();
      await consume(new Reader(response.body, heard));
    } finally {
      clearTimeout(silence);
      hangUp();
    }
  };
  // A browser keeps only six connections to a server, so a hidden tab gives its own up.
  document.addEventListener("visibilitychange", () => document.hidden && hangUp(), { signal });
  repeat(signal, RECONNECT_MS, connect, onLost);
}

class Reader {
  #source;
  #onData;
  #held = new Uint8Array();

  constructor(body, onData) {
    [this.#source, this.#onData] = [body.getReader(), onData];
  }

  async line() {
    while (!this.#held.includes(NEWLINE)) await this.#readMore();
    return decoder.decode(await this.bytes(this.#held.indexOf(NEWLINE) + 1));
  }

  async bytes(count) {
    while (this.#held.length < count) await this.#readMore();
    const taken = this.#held.subarray(0, count);
    this.#held = this.#held.subarray(count);
    return taken;
  }

  async #readMore() {
    const { value, done } = await this.#source.read();
    if (done) throw new Error("The server ended the stream.");
    this.#onData();
    const joined = new Uint8Array(this.#held.length + value.length);
    joined.set(this.#held);
    joined.set(value, this.#held.length);
    this.#held = joined;
  }
}
