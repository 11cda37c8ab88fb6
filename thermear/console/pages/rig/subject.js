// Who sits in the chair, and what they have agreed to.

import { path } from "../../api.js";
import { el } from "../../dom.js";
import { startJob } from "../../jobs.js";
import { field, form, tick } from "../../parts/forms.js";
import { panel } from "../../parts/panels.js";
import { consentFields } from "./consent.js";
import { notesFields, notesOf } from "./notes.js";

export function subjectPanel(dataset) {
  const start = ({ subject, session, name, reference, consented, publish, ...notes }) =>
    startJob(path`datasets/${dataset.name}/takes`, {
      subject,
      session: session || null,
      consented: Boolean(consented),
      consent: { name, reference, publish: Boolean(publish) },
      notes: notesOf(notes),
    });
  const fields = [
    el(
      ".fields",
      dataset.nameField,
      field("Subject id", { name: "subject", required: true, maxlength: 60 }),
      field("Session", { name: "session", type: "number", min: 1, placeholder: "By day" }),
    ),
    consentFields(),
    tick("They consent to being recorded", { name: "consented", required: true }),
    tick("And to publication under a pseudonym", { name: "publish" }),
    notesFields(),
  ];
  const checked = (values) => {
    // A browser would take these for steps in the address.
    if (!/[^.]/.test(dataset.name) || /[/\\]/.test(dataset.name))
      throw new Error("A dataset's name has letters or digits, and no slash.");
    return start(values);
  };
  return panel(
    "Subject and consent",
    form(checked, fields, el("button.primary", "Frame and focus")),
  );
}
