// The fields that choose a period.

import { period } from "../typed.js";
import { field } from "./forms.js";

export function periodFields(values) {
  const input = (label, name, type) =>
    field(label, { name, type, value: values[name], max: type === "date" && "9999-12-31" });
  return [
    input("From", "from", "date"),
    input("From, time", "from_time", "time"),
    input("Until", "to", "date"),
    input("Until, time", "to_time", "time"),
  ];
}

/** `since` and `until`, or else the `problem` with what was typed. */
export function tryPeriod(values) {
  try {
    return period(values);
  } catch (error) {
    return { problem: error.message };
  }
}
