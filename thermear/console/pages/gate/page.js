// The gate's working parts: their health, the outputs to doors, and the models in use.

import { get, path, send } from "../../api.js";
import { el, fill } from "../../dom.js";
import { askAndDo } from "../../parts/dialogs.js";
import { button } from "../../parts/forms.js";
import { Loaded } from "../../parts/loaded.js";
import { chip, empty, facts, name, notice, panel, table } from "../../parts/panels.js";
import { isAdmin, isLive, observe, state } from "../../state.js";
import { capital, dayAndTime, partName, whole } from "../../words.js";

const PARTS = ["camera", "recognition", "database", "log"];

export function gatePage(signal) {
  const status = (select, draw) => {
    const content = el(".stack");
    const unknown = el("p", "Not known until the server answers.");
    observe(
      signal,
      () => isLive() && select(state.status),
      (part) => fill(content, part ? draw(part) : unknown),
    );
    return content;
  };
  const health = ({ gate, require_badge, faults, events_waiting, damaged_files }) => ({
    gate,
    require_badge,
    faults,
    events_waiting,
    damaged_files,
  });
  return el(
    ".columns",
    panel("Health", status(health, drawHealth)),
    panel(
      "Outputs",
      status(({ outputs }) => outputs, drawOutputs),
    ),
    isAdmin() && panel("Models", models(signal)),
  );
}

const condition = (fault) =>
  fault ? [chip("bad", "Fault", "alert"), el("p", fault)] : chip("good", "Working", "check");

function drawHealth({ gate, require_badge, faults, events_waiting, damaged_files }) {
  return [
    facts({
      Gate: name(gate),
      "Asks for": require_badge ? "Badge and ear" : "The ear alone",
      "Events waiting": whole(events_waiting),
    }),
    table(
      ["Part", "Condition"],
      PARTS.map((part) => [partName(part), condition(faults[part])]),
    ),
    damaged_files.length > 0 &&
      notice("warn", `Damaged files were set aside: ${damaged_files.join(", ")}.`),
  ];
}

function drawOutputs(outputs) {
  const rows = Object.entries(outputs).map(([part, { fault, grants_sent, grants_missed }]) => [
    partName(part),
    condition(fault),
    whole(grants_sent),
    whole(grants_missed),
  ]);
  return rows.length
    ? table(["Output", "Condition", "Grants sent", "Missed"], rows)
    : empty("door", "No door is connected", "The settings can name a webhook, MQTT or OSDP.");
}

function models(signal) {
  const cells = ({ kind, id, saved_at, in_use }) => {
    const use = () =>
      askAndDo(
        {
          title: `Use this ${kind}?`,
          verb: "Use",
          submit: () => send("PUT", path`models/${kind}`, { id }),
        },
        el("p", "The gate changes over at once. Nobody needs to enrol again, and you can go back."),
      );
    return [
      capital(kind),
      el("code", id),
      saved_at && el("time", dayAndTime(saved_at)),
      in_use ? chip("good", "In use") : button(["Use", el("span.unseen", ` ${kind} ${id}`)], use),
    ];
  };
  return new Loaded(
    signal,
    ["models"],
    (loading) => get("models", { signal: loading }),
    (all) => table(["Kind", "Id", "Trained", ""], all.map(cells)),
  ).element;
}
