// How far a dataset has come, by subject and session.

import { get, path } from "../../api.js";
import { el, fill } from "../../dom.js";
import { field } from "../../parts/forms.js";
import { chip, empty, failure, name, panel, table } from "../../parts/panels.js";
import { successive } from "../../timing.js";
import { counted, total } from "../../words.js";
import { DatasetWork } from "./dataset-work.js";

const KEY = "thermear-dataset";

export class DatasetPanel {
  #title = el("bdi");
  #content = el(".stack");
  #known = el("datalist", { id: "datasets" });
  #input;
  #work;
  #nextLoad;

  constructor(signal) {
    const value = localStorage.getItem(KEY) ?? "ears";
    this.nameField = field("Dataset", {
      value,
      list: "datasets",
      required: true,
      maxlength: 60,
      onchange: () => this.#load(),
    });
    this.#input = this.nameField.querySelector("input");
    this.#work = new DatasetWork(() => this.name, signal);
    this.#nextLoad = successive(signal);
    this.element = panel(
      [this.#title, this.#work.buttons],
      this.#work.element,
      this.#content,
      this.#known,
    );
    this.#load();
  }

  get name() {
    return this.#input.value.trim().normalize();
  }

  async #load() {
    const signal = this.#nextLoad();
    localStorage.setItem(KEY, this.name);
    fill(this.#title, `Dataset ${this.name}`);
    try {
      const names = await get("datasets", { signal });
      fill(
        this.#known,
        names.map((value) => el("option", { value })),
      );
      const takes = names.includes(this.name)
        ? await get(path`datasets/${this.name}/takes`, { signal })
        : [];
      this.#work.buttons.hidden = !takes.length;
      fill(
        this.#content,
        takes.length
          ? progress(this.name, takes)
          : empty("dial", "No takes yet", "The first take makes the dataset."),
      );
    } catch (error) {
      if (!signal.aborted) fill(this.#content, failure(error));
    }
  }
}

export function takeChip({ state, good }, text) {
  if (state === "undecided") return chip("info", `${text}undecided`, "question");
  if (state === "set aside") return chip("quiet", `${text}set aside`, "cross");
  return good
    ? chip("good", `${text}kept`, "check")
    : chip("warn", `${text}kept, incomplete`, "alert");
}

function progress(dataset, takes) {
  const distinct = (key) => [...new Set(takes.map((take) => take[key]))];
  const [subjects, sessions] = [distinct("subject"), distinct("session").sort((a, b) => a - b)];
  const kept = takes.filter(({ state }) => state === "kept");
  const link = (take) =>
    el(
      "a",
      { href: path`#/rig/${dataset}/${take.subject}/${take.number}` },
      takeChip(take, `Take ${take.number}: ${take.left} + ${take.right}, `),
    );
  const cell = (subject, session) =>
    el(
      ".actions.takes",
      takes.filter((take) => take.subject === subject && take.session === session).map(link),
    );
  const heading = (session) => {
    const complete = new Set(
      kept.filter((take) => take.good && take.session === session).map(({ subject }) => subject),
    );
    return `Session ${session}: ${complete.size} of ${subjects.length} complete`;
  };
  const tallies = [
    counted(subjects.length, "subject"),
    `${counted(total(kept.map(({ left, right }) => left + right)), "crop")} kept`,
    `${counted(total(takes.map(({ boxes }) => boxes)), "box", "boxes")} drawn`,
  ];
  return [
    el("p", tallies.join(" · ")),
    table(
      ["Subject", ...sessions.map(heading)],
      subjects.map((subject) => [
        name(subject),
        ...sessions.map((session) => cell(subject, session)),
      ]),
    ),
  ];
}
