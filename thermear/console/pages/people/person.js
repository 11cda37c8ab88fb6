// One person: their details, ears and near misses, and all that can be done about them.

import { link, query } from "../../address.js";
import { download, get, path, send } from "../../api.js";
import { el } from "../../dom.js";
import { askAndDo } from "../../parts/dialogs.js";
import { button, field, toast } from "../../parts/forms.js";
import { Loaded } from "../../parts/loaded.js";
import { empty, facts, name, notice, panel, table } from "../../parts/panels.js";
import { isAdmin } from "../../state.js";
import { calendarDay, capital, day, dayAndTime, score } from "../../words.js";
import { enrolAtCamera } from "./live-enrolment.js";
import { namingFields } from "./naming.js";
import { enrolFromImages } from "./upload.js";
import { viewsOfEar } from "./views.js";

const MISSES_SHOWN = 5;

export function personPanel(id, signal) {
  const route = path`people/${id}`;
  const load = async (loading) => {
    try {
      return await Promise.all([route, `${route}/crops`].map((r) => get(r, { signal: loading })));
    } catch (error) {
      if (![404, 422].includes(error.status)) throw error;
      return [];
    }
  };
  const draw = ([person, crops], drawing) => {
    if (!person) return el(".panel", empty("people", "This person is erased, or never existed"));
    return panel(
      [name(person.name), el("a", { href: link("events", { person: id }) }, "Their events")],
      warnings(person),
      details(person),
      isAdmin() && actions(person, route),
      ["left", "right"].map((side) => viewsOfEar(route, side, crops, drawing)),
      isAdmin() &&
        el(
          ".actions",
          button("Add at the camera", () => enrolAtCamera(person, signal)),
          button("Add images", () => enrolFromImages(person)),
        ),
      nearMisses(id, drawing),
    );
  };
  return new Loaded(signal, ["people"], load, draw, "div").element;
}

function warnings({ suspended, past_last_day, missing_ears: [missing, alsoMissing] }) {
  const lacking = alsoMissing
    ? "No ear is enrolled yet, so the gate cannot name them."
    : `Add their ${missing} ear. Until then it is a stranger's at the gate, and nothing stops it being enrolled under another name.`;
  return [
    suspended && notice("warn", "Suspended: the gate does not let this person in."),
    past_last_day && notice("warn", "Their last day has passed. Erase them if they have left."),
    missing && notice("info", lacking),
  ];
}

function details(person) {
  return facts({
    Badge: person.badge && name(person.badge),
    Added: dayAndTime(person.enrolled_at),
    "First day": calendarDay(person.first_day),
    "Last day": calendarDay(person.last_day),
    Consent: person.consent
      ? [name(person.consent), `, ${day(person.consent_at)}`]
      : "Not recorded",
  });
}

function nearMisses(id, signal) {
  const load = (loading) =>
    get("events", {
      query: { person_id: id, decision: "unknown", limit: MISSES_SHOWN },
      signal: loading,
    });
  const cells = (event) => [
    el("time", dayAndTime(event.time)),
    `${score(event.score)} of ${score(event.threshold)}`,
    capital(event.cause ?? ""),
  ];
  const draw = (events) =>
    events.length > 0 && [
      el("h3", "Refusals that were probably theirs"),
      table(["Time", "Score", "Cause"], events.map(cells)),
    ];
  return new Loaded(signal, ["events"], load, draw).element;
}

function actions(person, route) {
  const change = (values) => send("PATCH", route, values);
  const edit = () => {
    // Only what was touched is sent, so that another operator's change is not undone.
    const submit = (values) => {
      const touched = Object.entries(values).filter(([key, text]) => text !== (person[key] ?? ""));
      const valueOf = ([key, text]) => [key, key.endsWith("_day") ? text || null : text];
      return change(Object.fromEntries(touched.map(valueOf)));
    };
    const date = (label, key) => field(label, { name: key, type: "date", value: person[key] });
    return askAndDo(
      { title: "Details", verb: "Save", submit },
      namingFields(person),
      el(".fields", date("First day", "first_day"), date("Last day", "last_day")),
    );
  };
  return el(
    ".actions",
    button("Edit", edit),
    button(person.suspended ? "Reinstate" : "Suspend", () =>
      change({ suspended: !person.suspended }),
    ),
    button("Export", () => download(`${route}/export`, `person-${person.id}.zip`)),
    button("Erase", () => erase(person, route), "danger"),
  );
}

function erase(person, route) {
  const submit = async () => {
    const { pending, not_reached } = await send("POST", `${route}/erasure`);
    const elsewhere = not_reached.length > 0 && el("p", `Not reached: ${not_reached.join("; ")}.`);
    if (pending) toast("warn", `The erasure is pending, and finishes by itself. ${pending}`);
    else toast(elsewhere ? "warn" : "good", "Erased.", elsewhere);
    location.replace(link("people", query()));
  };
  return askAndDo(
    { title: "Erase this person?", verb: "Erase for good", style: "danger", submit },
    el(
      "p",
      el("strong", name(person.name)),
      " will lose their name, ears and event pictures. This cannot be undone.",
    ),
  );
}
