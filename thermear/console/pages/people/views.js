// The views of one ear, each with its day. An admin can remove any of them.

import { send } from "../../api.js";
import { el } from "../../dom.js";
import { askAndDo } from "../../parts/dialogs.js";
import { earPicture, fetchPicture } from "../../parts/ears.js";
import { facts } from "../../parts/panels.js";
import { isAdmin } from "../../state.js";
import { capital, counted, dayAndTime, score, shortDay } from "../../words.js";

export function viewsOfEar(route, side, crops, signal) {
  const views = crops.filter((crop) => crop.side === side);
  const learnt = views.filter(({ source }) => source === "learnt").length;
  const tile = (view) => {
    const png = fetchPicture(`${route}/crops/${view.id}`, signal);
    const picture = () => earPicture(`A view of the ${side} ear`, png);
    const caption = el("small", view.added_at ? shortDay(view.added_at) : "–");
    const content = [picture(), caption, view.source === "learnt" && el("small", "learnt")];
    const onclick = () => askToRemove(route, view, picture());
    return isAdmin()
      ? el("button.crop", { "data-key": view.id, onclick }, content)
      : el(".crop", content);
  };
  const title = `${capital(side)} ear: ${counted(views.length, "view")}`;
  return [
    el("h3", learnt ? `${title}, ${learnt} learnt at the gate` : title),
    views.length > 0 && el(".views", { tabindex: !isAdmin() && 0 }, views.map(tile)),
  ];
}

function askToRemove(route, { id, source, added_at, quality }, picture) {
  const submit = () => send("DELETE", `${route}/crops/${id}`);
  const isLearnt = source === "learnt";
  return askAndDo(
    { title: "Remove this view?", verb: "Remove", style: "danger", submit },
    el(
      ".beside",
      picture,
      facts({
        From: isLearnt ? "A passage" : "An enrolment",
        Added: added_at && dayAndTime(added_at),
        Quality: score(quality),
      }),
    ),
    !isLearnt && el("p", "The views that passages added to this ear go with it."),
  );
}
