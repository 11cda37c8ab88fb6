// The decision, to be read across a room. A name goes as soon as it may no longer be true.

import { el, fill } from "../../dom.js";
import { earPicture, enrolledPicture, eventPicture } from "../../parts/ears.js";
import { icon } from "../../parts/icons.js";
import { facts, name } from "../../parts/panels.js";
import { DECISIONS, capital, score, timeOfDay } from "../../words.js";

const SHOWN_MS = 5000;
const ABSENCE_MS = 500;
const LONG_HEADLINE = 18;
const WHY_UNKNOWN = {
  tie: "Two enrolled people match equally well.",
  suspended: "This person is suspended.",
};

export class DecisionPanel {
  #verdict = el(".verdict", { role: "status" });
  #evidence = el(".evidence");
  #signal;
  #video = { live: false, ears: [] };
  #passage = null;
  #decidedMs = 0;
  #earSeenMs = 0;
  #showing;

  constructor(signal) {
    this.#signal = signal;
    this.element = el(
      "section.decision",
      { "aria-label": "Decision" },
      this.#verdict,
      this.#evidence,
    );
    this.#update();
  }

  follow(video) {
    const nowMs = performance.now();
    // An ear after an absence may be someone else's.
    const isNewcomer =
      video.ears.length && nowMs - Math.max(this.#earSeenMs, this.#decidedMs) > ABSENCE_MS;
    if (isNewcomer || nowMs - this.#decidedMs > SHOWN_MS) this.#passage = null;
    if (video.ears.length) this.#earSeenMs = nowMs;
    this.#video = video;
    this.#update();
  }

  show(passage) {
    [this.#passage, this.#decidedMs] = [passage, performance.now()];
    this.#update();
  }

  forget() {
    this.#passage = null;
    this.#update();
  }

  #update() {
    const { live, fault, activity } = this.#video;
    if (!live || fault || activity) this.#passage = null;
    const words = this.#passage ? wordsFor(this.#passage) : this.#idleWords();
    const showing = this.#passage?.id ?? words.join();
    if (showing === this.#showing) return;
    this.#showing = showing;
    const [tone, iconName, label, headline, detail] = words;
    this.element.className = `decision ${tone}`;
    fill(
      this.#verdict,
      el(".label", icon(iconName), label),
      el(headline.length > LONG_HEADLINE ? ".headline.long" : ".headline", name(headline)),
      el("p", detail),
    );
    fill(this.#evidence, evidenceOf(this.#passage, this.#signal));
  }

  #idleWords() {
    const { live, fault, activity } = this.#video;
    if (activity)
      return ["quiet", "pause", "Paused", "Not checking", `The camera is busy with ${activity}.`];
    if (fault)
      return ["bad", "alert", "Fault", "Not checking", live ? fault : "Nobody can be identified."];
    if (!live) return ["quiet", "pause", "No picture", "Not checking", ""];
    if (performance.now() - this.#earSeenMs < ABSENCE_MS)
      return ["quiet", "ear", "Ear in view", "Looking…", ""];
    return ["quiet", "ear", "Ready", "Show an ear", "Walk past with your side to the camera."];
  }
}

function wordsFor({ decision, person, claimed, detail }) {
  const { tone, icon: iconName, word } = DECISIONS[decision];
  const [headline, more] = {
    identified: [person, claimed ? "The claim is confirmed." : ""],
    unknown: [
      "Not recognised",
      WHY_UNKNOWN[detail] ??
        (claimed ? "This is not the claimed person's ear." : "No enrolled ear matches."),
    ],
    retry: [capital(detail ?? "show an ear"), ""],
    spoof: ["Not a living ear", "It lacks the warmth of one. Check this person."],
  }[decision];
  return [tone, iconName, word, headline, more];
}

function evidenceOf(passage, signal) {
  const enrolled = passage?.person_id && enrolledPicture(passage.person_id, passage.side, signal);
  return [
    el("figure", passage ? eventPicture(passage) : earPicture(), el("figcaption", "At the gate")),
    el("figure", earPicture("The enrolled ear", enrolled), el("figcaption", "Enrolled")),
    passage &&
      facts({
        Score: score(passage.score),
        Ear: capital(passage.side),
        Liveness: capital(passage.liveness),
        Time: timeOfDay(passage.time),
      }),
  ];
}
