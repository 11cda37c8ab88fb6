// Calls to the server's public API. Each has a deadline, and each failure is one message.

import { el } from "./dom.js";
import { signOut, token } from "./session.js";
import { whenLive } from "./state.js";
import { pause } from "./timing.js";

const DEADLINE_MS = { read: 10_000, change: 30_000, upload: 180_000 };
const RESEND_MS = 500;

/** The server said no. */
export class Refusal extends Error {
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

/** No answer came, so a change may or may not have been made. */
export class Unreachable extends Error {
  status = 0;

  constructor(isChange) {
    super(
      isChange
        ? "The server's answer did not arrive, so this may or may not be done. The page will show which once it is back."
        : "The server does not answer. This loads by itself once it is back.",
    );
  }
}

/** A template tag that keeps each value within its own segment: path`people/${id}`. */
export function path(parts, ...values) {
  return String.raw({ raw: parts }, ...values.map(encodeURIComponent));
}

/** Without the values that are empty. */
export function queryString(query) {
  const given = Object.entries(query).filter(([, value]) => value != null && value !== "");
  return `${given.length ? "?" : ""}${new URLSearchParams(given)}`;
}

/** Resolves to what `read` makes of the response. The deadline lasts until then. */
export async function request(route, { method = "GET", query = {}, body, signal, read } = {}) {
  const headers = { Authorization: `Bearer ${encodeURIComponent(token())}` };
  const kind = body instanceof FormData ? "upload" : method === "GET" ? "read" : "change";
  if (body && kind !== "upload") {
    headers["Content-Type"] = "application/json";
    body = JSON.stringify(body);
  }
  const deadline = new AbortController();
  const timer = setTimeout(() => deadline.abort(), DEADLINE_MS[kind]);
  try {
    const response = await fetch(`api/${route}${queryString(query)}`, {
      method,
      headers,
      body,
      signal: AbortSignal.any([deadline.signal, ...(signal ? [signal] : [])]),
    });
    if (response.status === 401) signOut("That token is unknown, revoked or has expired.");
    if (!response.ok) throw await refusalOf(response, kind !== "read");
    return read ? await read(response) : response;
  } catch (error) {
    if (signal?.aborted) throw new DOMException("The page no longer needs it.", "AbortError");
    throw error instanceof Refusal ? error : new Unreachable(kind !== "read");
  } finally {
    clearTimeout(timer);
  }
}

const json = (response) => (response.status === 204 ? null : response.json());

export const get = (route, options) => request(route, { ...options, read: json });

export const send = (method, route, body, options) =>
  request(route, { ...options, method, body, read: json });

/** For a change that is harmless to make twice: it waits out any gap, until it is answered. */
export async function deliver(method, route, body) {
  for (;;) {
    await whenLive();
    try {
      return await send(method, route, body);
    } catch (error) {
      if (!(error instanceof Unreachable)) throw error;
      await pause(RESEND_MS);
    }
  }
}

/** A plain link could not carry the token. */
export async function download(route, name, query) {
  const response = await request(route, { query });
  const file = await response.blob().catch(() => {
    throw new Error("The download was cut off. Try again.");
  });
  const href = URL.createObjectURL(file);
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

async function refusalOf(response, isChange) {
  const { status } = response;
  const { detail } = await response.json().catch(() => ({}));
  if (status === 413) return new Refusal("That is too large to send at once.", status);
  if (Array.isArray(detail))
    return new Refusal(`${detail[0].loc.at(-1)}: ${detail[0].msg}.`.replaceAll("_", " "), status);
  if (detail) return new Refusal(detail, status);
  // A proxy answers with these when the server does not.
  if (status >= 502) return new Unreachable(isChange);
  return new Refusal("The server failed. Its log says why.", status);
}
