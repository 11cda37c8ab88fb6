// Everyone who is enrolled, a page at a time, beside the one who is chosen.

import { request } from "../../api.js";
import { el, fill } from "../../dom.js";
import { button } from "../../parts/forms.js";
import { Pager } from "../../parts/pager.js";
import { chip, empty, failure, name, panel, table } from "../../parts/panels.js";
import { session } from "../../session.js";
import { successive } from "../../timing.js";
import { day, whole } from "../../words.js";
import { enrolAtCamera } from "./live-enrolment.js";
import { personPanel } from "./person.js";
import { enrolFromImages } from "./upload.js";

const PAGE = 25;

export function peoplePage(signal, chosenId) {
  const [nextLoad, nextPerson] = [successive(signal), successive(signal)];
  const [results, chosen] = [el(".people"), el(".chosen", { tabindex: -1 })];
  const label = "Search by name or badge";
  const search = el("input", {
    type: "search",
    maxlength: 200,
    placeholder: label,
    "aria-label": label,
    oninput: () => load(0),
  });
  const pager = new Pager("Previous", "Next", (step) => load(offset + step * PAGE));
  let offset = 0;

  async function load(from) {
    const loading = nextLoad();
    try {
      const response = await request("people", {
        query: { search: search.value, offset: from, limit: PAGE },
        signal: loading,
      });
      const [people, count] = [
        await response.json(),
        Number(response.headers.get("X-Total-Count")),
      ];
      if (from && !people.length) return load(from - PAGE);
      offset = from;
      const nobody = search.value
        ? empty("people", "Nobody matches", "Try part of a name, or a whole badge.")
        : empty(
            "people",
            "Nobody is enrolled yet",
            "Until someone is, everyone at the gate is unknown.",
          );
      fill(
        results,
        count ? table(["Name", "Badge", "Left", "Right", "Enrolled"], people.map(cells)) : nobody,
      );
      pager.show(
        count && `${whole(from + 1)} to ${whole(from + people.length)} of ${whole(count)}`,
        from,
        from + PAGE < count,
      );
    } catch (error) {
      if (!loading.aborted) fill(results, failure(error));
    }
  }

  function cells(person) {
    const open = async () => {
      await choose(person.id);
      chosen.focus();
    };
    const link = el(
      "button.link",
      { "data-id": person.id, "aria-current": person.id === chosenId && "true", onclick: open },
      name(person.name),
    );
    return [
      [link, person.suspended && chip("warn", "Suspended", "pause")],
      name(person.badge),
      person.left,
      person.right,
      el("time", day(person.enrolled_at)),
    ];
  }

  async function choose(id) {
    const showing = nextPerson();
    chosenId = id;
    for (const link of results.querySelectorAll(".link"))
      link.ariaCurrent = link.dataset.id === id ? "true" : null;
    try {
      const nobody = () =>
        el(".panel", empty("ear", "Nobody is chosen", "Choose a name to see their ears."));
      fill(chosen, id ? await personPanel(id, showing, changed) : nobody());
    } catch (error) {
      if (!showing.aborted) fill(chosen, el(".panel", failure(error)));
    }
  }

  async function changed(id) {
    await Promise.all([choose(id), load(offset)]);
    if (id) chosen.focus();
  }

  load(0);
  choose(chosenId);
  const enrolling = session.isAdmin && [
    button("Upload images", () => enrolFromImages(null, changed)),
    button("Enrol at the camera", () => enrolAtCamera(null, changed), "primary"),
  ];
  return el(".split", panel(["People", enrolling], search, results, pager.element), chosen);
}
