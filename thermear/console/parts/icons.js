// Line icons on a 24-unit grid. They differ in outline, so none relies on its colour.

import { svg } from "../dom.js";

const RING = "M12 2.5a9.5 9.5 0 1 0 0 19a9.5 9.5 0 0 0 0-19";
export const ICON_PATHS = {
  check: `${RING}M7.5 12.3l3.2 3.2l6-6.5`,
  question:
    "M5 3h14a2 2 0 0 1 2 2v14a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2M9.2 9.5a2.8 2.8 0 1 1 4.3 2.4c-1 .6-1.5 1-1.5 2M12 17v.1",
  retry: "M20.5 12a8.5 8.5 0 1 1-2.8-6.3L20.5 8.5M20.5 3v5.5H15",
  cross: "M8 2.5h8L21.5 8v8L16 21.5H8L2.5 16V8zM9 9l6 6M15 9l-6 6",
  alert: "M12 3L22 20.5H2zM12 10v4.5M12 17.5v.1",
  pause: `${RING}M9.8 8.5v7M14.2 8.5v7`,
  ear: "M6 9.5a6.5 6.5 0 0 1 13 0c0 4.5-4.2 5-5.1 8.8a3.4 3.4 0 0 1-6.5.5M9.7 10a2.8 2.8 0 0 1 5.6-.5M9.7 10c2.3 1 2.3 3.3 0 4.2",
  people:
    "M9 4a3.5 3.5 0 1 0 0 7a3.5 3.5 0 0 0 0-7M2.5 20a6.5 6 0 0 1 13 0M16 4.3a3.5 3.5 0 0 1 0 6.4M18 14.6a6 6 0 0 1 3.5 5.4",
  dial: "M2.5 18a9.5 9.5 0 0 1 19 0zM12 18l4-6",
  camera:
    "M4 6h10a2 2 0 0 1 2 2v8a2 2 0 0 1-2 2H4a2 2 0 0 1-2-2V8a2 2 0 0 1 2-2M16 10.5l6-3v9l-6-3",
  chart: "M3.5 3.5v17h17M8.5 16.5v-5M13 16.5v-9M17.5 16.5v-3",
  door: "M5.5 21V3.5h13V21M2.5 21h19M14.5 12.5v.1",
  list: "M8.5 6H21M8.5 12H21M8.5 18H21M3.5 6h.1M3.5 12h.1M3.5 18h.1",
};

export function icon(name) {
  return svg(
    "svg.icon",
    { viewBox: "0 0 24 24", "aria-hidden": "true" },
    svg("path", { d: ICON_PATHS[name] }),
  );
}
