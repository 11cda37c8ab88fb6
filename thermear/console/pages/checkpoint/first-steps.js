// Leads a new site from its camera to its first name, and asks for what is missing.

import { link } from "../../address.js";
import { get, path } from "../../api.js";
import { el, refill } from "../../dom.js";
import { icon } from "../../parts/icons.js";
import { Loaded } from "../../parts/loaded.js";
import { name, panel } from "../../parts/panels.js";
import { isAdmin, observe, state } from "../../state.js";

export function firstSteps(signal) {
  if (!isAdmin() || state.status.origin === "file") return null;
  const steps = new Loaded(signal, ["people", "events"], load, draw, ".first-steps");
  return steps.element;
}

async function load(signal) {
  const [people, named] = await Promise.all([
    get("people", { query: { limit: 20 }, signal }),
    get("events", { query: { kind: "passage", decision: "identified", limit: 1 }, signal }),
  ]);
  const enrolled = people.filter(({ missing_ears }) => missing_ears.length < 2);
  const lacking = enrolled.find(({ missing_ears }) => missing_ears.length);
  return { isDone: named.length > 0, hasEars: enrolled.length > 0, lacking };
}

function draw({ isDone, hasEars, lacking }, signal) {
  if (isDone) return null;
  const list = el("ol.checklist.across");
  const step = (isTicked, title, ...how) =>
    el(
      isTicked ? "li.seen" : "li",
      icon("check"),
      el("div", el("strong", title), el("small", how)),
    );
  const to = (href, text) => el("a", { href }, text);
  const otherEar = lacking && [
    name(lacking.name),
    ` has no ${lacking.missing_ears[0]} ear yet. `,
    to(path`#/people/${lacking.id}`, "Add it"),
  ];
  observe(
    signal,
    () => state.status.camera_fault,
    (fault) =>
      refill(
        list,
        step(!fault, "Camera", fault ?? ["It sends frames. ", to(link("camera"), "Calibrate it")]),
        step(
          hasEars && !lacking,
          "Enrol someone",
          otherEar || (hasEars ? "Both ears are enrolled." : to(link("people"), "Enrol both ears")),
        ),
        step(false, "First name", "Have them walk past, side on."),
      ),
  );
  return panel("First steps", list);
}
