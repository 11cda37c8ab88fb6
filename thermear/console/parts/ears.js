// Pictures of ears. They are fetched by script, since an <img> could not carry the token.

import { get, path, request } from "../api.js";
import { el } from "../dom.js";

/** A blank tile until `png`, a blob or the promise of one, is there. It stays so if none comes. */
export function earPicture(label, png) {
  const canvas = el("canvas.ear", { width: 60, height: 80, role: "img", "aria-label": label });
  const draw = (bitmap) => {
    canvas.getContext("2d").drawImage(bitmap, 0, 0, 60, 80);
    canvas.classList.add("loaded");
  };
  if (png) Promise.resolve(png).then(createImageBitmap).then(draw, () => (canvas.title = "No picture"));
  else canvas.ariaHidden = "true";
  return canvas;
}

export async function fetchPicture(route, signal) {
  return (await request(route, { signal })).blob();
}

export function decodePicture(base64) {
  return new Blob([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))]);
}

export function eventPicture(event, signal) {
  const kept = event.has_picture && !event.ear && fetchPicture(path`events/${event.id}/picture`, signal);
  return earPicture("The ear that was seen", event.ear ? decodePicture(event.ear) : kept);
}

/** Their best view of that side. */
export async function enrolledPicture(personId, side, signal) {
  const crops = await get(path`people/${personId}/crops`, { signal });
  const best = crops.find((crop) => crop.side === side);
  return fetchPicture(path`people/${personId}/crops/${best.id}`, signal);
}
