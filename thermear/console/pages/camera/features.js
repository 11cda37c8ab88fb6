// A GenICam camera's features.

import { get, path, send } from "../../api.js";
import { el } from "../../dom.js";
import { askAndDo } from "../../parts/dialogs.js";
import { button, choice, field } from "../../parts/forms.js";
import { Loaded } from "../../parts/loaded.js";
import { empty, panel, table } from "../../parts/panels.js";
import { isAdmin, state } from "../../state.js";

const UNLIMITED = 1e15;

export function featuresPanel(signal) {
  const label = "Find a feature";
  const search = el("input", { type: "search", placeholder: label, "aria-label": label });
  const features = new Loaded(
    signal,
    ["camera"],
    (loading) => get("camera/features", { signal: loading }),
    (all) => {
      search.hidden = !all.length;
      if (!all.length) return none();
      const list = table(["Feature", "Value", "Takes", ""], all.map(cells));
      search.oninput = () => narrow(list, search.value);
      narrow(list, search.value);
      return list;
    },
    ".features",
  );
  return panel(["Features", search], features.element);
}

function none() {
  return state.status.origin === "device"
    ? empty("camera", "Waiting for the camera", "Its features are read once it is open.")
    : empty("camera", "No features", "Only a GenICam camera has them.");
}

function narrow(list, text) {
  for (const row of list.querySelectorAll("tbody tr"))
    row.hidden = !row.firstChild.textContent.toLowerCase().includes(text.trim().toLowerCase());
}

function cells(feature) {
  const { name, kind, value, unit, writable } = feature;
  const shown = typeof value === "number" ? Number(value.toPrecision(10)) : value;
  const verb = [kind === "command" ? "Run" : "Set", el("span.unseen", ` ${name}`)];
  return [
    name,
    value !== null && `${shown} ${unit}`,
    el("small", writable ? allowed(feature) : "read only"),
    writable && isAdmin() && button(verb, () => askToChange(feature)),
  ];
}

function allowed({ kind, limits, choices }) {
  return limits?.every((limit) => Math.abs(limit ?? Infinity) < UNLIMITED)
    ? limits.join(" to ")
    : choices.join(", ") || kind;
}

function askToChange(feature) {
  const { name, kind, value, choices } = feature;
  const options = Object.fromEntries(
    (kind === "boolean" ? ["true", "false"] : choices).map((each) => [each, each]),
  );
  const input = Object.keys(options).length
    ? choice("Value", { name: "value" }, options, String(value))
    : field(`Value (${allowed(feature)})`, { name: "value", value });
  return askAndDo(
    {
      title: name,
      verb: kind === "command" ? "Run" : "Set",
      submit: (values) => send("PUT", path`camera/features/${name}`, values),
    },
    kind !== "command" && input,
    el(
      "p",
      "The checkpoint stops while the camera is reopened. A new window, exposure or gain needs its own calibration.",
    ),
  );
}
