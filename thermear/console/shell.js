// What surrounds every page: the way to the others, and whether the gate is working.

import { get } from "./api.js";
import { el, fill } from "./dom.js";
import { runningJob, stopJob } from "./jobs.js";
import { askAndDo } from "./parts/dialogs.js";
import { button } from "./parts/forms.js";
import { icon } from "./parts/icons.js";
import { chip, name, notice } from "./parts/panels.js";
import { session, signOut } from "./session.js";
import { repeat } from "./timing.js";

const STATUS_MS = 500;

export class Shell {
  main = el("main", { tabindex: -1 });
  #links = el("nav", { "aria-label": "Pages" });
  #state = el(".state", { role: "status" });
  #warnings = el(".warnings");
  #showing;
  #isOffline = false;

  /** `onStatus` hears of each answer of the server, and whether it ends an outage. */
  constructor(signal, onStatus) {
    const brand = el(
      ".brand",
      el("img", { src: "console/icon.svg", alt: "" }),
      el("span", "Thermear"),
    );
    const bar = el(
      "header.bar",
      brand,
      this.#links,
      this.#state,
      button("Sign out", () => signOut(), "quiet"),
    );
    this.elements = [bar, this.#warnings, this.main];
    const refresh = async () => {
      session.status = await get("status", { signal });
      const endsOutage = this.#isOffline;
      this.#show(session.status);
      onStatus(endsOutage);
    };
    repeat(signal, STATUS_MS, refresh, (error) =>
      this.#show({ ...session.status, unreachable: error.message }),
    );
  }

  showLinks(pages, current) {
    const link = (page) =>
      el(
        "a",
        { href: `#/${page.route}`, "aria-current": page === current && "page" },
        icon(page.icon),
        page.title,
      );
    fill(this.#links, pages.map(link));
  }

  #show({ gate, caller, simulated, fault, activity, unreachable, database_fault, webhook_fault }) {
    this.#isOffline = Boolean(unreachable);
    const warnings = unreachable
      ? [unreachable]
      : [
          database_fault && `Database: ${database_fault}`,
          webhook_fault && `Webhook: ${webhook_fault}`,
        ];
    const health = healthOf(unreachable, fault, activity);
    const showing = JSON.stringify([gate, health, warnings]);
    if (showing === this.#showing) return;
    this.#showing = showing;
    fill(
      this.#state,
      el("span.gate", name(gate)),
      simulated && chip("quiet", "Simulated"),
      caller?.role === "read-only" && chip("quiet", "Read-only"),
      chip(...health),
      activity &&
        !unreachable &&
        session.isAdmin &&
        button("Resume", () => resume(activity), "quiet"),
    );
    fill(
      this.#warnings,
      warnings.map((text) => text && notice("bad", text)),
    );
  }
}

/** For work that was left running, perhaps in a tab that is closed. */
function resume(activity) {
  const submit = async () => {
    const job = await runningJob(["enrolment", "capture", "calibration"]);
    if (job) await stopJob(job);
  };
  const warning = el("p", `The camera is busy with ${activity}. Resuming stops that.`);
  return askAndDo({ title: "Resume the checkpoint?", verb: "Stop and resume", submit }, warning);
}

function healthOf(unreachable, fault, activity) {
  if (unreachable) return ["bad", "Offline", "alert"];
  if (activity) return ["warn", "Paused", "pause"];
  return fault ? ["bad", "Fault", "alert"] : ["good", "Watching", "check"];
}
