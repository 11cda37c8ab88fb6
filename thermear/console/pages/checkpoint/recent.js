// This gate's last few passages.

import { get } from "../../api.js";
import { el, fill } from "../../dom.js";
import { eventPicture } from "../../parts/ears.js";
import { decisionChip, empty, failure, name, panel } from "../../parts/panels.js";
import { session } from "../../session.js";
import { repeat } from "../../timing.js";
import { capital, day, timeOfDay } from "../../words.js";

const SHOWN = 8;
const RELOAD_MS = 3000;

export class RecentPassages {
  #list = el("div");
  #concealed = el(
    "div",
    { hidden: true },
    empty("list", "Hidden during the fault", "They are all under Events."),
  );
  #cards = new Map();
  #passages = [];
  #signal;

  constructor(signal) {
    this.#signal = signal;
    this.element = panel(
      ["Recent passages", el("a", { href: "#/events" }, "All events")],
      this.#list,
      this.#concealed,
    );
    // Reloaded, because someone may have been renamed or erased elsewhere.
    repeat(
      signal,
      RELOAD_MS,
      () => this.#reload(),
      (error) => fill(this.#list, failure(error)),
    );
  }

  add(passage) {
    this.#show([passage, ...this.#passages.filter(({ id }) => id !== passage.id)]);
  }

  conceal(concealed) {
    if (this.#list.hidden !== concealed)
      [this.#list.hidden, this.#concealed.hidden] = [concealed, !concealed];
  }

  async #reload() {
    const load = (kind) =>
      get("events", { query: { kind, limit: 5 * SHOWN }, signal: this.#signal });
    const everywhere = (await Promise.all(["passage", "claim"].map(load))).flat();
    const logged = everywhere.filter(({ source }) => source === session.status.gate);
    logged.sort((a, b) => (a.id < b.id ? 1 : -1));
    this.#show([...this.#passages.filter(({ id }) => id > (logged[0]?.id ?? "")), ...logged]);
  }

  #show(passages) {
    this.#passages = passages.slice(0, SHOWN);
    const keyed = this.#passages.map((passage) => {
      const key = `${passage.id} ${passage.person}`;
      return [key, this.#cards.get(key) ?? card(passage, this.#signal)];
    });
    this.#cards = new Map(keyed);
    const nobody = empty("ear", "Nobody has passed yet", "Each decision will appear here.");
    fill(this.#list, keyed.length ? el("ol.passages", [...this.#cards.values()]) : nobody);
  }
}

function card(passage, signal) {
  const { decision, person, detail, time } = passage;
  const who = decision === "identified" ? name(person ?? "Erased") : capital(detail ?? "");
  const when = day(time) === day(Date.now()) ? timeOfDay(time) : day(time);
  return el(
    "li",
    eventPicture(passage, signal),
    el("div", decisionChip(decision), el("strong", who), el("time", when)),
  );
}
