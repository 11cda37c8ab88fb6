// Signs in, and shows the page that the address names.

import { link, segments } from "./address.js";
import { connect } from "./connection.js";
import { el, fill } from "./dom.js";
import { onJobEnd } from "./jobs.js";
import { cameraPage } from "./pages/camera/page.js";
import { checkpointPage } from "./pages/checkpoint/page.js";
import { eventsPage } from "./pages/events/page.js";
import { gatePage } from "./pages/gate/page.js";
import { peoplePage } from "./pages/people/page.js";
import { reportPage } from "./pages/report/page.js";
import { rigPage } from "./pages/rig/page.js";
import { signInPage } from "./pages/sign-in.js";
import { toast } from "./parts/forms.js";
import { JOBS } from "./parts/job-bar.js";
import { empty } from "./parts/panels.js";
import { signInFromLink, token } from "./session.js";
import { Shell } from "./shell.js";
import { isAdmin, state, update, whenLive } from "./state.js";
import { successive } from "./timing.js";

// A page is a function of a signal, which aborts when it is left, and of the rest of its address.
const PAGES = [
  { route: "checkpoint", title: "Checkpoint", icon: "ear", open: checkpointPage },
  { route: "people", title: "People", icon: "people", open: peoplePage },
  { route: "events", title: "Events", icon: "list", open: eventsPage },
  { route: "report", title: "Report", icon: "chart", open: reportPage },
  { route: "rig", title: "Rig", icon: "dial", open: rigPage, forAdmins: true },
  { route: "camera", title: "Camera", icon: "camera", open: cameraPage },
  { route: "gate", title: "Gate", icon: "door", open: gatePage },
];
const NOT_FOUND = { title: "Not found", open: notFoundPage };

const nextSession = successive();
const nextPage = successive();
let shell;
let page;

async function start(reason) {
  const signal = nextSession();
  leavePage();
  update({ link: "connecting", status: null, jobs: [], passage: null, replayed: [] });
  if (!token()) return fill(document.body, signInPage(reason));
  shell = new Shell(signal);
  fill(document.body, shell.elements);
  connect(signal);
  await whenLive();
  if (signal.aborted) return;
  onJobEnd(signal, Object.keys(JOBS), tellOfJobElsewhere);
  showPage();
}

function showPage() {
  const [route, ...rest] = segments() ?? ["?"];
  const pages = PAGES.filter((each) => isAdmin() || !each.forAdmins);
  page = route ? (pages.find((each) => each.route === route) ?? NOT_FOUND) : pages[0];
  document.title = `${page.title} · Thermear`;
  shell.showLinks(pages, page);
  fill(shell.main, el("h1.unseen", page.title), page.open(leavePage(), ...rest));
}

function leavePage() {
  const signal = nextPage();
  document.querySelectorAll("dialog").forEach((dialog) => dialog.close());
  return signal;
}

function notFoundPage() {
  const way = el("a", { href: link("checkpoint") }, "Go to the checkpoint");
  return el(".panel", empty("question", "There is no such page", way));
}

/** A job's own page tells of it in full. */
function tellOfJobElsewhere({ kind, state: outcome, error }) {
  if (JOBS[kind].page === page.route) return;
  if (error) toast("bad", `The ${kind} failed. ${error}`);
  else toast("good", `The ${kind} is ${outcome}.`);
}

addEventListener("session", (event) => start(event.detail));
addEventListener("hashchange", () => {
  if (signInFromLink() || !state.status) return;
  showPage();
  shell.main.focus({ preventScroll: true });
  scrollTo(0, 0);
});
if (!signInFromLink()) start();
