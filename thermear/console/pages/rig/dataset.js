// How far a dataset has come, by subject and session.

import { query, remember } from "../../address.js";
import { get, path } from "../../api.js";
import { el, fill, setText } from "../../dom.js";
import { field } from "../../parts/forms.js";
import { Loaded } from "../../parts/loaded.js";
import { chip, empty, name, panel, table } from "../../parts/panels.js";
import { counted, total } from "../../words.js";
import { consentButton, withdrawButton } from "./consent.js";
import { datasetButtons, datasetJob } from "./dataset-work.js";

const KEY = "thermear-dataset";

export class DatasetPanel {
  #title = el("bdi");
  #known = el("datalist", { id: "datasets" });
  #buttons = el("div");

  constructor(signal) {
    const change = () => {
      remember({ dataset: this.name });
      localStorage.setItem(KEY, this.name);
      takes.reload();
    };
    const value = query().dataset ?? localStorage.getItem(KEY) ?? "ears";
    const attributes = { value, list: "datasets", required: true, maxlength: 60 };
    this.nameField = field("Dataset", { ...attributes, onchange: change });
    const takes = new Loaded(
      signal,
      ["datasets"],
      (loading) => this.#load(this.name, loading),
      (found, drawing) => this.#draw(found, drawing),
    );
    this.element = panel([this.#title, this.#buttons], takes.element, this.#known);
  }

  get name() {
    return this.nameField.control.value.trim().normalize();
  }

  async #load(dataset, signal) {
    const names = await get("datasets", { signal });
    const list = (what) => (names.includes(dataset) ? get(what, { signal }) : []);
    const [takes, subjects] = await Promise.all([
      list(path`datasets/${dataset}/takes`),
      list(path`datasets/${dataset}/subjects`),
    ]);
    return { dataset, names, takes, subjects };
  }

  #draw({ dataset, names, takes, subjects }, signal) {
    setText(this.#title, `Dataset ${dataset}`);
    fill(
      this.#known,
      names.map((value) => el("option", { value })),
    );
    fill(this.#buttons, takes.length > 0 && datasetButtons(dataset));
    if (!takes.length) return empty("dial", "No takes yet", "The first take makes the dataset.");
    return [datasetJob(dataset, signal), progress(dataset, takes, subjects)];
  }
}

export function takeChip({ state, good, doubted }, text) {
  if (state === "set aside") return chip("quiet", `${text}set aside`, "cross");
  if (doubted) return chip("warn", `${text}${state}, doubted`, "question");
  if (state === "undecided") return chip("info", `${text}undecided`, "question");
  return good
    ? chip("good", `${text}kept`, "check")
    : chip("warn", `${text}kept, incomplete`, "alert");
}

function progress(dataset, takes, subjects) {
  const sessions = [...new Set(takes.map(({ session }) => session))].sort((a, b) => a - b);
  const kept = takes.filter(({ state }) => state === "kept");
  const bySubject = Map.groupBy(takes, ({ subject }) => subject);
  const link = (take) =>
    el(
      "a",
      { href: path`#/rig/${dataset}/${take.subject}/${take.number}` },
      takeChip(take, `Take ${take.number}: ${take.left} + ${take.right}, `),
    );
  const row = ({ subject, consent }) => [
    name(subject),
    ...sessions.map((session) =>
      el(
        ".actions.takes",
        (bySubject.get(subject) ?? []).filter((take) => take.session === session).map(link),
      ),
    ),
    consentButton(dataset, subject, consent),
    withdrawButton(dataset, subject),
  ];
  const heading = (session) => {
    const sound = kept.filter((take) => take.good && !take.doubted && take.session === session);
    const complete = new Set(sound.map(({ subject }) => subject));
    return `Session ${session}: ${complete.size} of ${subjects.length} complete`;
  };
  const tallies = [
    counted(subjects.length, "subject"),
    `${counted(total(kept.map(({ left, right }) => left + right)), "crop")} kept`,
    `${counted(total(takes.map(({ boxes }) => boxes)), "box", "boxes")} drawn`,
  ];
  return [
    el("p", tallies.join(" · ")),
    table(["Subject", ...sessions.map(heading), "Publication", ""], subjects.map(row)),
  ];
}
