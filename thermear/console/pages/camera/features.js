// A GenICam camera's features.

import { get, path, send } from "../../api.js";
import { el, fill } from "../../dom.js";
import { askAndDo } from "../../parts/dialogs.js";
import { button, choice, field } from "../../parts/forms.js";
import { empty, failure, panel, table } from "../../parts/panels.js";
import { session } from "../../session.js";
import { repeat } from "../../timing.js";

const UNLIMITED = 1e15;

export function featuresPanel(signal) {
  const content = el(".features");
  const search = el("input", {
    type: "search",
    placeholder: "Find a feature",
    "aria-label": "Find a feature",
    hidden: true,
    oninput: show,
  });
  let [features, isCurrent] = [[], false];

  function show() {
    const wanted = features.filter(({ name }) =>
      name.toLowerCase().includes(search.value.trim().toLowerCase()),
    );
    const none = features.length
      ? empty("camera", "No feature matches")
      : empty("camera", "No features", "Only a GenICam camera has them.");
    search.hidden = !features.length;
    fill(
      content,
      wanted.length ? table(["Feature", "Value", "Takes", ""], wanted.map(cells)) : none,
    );
  }

  function cells(feature) {
    const { name, kind, value, unit, writable } = feature;
    const change = async () => (await askToChange(feature)) && (isCurrent = false);
    const shown = typeof value === "number" ? Number(value.toPrecision(10)) : value;
    const control =
      writable && session.isAdmin && button(kind === "command" ? "Run" : "Set", change);
    return [
      name,
      value !== null && `${shown} ${unit}`,
      el("small", writable ? allowed(feature) : "read only"),
      control,
    ];
  }

  // Reading them all takes the camera a while, so it is done once for each time that it opens.
  async function load() {
    isCurrent &&= !session.status.camera_fault;
    if (isCurrent) return;
    features = await get("camera/features", { signal });
    isCurrent = features.length > 0;
    show();
  }

  repeat(signal, 1500, load, (error) => fill(content, failure(error)));
  return panel(["Features", search], content);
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
