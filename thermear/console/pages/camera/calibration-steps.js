// What each step of a calibration is for, and what it must be told.

import { el } from "../../dom.js";
import { choice, field, tick } from "../../parts/forms.js";
import { number, numbers } from "../../typed.js";

const decimal = (label, name, value) =>
  field(label, { name, value, inputmode: "decimal", required: value !== undefined });
const trust = () => tick("Trust source, even if it looks uneven", { name: "trust_source" });
const source = () =>
  el(".fields", decimal("Emissivity", "emissivity", 1), decimal("Room, °C", "reflected", 22));
const box = (label, required) =>
  field(label, { name: "box", required, placeholder: "x, y, width, height" });
const LABELS = {
  points: "Surfaces",
  emissivity: "Emissivity",
  reflected: "Room",
  celsius: "Its °C",
};

export const STEPS = {
  flat: {
    title: "Flat field",
    purpose: "Fixed pattern and bad pixels",
    needs:
      "You need a uniform, matt surface. A second, warmer one also measures each pixel's gain.",
    fields: () => [
      choice("Surfaces", { name: "points" }, { 1: "One", 2: "Two: cool and warm" }),
      trust(),
    ],
    isDone: (calibration) => calibration.flat_field_points,
  },
  blackbody: {
    title: "Temperature scale",
    purpose: "Ties counts to °C",
    needs: "If the blackbody does not fill the view, drag a box within it on the picture.",
    fields: () => [
      field("Temperatures in °C", {
        name: "temperatures",
        value: "20 31 42",
        required: true,
      }),
      box("Box, if any"),
      source(),
      trust(),
    ],
    isDone: (calibration) => calibration.scale,
  },
  patch: {
    title: "Drift patch",
    needsFlatField: true,
    purpose: "Optional: cancels drift",
    needs: "Drag a box on the picture, within a steady source that stays in view.",
    fields: () => [box("Box", true), decimal("Its °C, if known", "celsius"), source()],
    isDone: (calibration) => calibration.patch,
  },
  check: {
    title: "Check",
    needsFlatField: true,
    purpose: "Pattern left, noise and error",
    needs: "You need a uniform surface. This changes nothing.",
    fields: () => [decimal("Its °C, if known", "celsius"), source(), trust()],
    isDone: () => false,
  },
};

export function requestOf(step, { temperatures, box, trust_source, ...others }) {
  const given = Object.entries(others).filter(([, text]) => text.trim());
  const corners = box?.trim() && box.trim().split(/[\s,;x×]+/);
  if (corners && !(corners.length === 4 && corners.every((each) => /^\d+$/.test(each))))
    throw new Error("A box is four whole numbers: x, y, width and height.");
  return {
    step,
    trust_source: Boolean(trust_source),
    ...Object.fromEntries(given.map(([name, text]) => [name, number(text, LABELS[name])])),
    ...(temperatures && { celsius: numbers(temperatures, "Temperatures") }),
    ...(corners && { box: corners.map(Number) }),
  };
}
