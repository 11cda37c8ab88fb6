// One person: their ears, and all that can be done about them.

import { download, get, path, send } from "../../api.js";
import { el } from "../../dom.js";
import { askAndDo } from "../../parts/dialogs.js";
import { earPicture, fetchPicture } from "../../parts/ears.js";
import { button, toast } from "../../parts/forms.js";
import { facts, name, notice, panel } from "../../parts/panels.js";
import { session } from "../../session.js";
import { capital, counted, dayAndTime } from "../../words.js";
import { enrolAtCamera } from "./live-enrolment.js";
import { namingFields } from "./naming.js";
import { enrolFromImages } from "./upload.js";

const VIEWS_SHOWN = 18;

/** `onChange` gets their id after each change, or null once they are erased. */
export async function personPanel(id, signal, onChange) {
  const route = path`people/${id}`;
  const [person, crops] = await Promise.all([
    get(route, { signal }),
    get(`${route}/crops`, { signal }),
  ]);
  const ear = (side) => {
    const views = crops.filter((crop) => crop.side === side);
    const picture = (crop) =>
      earPicture(`A view of the ${side} ear`, fetchPicture(`${route}/crops/${crop.id}`, signal));
    return [
      el("h3", `${capital(side)} ear: ${counted(views.length, "view")}`),
      views.length
        ? el(".views", views.slice(0, VIEWS_SHOWN).map(picture))
        : el("p", "They are not recognised from this side."),
    ];
  };
  return panel(
    [name(person.name), el("a", { href: path`#/events/${id}` }, "Their events")],
    person.suspended && notice("warn", "Suspended: the gate answers “unknown” to this person."),
    facts({ Badge: person.badge && name(person.badge), Enrolled: dayAndTime(person.enrolled_at) }),
    session.isAdmin && actions(person, route, onChange),
    ["left", "right"].map(ear),
    session.isAdmin &&
      el(
        ".actions",
        button("Add at the camera", () => enrolAtCamera(person, onChange)),
        button("Add images", () => enrolFromImages(person, onChange)),
      ),
  );
}

function actions(person, route, onChange) {
  const change = (values) => send("PATCH", route, values);
  const rename = async () => {
    if (
      await askAndDo(
        { title: "Name and badge", verb: "Save", submit: change },
        namingFields(person),
      )
    )
      await onChange(person.id);
  };
  const suspend = async () => {
    await change({ suspended: !person.suspended });
    await onChange(person.id);
  };
  const erase = async () => {
    const warning = el(
      "p",
      el("strong", name(person.name)),
      " will lose their name, ears and event pictures. This cannot be undone.",
    );
    const question = {
      title: "Erase this person?",
      verb: "Erase for good",
      style: "danger",
      submit: () => send("DELETE", route),
    };
    if (!(await askAndDo(question, warning))) return;
    toast("good", "Erased.");
    await onChange(null);
  };
  return el(
    ".actions",
    button("Rename", rename),
    button(person.suspended ? "Reinstate" : "Suspend", suspend),
    button("Export", () => download(`${route}/export`, `person-${person.id}.zip`)),
    button("Erase", erase, "danger"),
  );
}
