// What a page shows is in its address, so that Back, reload and links bring it back.

import { queryString } from "./api.js";

/** `#/rig/ears/007?frame=3` has the segments rig, ears and 007. Null if they cannot be read. */
export function segments() {
  try {
    return location.hash.split("?")[0].split("/").slice(1).map(decodeURIComponent);
  } catch {
    return null;
  }
}

export function query() {
  return Object.fromEntries(new URLSearchParams(location.hash.split("?")[1]));
}

export function link(page, values = {}) {
  return `#/${page}${queryString(values)}`;
}

/** Changes the query without drawing the page again. Back undoes a `step`, but not typing. */
export function remember(values, { step = true } = {}) {
  const address = location.hash.split("?")[0] + queryString({ ...query(), ...values });
  if (address !== location.hash) history[step ? "pushState" : "replaceState"](null, "", address);
}
