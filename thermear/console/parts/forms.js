// Fields, and buttons that show while they work and say why they failed.

import { el, fill } from "../dom.js";
import { notice, toneOf } from "./panels.js";

const TOAST_MS = { good: 4000, warn: 12_000, bad: 12_000 };

export function field(label, attributes) {
  return el("label.field", el("span", label), el("input", { autocomplete: "off", ...attributes }));
}

/** `options` maps each value to its words. */
export function choice(label, attributes, options, chosen) {
  const items = Object.entries(options).map(([value, text]) =>
    el("option", { value, selected: value === String(chosen ?? "") }, text),
  );
  return el(
    "label.field",
    el("span", label),
    el("select", { "aria-label": label, ...attributes }, items),
  );
}

export function tick(label, attributes) {
  return el("label.tick", el("input", { type: "checkbox", ...attributes }), el("span", label));
}

/** `submit` gets the values by name, and the form. What it throws is shown in the form. */
export function form(submit, ...content) {
  const problem = el(".problem");
  const element = el("form", content, problem);
  element.addEventListener("submit", (event) => {
    event.preventDefault();
    fill(problem);
    const work = () => submit(Object.fromEntries(new FormData(element)), element);
    whileBusy(element, work, (error) => showFailure(element, error));
  });
  return element;
}

/** In the form, which keeps all that was typed. */
export function showFailure(element, error) {
  if (error.name !== "AbortError")
    fill(element.querySelector(".problem"), notice(toneOf(error), error.message));
}

export function button(label, action, style = "plain") {
  const element = el(`button.${style}`, { type: "button" }, label);
  element.addEventListener("click", () => whileBusy(element, action, toastFailure));
  return element;
}

export function toast(tone, ...content) {
  const message = el(
    ".toast",
    { popover: "manual", onclick: () => message.remove() },
    notice(tone, content),
  );
  document.querySelector(".toast")?.remove();
  document.body.append(message);
  message.showPopover?.(); // above any dialog
  setTimeout(() => message.remove(), TOAST_MS[tone]);
}

export function toastFailure(error) {
  if (error.name !== "AbortError") toast(toneOf(error), error.message);
}

// Disabling would take the keyboard's focus away.
async function whileBusy(element, work, onFailure) {
  if (element.ariaBusy === "true") return;
  element.ariaBusy = "true";
  try {
    await work();
  } catch (error) {
    onFailure(error);
  } finally {
    element.ariaBusy = null;
  }
}
