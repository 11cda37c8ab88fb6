// The audit log: filter it, page through it, export it.

import { link, query, remember } from "../../address.js";
import { download, get, path } from "../../api.js";
import { el } from "../../dom.js";
import { button, choice, field } from "../../parts/forms.js";
import { Loaded } from "../../parts/loaded.js";
import { Pager } from "../../parts/pager.js";
import { empty, name, notice, panel } from "../../parts/panels.js";
import { periodFields, tryPeriod } from "../../parts/period.js";
import { DECISIONS } from "../../words.js";
import { KINDS, eventsTable } from "./table.js";

const PAGE = 50;

export function eventsPage(signal) {
  const asked = query();
  const decisions = Object.entries(DECISIONS).map(([value, { word }]) => [value, word]);
  const choose = (label, key, options) =>
    choice(label, { name: key }, { "": "All", ...options }, asked[key]);
  const filters = el(
    "form.fields",
    { onchange: () => show(Object.fromEntries(new FormData(filters)), []) },
    choose("Kind", "kind", KINDS),
    choose("Decision", "decision", Object.fromEntries(decisions)),
    choose("Access", "access", { granted: "Granted", denied: "Denied" }),
    field("Gate", { name: "gate", value: asked.gate }),
    periodFields(asked),
  );
  filters.addEventListener("submit", (event) => event.preventDefault());
  let lastId;
  const pager = new Pager("Newer", "Older", (step) =>
    show({}, step > 0 ? [...pageEnds(), lastId] : pageEnds().slice(0, -1)),
  );
  const results = new Loaded(signal, ["events"], load, draw, ".events");

  function show(values, ends) {
    remember({ ...values, after: ends.join("-") });
    return results.reload();
  }

  function draw({ problem, found, page, isFiltered }, drawing) {
    const events = found.slice(0, PAGE);
    lastId = events.at(-1)?.id;
    pager.show((events.length || page > 1) && `Page ${page}`, page > 1, found.length > PAGE);
    if (problem) return notice("warn", problem);
    if (events.length) return eventsTable(events, drawing);
    return isFiltered
      ? empty("list", "No event matches", "Widen the filters.")
      : empty("list", "Nothing has happened yet", "Passages and operators' work are logged here.");
  }

  const save = () => {
    const { problem, ...filter } = wanted();
    if (problem) throw new Error(problem);
    return download("events/export", "events.csv", filter);
  };
  const controls = [asked.person && onePerson(asked.person, signal), button("Export CSV", save)];
  return panel(["Events", ...controls], filters, results.element, pager.element);
}

/** The id that ends each page before this one. */
const pageEnds = () => query().after?.split("-") ?? [];

function wanted() {
  const { kind, decision, access, gate, person } = query();
  return { kind, decision, access, gate: gate?.trim(), person_id: person, ...tryPeriod(query()) };
}

async function load(signal) {
  const [{ problem, ...filter }, ends] = [wanted(), pageEnds()];
  const page = { before: ends.at(-1), limit: PAGE + 1 };
  const found = problem ? [] : await get("events", { query: { ...filter, ...page }, signal });
  return { problem, found, page: ends.length + 1, isFiltered: Object.values(filter).some(Boolean) };
}

function onePerson(id, signal) {
  const nameOf = (loading) =>
    get(path`people/${id}`, { signal: loading }).then(
      (person) => person.name,
      (error) => (error.status === 404 ? "someone erased" : Promise.reject(error)),
    );
  const everyone = el("a", { href: link("events") }, "Show everyone");
  const draw = (who) => el("p", "Only ", name(who), ". ", everyone);
  return new Loaded(signal, ["people"], nameOf, draw, "div").element;
}
