// Passages and refusals over a period, and what would make refusals fewer.

import { link, query, remember } from "../../address.js";
import { get, path } from "../../api.js";
import { el } from "../../dom.js";
import { field } from "../../parts/forms.js";
import { Loaded } from "../../parts/loaded.js";
import { empty, name, notice, panel, table } from "../../parts/panels.js";
import { periodFields, tryPeriod } from "../../parts/period.js";
import { capital, day, whole } from "../../words.js";
import { bars } from "./bars.js";

const PEOPLE_SHOWN = 15;

export function reportPage(signal) {
  const change = () => {
    remember(Object.fromEntries(new FormData(filters)));
    results.reload();
  };
  const filters = el(
    "form.fields",
    { onchange: change, onsubmit: (event) => event.preventDefault() },
    field("Gate", { name: "gate", value: query().gate }),
    periodFields(query()),
  );
  const results = new Loaded(signal, ["events"], load, draw);
  return el(".stack", panel("Report", filters), results.element);
}

async function load(signal) {
  const { problem, ...period } = tryPeriod(query());
  if (problem) return { problem };
  const gate = query().gate?.trim();
  const { since, until, ...found } = await get("report", { query: { ...period, gate }, signal });
  return { ...found, days: `${day(since)} to ${day(Date.parse(until) - 1)}` };
}

function draw({ problem, days, total, gates, people, to_enrol, to_erase }) {
  if (problem) return notice("warn", problem);
  const advice = gates.flatMap(({ gate, advice: lines }) =>
    lines.map((line) => [name(gate), line]),
  );
  const tasks = (title, list) =>
    list.length > 0 &&
    panel(
      `${title}: ${whole(list.length)}`,
      el(
        ".limited",
        table(
          ["Person", "Why"],
          list.map((task) => [personLink(task), task.reason]),
        ),
      ),
    );
  const reasons = Object.entries(total.denials).sort(([, a], [, b]) => b - a);
  const charts = [
    panel(`By gate, ${days}`, bars(gates.map((each) => accessBar(name(each.gate), each)))),
    reasons.length > 0 &&
      panel(
        "Why the door stayed shut",
        bars(reasons.map(([why, count]) => ({ label: capital(why), denied: count }))),
      ),
    people.length > 0 &&
      panel(
        "By person, the most refused first",
        bars(people.slice(0, PEOPLE_SHOWN).map((each) => accessBar(personLink(each), each))),
      ),
  ];
  return el(
    ".columns",
    gates.length ? charts : el(".panel", empty("chart", "Nobody passed", days)),
    advice.length > 0 &&
      panel("What to change about the camera", table(["Gate", "Advice"], advice)),
    tasks("To enrol again", to_enrol),
    tasks("To erase", to_erase),
  );
}

const accessBar = (label, { granted, denied }) => ({ label, granted, denied });

function personLink({ person_id, person }) {
  return el("a", { href: link(path`people/${person_id}`) }, name(person));
}
