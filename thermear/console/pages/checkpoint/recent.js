// This gate's last few passages.

import { link } from "../../address.js";
import { get } from "../../api.js";
import { el } from "../../dom.js";
import { eventPicture } from "../../parts/ears.js";
import { Loaded } from "../../parts/loaded.js";
import { accessChip, empty, name, panel } from "../../parts/panels.js";
import { isLive, observe, state } from "../../state.js";
import { DECISIONS, capital, day, timeOfDay } from "../../words.js";

const SHOWN = 8;

export function recentPanel(signal) {
  const recent = new Loaded(signal, ["events"], load, draw, "div");
  const concealed = empty("list", "Hidden for now", "They are all under Events.");
  // From across a room, a list of names could be taken for the gate's present answer.
  observe(
    signal,
    () => isLive() && state.status.state !== "fault",
    (isWorking) => ([recent.element.hidden, concealed.hidden] = [!isWorking, isWorking]),
  );
  observe(
    signal,
    () => state.replayed,
    () => recent.reload(),
  );
  const all = el("a", { href: link("events") }, "All events");
  return panel(["Recent passages", all], recent.element, concealed);
}

async function load(signal) {
  if (state.status.origin === "file") return state.replayed;
  const query = { gate: state.status.gate, limit: SHOWN };
  const ofKind = (kind) => get("events", { query: { ...query, kind }, signal });
  const logged = (await Promise.all(["passage", "claim"].map(ofKind))).flat();
  return logged.sort((a, b) => (a.id < b.id ? 1 : -1)).slice(0, SHOWN);
}

function draw(passages, signal) {
  if (!passages.length)
    return empty("ear", "Nobody has passed yet", "Each decision will appear here.");
  return el(
    "ol.passages",
    passages.map((passage) => card(passage, signal)),
  );
}

function card(passage, signal) {
  const { decision, person, access, access_reason, time } = passage;
  const who = decision === "identified" ? name(person ?? "Erased") : DECISIONS[decision].word;
  const when = day(time) === day(Date.now()) ? timeOfDay(time) : day(time);
  const why = access === "denied" && access_reason !== "file" && ` ${capital(access_reason)}`;
  return el(
    "li",
    eventPicture(passage, signal),
    el("div", access && accessChip(passage), el("strong", who), el("small", el("time", when), why)),
  );
}
