// The fields that say who someone is.

import { link, query } from "../../address.js";
import { path } from "../../api.js";
import { el } from "../../dom.js";
import { field } from "../../parts/forms.js";
import { name } from "../../parts/panels.js";

export function namingFields(person) {
  const text = (label, key, more) =>
    field(label, { name: key, maxlength: 200, value: person?.[key], ...more });
  return [
    text("Name", "name", { required: true }),
    text("Badge, if they have one", "badge"),
    text("How they consented", "consent", { placeholder: "Such as: signed form 12" }),
  ];
}

/** For a newcomer, or for more views of `person`, whatever their name has become since. */
export function enrolmentFields(person) {
  if (!person) return namingFields();
  return [
    el("p", "More views of ", el("strong", name(person.name)), "."),
    el("input", { type: "hidden", name: "person_id", value: person.id }),
  ];
}

export function showPerson(id) {
  location.hash = link(path`people/${id}`, query());
}
