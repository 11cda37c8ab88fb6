// What is noted with a take.

import { el } from "../../dom.js";
import { choice, field } from "../../parts/forms.js";
import { number } from "../../typed.js";

const YES_OR_NO = { "": "–", true: "Yes", false: "No" };
const HAIR = {
  "": "–",
  none: "None",
  short: "Short",
  long: "Long",
  tied: "Tied",
  covered: "Covered",
};

export function notesFields(notes = {}) {
  return [
    el(
      ".fields",
      choice("Hair", { name: "hair" }, HAIR, notes.hair),
      choice("Earrings", { name: "earrings" }, YES_OR_NO, notes.earrings),
      choice("Spectacles", { name: "spectacles" }, YES_OR_NO, notes.spectacles),
    ),
    el(
      ".fields",
      field("Room, °C", { name: "room_celsius", inputmode: "decimal", value: notes.room_celsius }),
      field("Remarks", { name: "remarks", value: notes.remarks }),
    ),
  ];
}

export function notesOf({ room_celsius, remarks, ...choices }) {
  return {
    ...Object.fromEntries(Object.entries(choices).map(([key, value]) => [key, value || null])),
    room_celsius: room_celsius.trim() ? number(room_celsius, "Room") : null,
    remarks,
  };
}
