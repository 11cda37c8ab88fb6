// Calls to the server's public API. Each failure is an error with one message for the operator.

import { el } from "./dom.js";
import { session, signOut } from "./session.js";

export const UNREACHABLE = "The server does not answer. Check that `thermear serve` is running.";

export class ApiError extends Error {
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

/** A template tag that keeps each value within its own segment: path`people/${id}`. */
export function path(parts, ...values) {
  return String.raw({ raw: parts }, ...values.map(encodeURIComponent));
}

export async function request(route, { method = "GET", query = {}, body, signal } = {}) {
  const given = Object.entries(query).filter(([, value]) => value != null && value !== "");
  const headers = { Authorization: `Bearer ${encodeURIComponent(session.token)}` };
  if (body && !(body instanceof FormData)) {
    headers["Content-Type"] = "application/json";
    body = JSON.stringify(body);
  }
  const address = `api/${route}${given.length ? "?" : ""}${new URLSearchParams(given)}`;
  const response = await fetch(address, { method, headers, body, signal }).catch((error) => {
    throw signal?.aborted ? error : new ApiError(UNREACHABLE, 0);
  });
  if (response.ok) return response;
  if (response.status === 401) signOut("That token is unknown, revoked or has expired.");
  throw new ApiError(await cause(response), response.status);
}

export async function get(route, options) {
  return (await request(route, options)).json();
}

export async function send(method, route, body) {
  const response = await request(route, { method, body });
  return response.status === 204 ? null : response.json();
}

/** A plain link could not carry the token. */
export async function download(route, name, query) {
  const href = URL.createObjectURL(await (await request(route, { query })).blob());
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

async function cause(response) {
  const { detail } = await response.json().catch(() => ({}));
  if (Array.isArray(detail)) return `${detail[0].loc.slice(1).join(" ")}: ${detail[0].msg}.`;
  return detail ?? `The server failed with status ${response.status}.`;
}
