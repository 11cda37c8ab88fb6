// The server's two endless responses: video and passages. Each reconnects by itself.

import { request } from "./api.js";
import { repeat, successive } from "./timing.js";

const RECONNECT_MS = 500;
const SILENCE_MS = 1500;
const NEWLINE = 10;
const decoder = new TextDecoder();

/** `onMessage` gets each heading with its JPEG. `onLost` hears when they stop coming. */
export function streamVideo(signal, onMessage, onLost) {
  let silence;
  signal.addEventListener("abort", () => clearTimeout(silence));
  follow("video", signal, onLost, async (reader, hangUp) => {
    for (;;) {
      clearTimeout(silence);
      silence = setTimeout(hangUp, SILENCE_MS);
      const heading = JSON.parse(await reader.line());
      onMessage(heading, await reader.bytes(heading.jpeg_bytes));
    }
  });
}

export function streamPassages(signal, onPassage, onLost) {
  follow("events/stream", signal, onLost, async (reader) => {
    for (;;) {
      const line = await reader.line();
      if (line.startsWith("data:")) onPassage(JSON.parse(line.slice("data:".length)));
    }
  });
}

// A browser keeps only six connections to a server, so a hidden tab gives its own up.
function follow(route, signal, onLost, consume) {
  const nextConnection = successive(signal);
  document.addEventListener("visibilitychange", nextConnection, { signal });
  const connect = async () => {
    const connection = nextConnection();
    const response = await request(route, { signal: connection });
    await consume(new Reader(response.body), () => connection.aborted || nextConnection());
  };
  repeat(signal, RECONNECT_MS, connect, onLost);
}

class Reader {
  #source;
  #held = new Uint8Array();

  constructor(body) {
    this.#source = body.getReader();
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
    const joined = new Uint8Array(this.#held.length + value.length);
    joined.set(this.#held);
    joined.set(value, this.#held.length);
    this.#held = joined;
  }
}
