// The fields that say who someone is.

import { el } from "../../dom.js";
import { field } from "../../parts/forms.js";
import { name } from "../../parts/panels.js";

export function namingFields(person) {
  return [
    field("Name", { name: "name", required: true, maxlength: 200, value: person?.name }),
    field("Badge, if they have one", { name: "badge", maxlength: 200, value: person?.badge }),
  ];
}

/** For a newcomer, or for more views of `person`. */
export function enrolmentFields(person) {
  if (!person) return namingFields();
  return [
    el("p", "More views of ", el("strong", name(person.name)), "."),
    el("input", { type: "hidden", name: "name", value: person.name }),
  ];
}
