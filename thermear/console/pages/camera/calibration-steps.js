// What each step of a calibration is for, and what it must be told.

import { el } from "../../dom.js";
import { choice, field, tick } from "../../parts/forms.js";

const number = (label, name, value) =>
  field(label, { name, value, type: "number", step: "any", required: value !== undefined });
const trust = () => tick("Trust source, even if it looks uneven", { name: "trust_source" });
const source = () =>
  el(".fields", number("Emissivity", "emissivity", 1), number("Room, °C", "reflected", 22));
const box = (label, required) =>
  field(label, {
    name: "box",
    required,
    pattern: "\\d+(, *\\d+){3}",
    placeholder: "x,y,width,height",
  });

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
      field("Temperatures in °C, with spaces between", {
        name: "temperatures",
        value: "20 31 42",
        required: true,
        pattern: " *(-?\\d+([.,]\\d+)? *)+",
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
    fields: () => [box("Box", true), number("Its °C, if known", "celsius"), source()],
    isDone: (calibration) => calibration.patch,
  },
  check: {
    title: "Check",
    needsFlatField: true,
    purpose: "Pattern left, noise and error",
    needs: "You need a uniform surface. This changes nothing.",
    fields: () => [number("Its °C, if known", "celsius"), source(), trust()],
    isDone: () => false,
  },
};

export function requestOf(step, { temperatures, box, trust_source, ...numbers }) {
  const given = Object.entries(numbers).filter(([, text]) => text);
  return {
    step,
    trust_source: Boolean(trust_source),
    ...Object.fromEntries(given.map(([name, text]) => [name, Number(text)])),
    ...(temperatures && {
      celsius: temperatures.replaceAll(",", ".").trim().split(/ +/).map(Number),
    }),
    ...(box && { box: box.split(",").map(Number) }),
  };
}
