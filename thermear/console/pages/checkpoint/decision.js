// The decision, to be read across a room. It stands only while its person does.

import { send } from "../../api.js";
import { el, fill, refill } from "../../dom.js";
import { earPicture, enrolledPicture, eventPicture } from "../../parts/ears.js";
import { button, toastFailure } from "../../parts/forms.js";
import { icon } from "../../parts/icons.js";
import { facts, name } from "../../parts/panels.js";
import { isAdmin, isLive, observe, state } from "../../state.js";
import { successive } from "../../timing.js";
import { DECISIONS, DENIALS, capital, score, timeOfDay } from "../../words.js";

const playAgain = () => send("POST", "camera/replay");

export function decisionPanel(signal) {
  const [verdict, evidence] = [el(".verdict", { role: "status" }), el(".evidence")];
  const panel = el("section.decision", { "aria-label": "Decision" }, verdict, evidence);
  const nextDrawing = successive(signal);
  const shown = () => (isLive() && state.status.state === "watching" ? state.passage : null);

  observe(
    signal,
    () => [shown(), shown() ? wordsFor(shown()) : idleWords()],
    ([passage, { tone, sign, label, headline, detail, offersReplay }]) => {
      panel.className = `decision ${tone}`;
      refill(
        verdict,
        el(".label", icon(sign), label),
        el(".headline", name(headline)),
        el("p", detail, offersReplay && isAdmin() && button("Play it again", playAgain)),
      );
      fill(evidence, evidenceOf(passage, nextDrawing()));
      fit(verdict);
    },
  );
  const resizes = new ResizeObserver(() => fit(verdict));
  resizes.observe(panel);
  signal.addEventListener("abort", () => resizes.disconnect());
  // A short file is over before its link can be opened.
  if (state.status.state === "ended" && isAdmin()) playAgain().catch(toastFailure);
  return panel;
}

/** Shrinks the headline until all of it shows. */
function fit(verdict) {
  for (let scale = 1; scale > 0.2; scale *= 0.85) {
    verdict.style.setProperty("--scale", scale);
    if (verdict.scrollHeight <= verdict.clientHeight) return;
  }
}

function idleWords() {
  const words = (tone, sign, label, headline, detail) => ({ tone, sign, label, headline, detail });
  if (!isLive()) return words("quiet", "pause", "No connection", "Not known");
  const { state: now, activity, fault, require_badge } = state.status;
  if (now === "fault") return words("bad", "alert", "Fault", "Not checking", fault);
  if (now === "paused")
    return words(
      "quiet",
      "pause",
      "Paused",
      "Not checking",
      `The camera is busy with ${activity}.`,
    );
  if (now === "ended")
    return { ...words("quiet", "pause", "Ended", "The recording is over"), offersReplay: true };
  const ask = require_badge ? "Show a badge and an ear" : "Show an ear";
  return words("quiet", "ear", "Ready", ask, "Walk past with your side to the camera.");
}

function wordsFor({ decision, person, claimed, cause, detail, access, access_reason }) {
  const { tone, icon: sign, word } = DECISIONS[decision];
  const denial = DENIALS[access_reason];
  if (decision === "identified") {
    const words = { headline: person, detail: denial ?? `By ${access_reason}.` };
    if (access === "granted") return { tone, sign: "door", label: "Granted", ...words };
    const isReplay = access_reason === "file";
    return isReplay
      ? { tone: "info", sign, label: word, ...words }
      : { tone: "bad", sign: "cross", label: "Denied", ...words };
  }
  const noMatch = claimed ? "This is not the badge holder's ear." : "No enrolled ear matches.";
  const [headline, why] = {
    unknown: ["Not recognised", cause === "tie" ? "Two people match equally well." : noMatch],
    retry: [capital(denial && access_reason !== "file" ? "show an ear" : detail), ""],
    spoof: ["Not a living ear", "It lacks the warmth of one. Check this person."],
  }[decision];
  const label = decision === "unknown" && access_reason !== "file" ? "Denied" : word;
  return { tone, sign, label, headline, detail: denial ?? why };
}

function evidenceOf(passage, signal) {
  const enrolled = passage?.person_id && enrolledPicture(passage.person_id, passage.side, signal);
  return [
    el("figure", passage ? eventPicture(passage) : earPicture(), el("figcaption", "At the gate")),
    el("figure", earPicture("The enrolled ear", enrolled), el("figcaption", "Enrolled")),
    passage &&
      facts({
        Score: passage.score && `${score(passage.score)}, of ${score(passage.threshold)} needed`,
        Ear: passage.side && capital(passage.side),
        Liveness: capital(passage.liveness),
        Time: timeOfDay(passage.time),
      }),
  ];
}
