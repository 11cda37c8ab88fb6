// Events, a row each.

import { path } from "../../api.js";
import { el } from "../../dom.js";
import { eventPicture } from "../../parts/ears.js";
import { accessChip, decisionChip, name, table } from "../../parts/panels.js";
import { capital, dayAndTime, score } from "../../words.js";

export const KINDS = {
  passage: "Passage",
  claim: "Claim",
  upload: "Upload",
  enrol: "Enrolment",
  add: "New person",
  learn: "Learnt view",
  remove: "Views removed",
  consent: "Consent",
  dates: "Dates",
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
  model: "Model",
  prune: "Pruning",
};
const HEADINGS = ["Time", "Kind", "Answer", "Ear", "Person", "Score", "Detail", "Gate or operator"];

export function eventsTable(events, signal) {
  return table(
    HEADINGS,
    events.map((event) => cells(event, signal)),
  );
}

function cells(event, signal) {
  const { time, kind, decision, access, access_reason, detail, source, has_picture } = event;
  const details = new Set([access === "denied" && access_reason, detail].filter(Boolean));
  return [
    el("time", dayAndTime(time)),
    KINDS[kind] ?? capital(kind),
    el(".actions", decision && decisionChip(decision), access && accessChip(event)),
    has_picture && eventPicture(event, signal),
    who(event),
    [score(event.score), event.threshold && el("small", ` of ${score(event.threshold)}`)],
    name(capital([...details].join(": "))),
    el("small", name(source)),
  ];
}

function who({ decision, person, person_id, claimed, candidate }) {
  if (person) return el("a", { href: path`#/people/${person_id}` }, name(person));
  if (claimed) return ["Claimed: ", name(claimed)];
  if (candidate) return ["Probably ", name(candidate)];
  return decision === "identified" && el("small", "Erased");
}
