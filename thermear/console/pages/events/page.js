// The audit log: filter it, page through it, export it.

import { download, get, path } from "../../api.js";
import { el, fill } from "../../dom.js";
import { eventPicture } from "../../parts/ears.js";
import { button, choice, field } from "../../parts/forms.js";
import { Pager } from "../../parts/pager.js";
import { decisionChip, empty, failure, name, panel, table } from "../../parts/panels.js";
import { successive } from "../../timing.js";
import { DECISIONS, capital, dayAndTime, score } from "../../words.js";

const PAGE = 50;
const KINDS = {
  passage: "Passage",
  claim: "Claim",
  upload: "Upload",
  enrol: "Enrolment",
  rename: "Renaming",
  badge: "Badge",
  suspend: "Suspension",
  resume: "Reinstatement",
  erase: "Erasure",
  export: "Export",
  backup: "Backup",
  restore: "Restoration",
  token: "Token",
  camera: "Camera",
};

export function eventsPage(signal, personId) {
  const nextLoad = successive(signal);
  const results = el(".events");
  const decisions = Object.fromEntries(
    Object.entries(DECISIONS).map(([value, { word }]) => [value, word]),
  );
  const filters = el(
    "form.fields",
    { onchange: () => load([]), onsubmit: (event) => event.preventDefault() },
    choice("Kind", { name: "kind" }, { "": "All", ...KINDS }),
    choice("Decision", { name: "decision" }, { "": "All", ...decisions }),
    field("From", { name: "since", type: "datetime-local", max: "9999-12-31T00:00" }),
    field("Until", { name: "until", type: "datetime-local", max: "9999-12-31T00:00" }),
  );
  /** The id that ends each page before this one, and the one that ends this. */
  let [earlierEnds, end] = [[], null];
  const pager = new Pager("Newer", "Older", (step) =>
    load(step > 0 ? [...earlierEnds, end] : earlierEnds.slice(0, -1)),
  );

  function wanted() {
    const { since, until, ...rest } = Object.fromEntries(new FormData(filters));
    const instant = (local) => local && new Date(local).toISOString();
    return { ...rest, since: instant(since), until: instant(until), person_id: personId };
  }

  async function load(ends) {
    const loading = nextLoad();
    try {
      const found = await get("events", {
        query: { ...wanted(), before: ends.at(-1), limit: PAGE + 1 },
        signal: loading,
      });
      const events = found.slice(0, PAGE);
      [earlierEnds, end] = [ends, events.at(-1)?.id];
      const headings = [
        "Time",
        "Kind",
        "Decision",
        "Ear",
        "Person",
        "Score",
        "Detail",
        "Gate or operator",
      ];
      const none = Object.values(wanted()).some(Boolean)
        ? empty("list", "No event matches", "Widen the filters.")
        : empty(
            "list",
            "Nothing has happened yet",
            "Passages, and what operators do, are logged here.",
          );
      fill(
        results,
        events.length
          ? table(
              headings,
              events.map((event) => cells(event, loading)),
            )
          : none,
      );
      pager.show(events.length && `Page ${ends.length + 1}`, ends.length, found.length > PAGE);
    } catch (error) {
      if (!loading.aborted) fill(results, failure(error));
    }
  }

  load([]);
  const controls = [
    personId && onePerson(personId, signal),
    button("Refresh", () => load([])),
    button("Export CSV", () => download("events/export", "events.csv", wanted())),
  ];
  return panel(["Events", ...controls], filters, results, pager.element);
}

function onePerson(personId, signal) {
  const who = el("span", "one person");
  get(path`people/${personId}`, { signal }).then(
    (person) => fill(who, name(person.name)),
    () => fill(who, "someone erased"),
  );
  return el("p", "Only ", who, ". ", el("a", { href: "#/events" }, "Show everyone"));
}

function cells(event, signal) {
  const { time, kind, decision, person, person_id, claimed, detail, source, has_picture } = event;
  const who = person
    ? el("a", { href: path`#/people/${person_id}` }, name(person))
    : claimed
      ? ["Claimed: ", name(claimed)]
      : decision === "identified" && el("small", "Erased");
  return [
    el("time", dayAndTime(time)),
    KINDS[kind] ?? kind,
    decision && decisionChip(decision),
    has_picture && eventPicture(event, signal),
    who,
    score(event.score),
    name(capital(detail ?? "")),
    el("small", name(source)),
  ];
}
