// Enrolment from image files.

import { send } from "../../api.js";
import { el } from "../../dom.js";
import { askAndDo } from "../../parts/dialogs.js";
import { field, tick, toast } from "../../parts/forms.js";
import { counted } from "../../words.js";
import { enrolmentFields, showPerson } from "./naming.js";

const DOUBTED = 409;
const [MOST_FILES, MOST_MB] = [100, 32];

export function enrolFromImages(person) {
  const images = field("Images, each with one ear in view", {
    type: "file",
    multiple: true,
    required: true,
  });
  const overrule = tick("I am sure: enrol despite the doubt", { name: "force" });
  overrule.hidden = true;
  const submit = async (values, signal) => {
    const body = new FormData();
    for (const [key, value] of Object.entries(values)) if (value) body.append(key, value);
    for (const file of checked([...images.control.files])) body.append("files", file);
    const done = await send("POST", "people", body, { signal }).catch((error) => {
      overrule.hidden &&= error.status !== DOUBTED;
      throw error;
    });
    tell(done);
    showPerson(done.person.id);
  };
  const question = { title: "Enrol from images", verb: "Enrol", submit };
  return askAndDo(question, enrolmentFields(person), images, overrule);
}

function checked(files) {
  const megabytes = files.reduce((sum, { size }) => sum + size, 0) / 2 ** 20;
  if (files.length <= MOST_FILES && megabytes < MOST_MB) return files;
  throw new Error(
    `These are ${counted(files.length, "file")} of ${Math.ceil(megabytes)} MB. ` +
      `Send at most ${MOST_FILES} files and ${MOST_MB} MB at once, and add the rest afterwards.`,
  );
}

function tell({ skipped, warning }) {
  const remarks = [warning, ...skipped.slice(0, 5)].filter(Boolean).map((text) => el("p", text));
  const without = skipped.length ? `, without ${counted(skipped.length, "image")}` : "";
  toast(remarks.length ? "warn" : "good", `Enrolled${without}.`, remarks);
}
