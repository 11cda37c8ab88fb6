// Builds elements. Strings only ever become text nodes, so no name can be taken for markup.

const SVG = "http://www.w3.org/2000/svg";

/** `el("a.chip", { href, onclick }, "text", child)`. Attributes are optional; false is left out. */
export function el(selector, ...content) {
  const [tag, ...classes] = selector.split(".");
  return build(document.createElement(tag || "div"), classes, content);
}

export function svg(selector, ...content) {
  const [tag, ...classes] = selector.split(".");
  return build(document.createElementNS(SVG, tag), classes, content);
}

export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter((child) => child || child === 0));
  return element;
}

/** As `fill`, but the keyboard's focus passes to the control that takes the focused one's place. */
export function refill(element, ...children) {
  if (
    children.flat().length === 1 &&
    element.childNodes.length === 1 &&
    children.flat()[0] === element.firstChild
  )
    return element;
  const focused = element.contains(document.activeElement) && document.activeElement;
  fill(element, children);
  if (!focused || document.activeElement === focused) return element;
  const key = ({ dataset, textContent }) => dataset.key ?? textContent;
  const controls = [...element.querySelectorAll(focused.localName)];
  const heir = controls.find((control) => key(control) === key(focused)) ?? element;
  if (heir === element) element.tabIndex = -1;
  heir.focus({ preventScroll: true });
  return element;
}

/** Leaves equal text alone, or a screen reader would read it out again. */
export function setText(element, text) {
  if (element.textContent !== String(text ?? "")) element.textContent = text;
}

/** A message, with the commands that it names set as code. */
export function prose(message) {
  return message
    .split(/`(thermear [^`]+)`/)
    .map((part, index) => (index % 2 ? el("code", part) : part));
}

function build(element, classes, content) {
  element.classList.add(...classes);
  const attributes = content[0]?.constructor === Object ? content.shift() : {};
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value !== false && value != null)
      element.setAttribute(name, value === true ? "" : value);
  }
  return fill(element, content);
}
