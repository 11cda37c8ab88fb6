// What surrounds every page: the way to the others, whether the gate works, and the running jobs.

import { link } from "./address.js";
import { el, fill } from "./dom.js";
import { button } from "./parts/forms.js";
import { icon } from "./parts/icons.js";
import { jobBar } from "./parts/job-bar.js";
import { chip, name, notice } from "./parts/panels.js";
import { signOut } from "./session.js";
import { isLive, observe, state } from "./state.js";
import { LINKS, partName } from "./words.js";

const TEMPORARY = "This is a demonstration. All that you save here is deleted when it stops.";

export class Shell {
  main = el("main", { tabindex: -1 });
  #links = el("nav", { "aria-label": "Pages" });

  constructor(signal) {
    const brand = el(
      ".brand",
      el("img", { src: "console/icon.svg", alt: "" }),
      el("span", "Thermear"),
    );
    const [health, notices] = [el(".state", { role: "status" }), el(".warnings")];
    const leave = button("Sign out", () => signOut(), "quiet");
    const bar = el(".bar", brand, this.#links, health, leave);
    this.elements = [el("header.top", bar, notices, jobBar(signal)), this.main];
    observe(
      signal,
      () => [state.status?.gate, ...chips()],
      ([gate, ...words]) =>
        fill(
          health,
          el("span.gate", name(gate)),
          words.map((each) => chip(...each)),
        ),
    );
    observe(signal, warnings, (each) =>
      fill(
        notices,
        each.map((words) => notice(...words)),
      ),
    );
  }

  showLinks(pages, current) {
    const item = (page) =>
      el(
        "a",
        { href: link(page.route), "aria-current": page === current && "page" },
        icon(page.icon),
        page.title,
      );
    fill(this.#links, pages.map(item));
  }
}

function chips() {
  const { simulated, caller } = state.status ?? {};
  return [
    simulated && ["quiet", "Simulated"],
    caller?.role === "read-only" && ["quiet", "Read-only"],
    health(),
  ].filter(Boolean);
}

function health() {
  if (!isLive()) return [LINKS[state.link].tone, LINKS[state.link].word, "alert"];
  const { state: now, faults, origin } = state.status;
  if (now === "paused") return ["warn", "Paused", "pause"];
  if (now === "ended") return ["quiet", "Ended", "pause"];
  if (Object.keys(faults).length) return ["bad", "Fault", "alert"];
  return origin === "file" ? ["info", "Replaying", "retry"] : ["good", "Watching", "check"];
}

function warnings() {
  if (state.link === "connecting") return [];
  if (!isLive()) return [["warn", `${LINKS[state.link].detail} This page may be out of date.`]];
  const { faults, temporary } = state.status;
  const parts = Object.entries(faults).map(([part, fault]) => [
    "bad",
    `${partName(part)}: ${fault}`,
  ]);
  return temporary ? [...parts, ["info", TEMPORARY]] : parts;
}
