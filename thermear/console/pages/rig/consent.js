// What a subject has agreed to, and taking it all back.

import { path, send } from "../../api.js";
import { el } from "../../dom.js";
import { askAndDo, openDialog } from "../../parts/dialogs.js";
import { button, field, tick } from "../../parts/forms.js";
import { name } from "../../parts/panels.js";
import { counted } from "../../words.js";

export function consentFields(consent = {}) {
  return el(
    ".fields",
    field("Name, kept private", { name: "name", value: consent.name }),
    field("Consent form", {
      name: "reference",
      value: consent.reference,
      placeholder: "Where it is filed",
    }),
  );
}

export function consentButton(dataset, subject, consent) {
  const submit = ({ publish, ...rest }) =>
    send("PATCH", path`datasets/${dataset}/subjects/${subject}/consent`, {
      ...rest,
      publish: Boolean(publish),
    });
  const edit = () =>
    askAndDo(
      { title: `Consent of ${subject}`, verb: "Save", submit },
      consentFields(consent),
      tick("They consent to publication under a pseudonym", {
        name: "publish",
        checked: consent.publish,
      }),
      el("p", "This answer holds for all of their takes."),
    );
  const answer = consent.publish ? "Agreed" : consent.answered ? "Refused" : "Not asked";
  return button([answer, el("span.unseen", `: change the consent of ${subject}`)], edit, "link");
}

export function withdrawButton(dataset, subject) {
  const withdraw = async () => {
    let gone;
    const submit = async () =>
      (gone = await send("DELETE", path`datasets/${dataset}/subjects/${subject}`));
    await askAndDo(
      { title: "Withdraw this subject?", verb: "Withdraw for good", style: "danger", submit },
      el("p", "Every recording and crop of ", name(subject), " goes. This cannot be undone."),
    );
    if (gone) tellWhatRemains(gone);
  };
  return button(["Withdraw", el("span.unseen", ` ${subject}`)], withdraw, "quiet");
}

function tellWhatRemains({ takes, models, unknown_models, exports, enrolled, lookalikes }) {
  const remains = [
    ...models.map((model) => `Trained on them, so train it again: ${model}`),
    ...unknown_models.map((model) => `Does not say whom it was trained on: ${model}`),
    ...Object.entries(exports).map(([out, alias]) => `Exported as ${alias} to ${out}.`),
    ...lookalikes.map((take) => `May show them under another id: ${take}`),
    ...enrolled.map((person) => `May be enrolled as ${person}. Erase them under People.`),
  ];
  const dialog = openDialog(
    "Withdrawn",
    el(
      ".stack",
      el("p", `${counted(takes, "take")} deleted.`),
      remains.map((text) => el("p", text)),
      el(
        ".actions",
        button("Close", () => dialog.close(), "primary"),
      ),
    ),
  );
}
