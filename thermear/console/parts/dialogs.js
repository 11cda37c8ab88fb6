// Modal dialogs. The browser keeps the focus within them, and Escape closes them.

import { el } from "../dom.js";
import { button, form } from "./forms.js";

export function openDialog(title, ...content) {
  const dialog = el(
    "dialog",
    { "aria-label": title, onclose: () => dialog.remove() },
    el("h2", title),
    content,
  );
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * Resolves to whether `submit` was carried out. It gets the values, and a signal that Cancel aborts.
 * A `danger` starts with the focus on Cancel.
 */
export function askAndDo({ title, verb, style = "primary", submit = () => {} }, ...content) {
  const open = new AbortController();
  const act = async (values) => {
    await submit(values, open.signal);
    dialog.close("done");
  };
  const actions = el(
    ".actions",
    button("Cancel", () => dialog.close()),
    el(`button.${style}`, verb),
  );
  const dialog = openDialog(title, form(act, content, actions));
  return new Promise((resolve) =>
    dialog.addEventListener("close", () => {
      open.abort();
      resolve(dialog.returnValue === "done");
    }),
  );
}
