// Who sits in the chair, and what they have agreed to.

import { path, send } from "../../api.js";
import { el } from "../../dom.js";
import { choice, field, form, tick } from "../../parts/forms.js";
import { panel } from "../../parts/panels.js";

const YES_OR_NO = { "": "–", true: "Yes", false: "No" };
const HAIR = {
  "": "–",
  none: "None",
  short: "Short",
  long: "Long",
  tied: "Tied",
  covered: "Covered",
};

export function subjectPanel(dataset, onStarted, problem) {
  const start = async ({ subject, session, name, reference, consented, publish, ...notes }) => {
    const sitting = {
      subject,
      session: session || null,
      consented: Boolean(consented),
      consent: { name, reference, publish: Boolean(publish) },
      notes: Object.fromEntries(Object.entries(notes).filter(([, value]) => value)),
    };
    onStarted(await send("POST", path`datasets/${dataset.name}/takes`, sitting));
  };
  const fields = [
    el(
      ".fields",
      dataset.nameField,
      field("Subject id", { name: "subject", required: true, maxlength: 60 }),
      field("Session", { name: "session", type: "number", min: 1, placeholder: "By day" }),
    ),
    el(
      ".fields",
      field("Name, kept private", { name: "name" }),
      field("Consent form", { name: "reference", placeholder: "Where it is filed" }),
    ),
    tick("They consent to being recorded", { name: "consented", required: true }),
    tick("And to publication under a pseudonym", { name: "publish" }),
    el(
      ".fields",
      choice("Hair", { name: "hair" }, HAIR),
      choice("Earrings", { name: "earrings" }, YES_OR_NO),
      choice("Spectacles", { name: "spectacles" }, YES_OR_NO),
    ),
    el(
      ".fields",
      field("Room, °C", { name: "room_celsius", type: "number", step: "any", min: -40, max: 60 }),
      field("Remarks", { name: "remarks" }),
    ),
  ];
  return panel(
    "Subject and consent",
    problem,
    form(start, fields, el("button.primary", "Frame and focus")),
  );
}
