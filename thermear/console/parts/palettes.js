// Colours for grey pictures. The choice is this browser's, so the server sends everyone the same.

import { state } from "../state.js";

const KEY = "thermear-palette";

export const PALETTES = {
  Iron: ["#04030f", "#2a0b5c", "#721a6e", "#b93556", "#ec6824", "#fbb61a", "#fdf3b0", "#ffffff"],
  "White hot": ["#000000", "#ffffff"],
  "Black hot": ["#ffffff", "#000000"],
  Rainbow: ["#10104a", "#2858e0", "#1fc8d8", "#58e050", "#f0e030", "#f47818", "#d01818", "#ffffff"],
};
const GREY = "White hot";
const tables = new Map();

export function chosenPalette() {
  const kept = localStorage.getItem(KEY);
  return kept in PALETTES ? kept : state.status?.band === "visible" ? GREY : "Iron";
}

export function choosePalette(name) {
  localStorage.setItem(KEY, name);
}

/** Recolours all that is drawn on a canvas. */
export function colourise(context) {
  const name = chosenPalette();
  if (name === GREY) return;
  if (!tables.has(name)) tables.set(name, tableOf(PALETTES[name]));
  const table = tables.get(name);
  const image = context.getImageData(0, 0, context.canvas.width, context.canvas.height);
  const pixels = new Uint32Array(image.data.buffer);
  for (let index = 0; index < pixels.length; index++)
    pixels[index] = table[(pixels[index] >> 8) & 255];
  context.putImageData(image, 0, 0);
}

function tableOf(colours) {
  const context = Object.assign(document.createElement("canvas"), {
    width: 256,
    height: 1,
  }).getContext("2d");
  const ramp = context.createLinearGradient(0, 0, 256, 0);
  colours.forEach((colour, index) => ramp.addColorStop(index / (colours.length - 1), colour));
  context.fillStyle = ramp;
  context.fillRect(0, 0, 256, 1);
  return new Uint32Array(context.getImageData(0, 0, 256, 1).data.buffer);
}
