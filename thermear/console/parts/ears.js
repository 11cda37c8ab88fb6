// Pictures of ears. They are fetched by script, since an <img> could not carry the token.

import { get, path, request } from "../api.js";
import { el } from "../dom.js";
import { ICON_PATHS } from "./icons.js";

const [WIDTH, HEIGHT] = [180, 240];

/** `png` is a blob, or the promise of one. With none, or if none comes, an outline stands in. */
export function earPicture(label, png) {
  const canvas = el("canvas.ear", {
    width: WIDTH,
    height: HEIGHT,
    role: "img",
    "aria-label": label,
  });
  const context = canvas.getContext("2d");
  const draw = (bitmap) => {
    context.imageSmoothingQuality = "high";
    context.drawImage(bitmap, 0, 0, WIDTH, HEIGHT);
    canvas.classList.add("loaded");
  };
  const standIn = () => {
    Object.assign(context, { strokeStyle: "#ffffff22", lineWidth: 1.3, lineCap: "round" });
    context.setTransform(4, 0, 0, 4, WIDTH / 2 - 50, HEIGHT / 2 - 50);
    context.stroke(new Path2D(ICON_PATHS.ear));
    canvas.ariaLabel = "No picture";
  };
  if (png) Promise.resolve(png).then(createImageBitmap).then(draw, standIn);
  else standIn();
  return canvas;
}

export function fetchPicture(route, signal) {
  return request(route, { signal, read: (response) => response.blob() });
}

export function decodePicture(base64) {
  return new Blob([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))]);
}

export function eventPicture(event, signal) {
  const kept =
    event.has_picture && !event.ear && fetchPicture(path`events/${event.id}/picture`, signal);
  return earPicture("The ear that was seen", event.ear ? decodePicture(event.ear) : kept);
}

/** Their best view of that side. */
export async function enrolledPicture(personId, side, signal) {
  const crops = await get(path`people/${personId}/crops`, { signal });
  const best = crops.find((crop) => crop.side === side);
  return fetchPicture(path`people/${personId}/crops/${best.id}`, signal);
}
