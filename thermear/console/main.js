// Signs in, and shows the page that the address names.

import { el, fill } from "./dom.js";
import { cameraPage } from "./pages/camera/page.js";
import { checkpointPage } from "./pages/checkpoint/page.js";
import { eventsPage } from "./pages/events/page.js";
import { peoplePage } from "./pages/people/page.js";
import { rigPage } from "./pages/rig/page.js";
import { signInPage } from "./pages/sign-in.js";
import { session, signInFromLink } from "./session.js";
import { Shell } from "./shell.js";
import { successive } from "./timing.js";

// A page is a function of a signal, which aborts when it is left, and of the rest of its address.
const PAGES = [
  { route: "checkpoint", title: "Checkpoint", icon: "ear", open: checkpointPage },
  { route: "people", title: "People", icon: "people", open: peoplePage },
  { route: "rig", title: "Rig", icon: "dial", open: rigPage, forAdmins: true },
  { route: "camera", title: "Camera", icon: "camera", open: cameraPage },
  { route: "events", title: "Events", icon: "list", open: eventsPage },
];

const nextSession = successive();
const nextPage = successive();
let shell;

function start(reason) {
  const signal = nextSession();
  leavePage();
  session.status = null;
  if (!session.token) return fill(document.body, signInPage(reason));
  shell = new Shell(signal, (endsOutage) => {
    const hasFailed = endsOutage && shell.main.querySelector(".empty.bad");
    if (hasFailed || !shell.main.firstChild) showPage();
  });
  fill(document.body, shell.elements);
}

function showPage() {
  const [, route, ...rest] = location.hash.split("/");
  const pages = PAGES.filter((page) => session.isAdmin || !page.forAdmins);
  const page = pages.find((each) => each.route === route) ?? pages[0];
  document.title = `${page.title} · Thermear`;
  shell.showLinks(pages, page);
  fill(
    shell.main,
    el("h1.unseen", page.title),
    page.open(leavePage(), ...rest.map(decodeURIComponent)),
  );
}

function leavePage() {
  document.querySelectorAll("dialog").forEach((dialog) => dialog.close());
  return nextPage();
}

addEventListener("session", (event) => start(event.detail));
addEventListener("hashchange", () => {
  if (signInFromLink() || !session.status) return;
  showPage();
  shell.main.focus({ preventScroll: true });
  scrollTo(0, 0);
});
if (!signInFromLink()) start();
