// Enrolment from image files.

import { send } from "../../api.js";
import { el } from "../../dom.js";
import { askAndDo } from "../../parts/dialogs.js";
import { field, tick, toast } from "../../parts/forms.js";
import { counted } from "../../words.js";
import { enrolmentFields } from "./naming.js";

const DOUBTED = 409;

export async function enrolFromImages(person, onEnrolled) {
  const images = field("Images, each with one ear in view", {
    type: "file",
    multiple: true,
    required: true,
  });
  const overrule = tick("I am sure: enrol despite the doubt", { name: "force" });
  overrule.hidden = true;
  let enrolment;
  const submit = async (values) => {
    const body = new FormData();
    for (const [key, value] of Object.entries(values)) if (value) body.append(key, value);
    for (const file of images.querySelector("input").files) body.append("files", file);
    enrolment = await send("POST", "people", body).catch((error) => {
      overrule.hidden &&= error.status !== DOUBTED;
      throw error;
    });
  };
  if (
    !(await askAndDo(
      { title: "Enrol from images", verb: "Enrol", submit },
      enrolmentFields(person),
      images,
      overrule,
    ))
  )
    return;
  const { skipped } = enrolment;
  if (skipped.length)
    toast(
      "warn",
      `Enrolled, without ${counted(skipped.length, "image")}.`,
      skipped.slice(0, 5).map((why) => el("p", why)),
    );
  else toast("good", "Enrolled.");
  await onEnrolled(enrolment.person.id);
}
