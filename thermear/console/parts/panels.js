// The pieces that pages are laid out from.

import { Unreachable } from "../api.js";
import { el, prose } from "../dom.js";
import { DECISIONS } from "../words.js";
import { icon } from "./icons.js";

/** `heading` is a title, or a title followed by controls. */
export function panel(heading, ...content) {
  const [title, ...controls] = [heading].flat();
  return el("section.panel", el("header", el("h2", title), controls), content);
}

export function empty(iconName, title, detail) {
  return el(".empty", icon(iconName), el("strong", title), detail && el("p", detail));
}

/** No answer is not a failure. */
export const toneOf = (error) => (error instanceof Unreachable ? "warn" : "bad");

export function failure(error) {
  const title = error instanceof Unreachable ? "Waiting for the server" : "Could not load this";
  return el(
    `.empty.${toneOf(error)}`,
    { role: "alert" },
    icon("alert"),
    el("strong", title),
    el("p", prose(error.message)),
  );
}

export function notice(tone, ...content) {
  const role = tone === "bad" ? "alert" : "status";
  const text = content.flat().map((part) => (typeof part === "string" ? prose(part) : part));
  return el(
    `.notice.${tone}`,
    { role },
    icon(tone === "good" ? "check" : "alert"),
    el("div", text),
  );
}

export function chip(tone, text, iconName) {
  return el(`span.chip.${tone}`, iconName && icon(iconName), text);
}

export function decisionChip(decision) {
  const { tone, word, icon: iconName } = DECISIONS[decision];
  return chip(tone, word, iconName);
}

export function accessChip({ access, access_reason }) {
  if (access_reason === "file") return chip("quiet", "Replay");
  return access === "granted" ? chip("good", "Granted", "door") : chip("bad", "Denied", "cross");
}

/** Names and their values. One with no value is left out. */
export function facts(values) {
  const known = Object.entries(values).filter(([, value]) => value || value === 0);
  return el(
    "dl.facts",
    known.map(([name, value]) => [el("dt", name), el("dd", value)]),
  );
}

export function table(headings, rows) {
  const head = el(
    "thead",
    el(
      "tr",
      headings.map((heading) =>
        el("th", { scope: "col" }, heading || el("span.unseen", "Actions")),
      ),
    ),
  );
  const body = el(
    "tbody",
    rows.map((cells) =>
      el(
        "tr",
        cells.map((cell) => el("td", cell)),
      ),
    ),
  );
  return el(".scrolling", { tabindex: 0 }, el("table", head, body));
}

/** Isolated, so that a right-to-left name cannot reorder the words around it. */
export function name(text) {
  return el("bdi", text);
}
