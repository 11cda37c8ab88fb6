// The camera as an instrument: its picture and numbers, recording, calibration and features.

import { el } from "../../dom.js";
import { choice } from "../../parts/forms.js";
import { Live } from "../../parts/live.js";
import { PALETTES, choosePalette, chosenPalette } from "../../parts/palettes.js";
import { isAdmin } from "../../state.js";
import { calibrationPanel } from "./calibration.js";
import { featuresPanel } from "./features.js";
import { histogram } from "./histogram.js";
import { linkPanel } from "./link.js";
import { pixelReadout } from "./pixel.js";
import { recordingsPanel } from "./recordings.js";

export function cameraPage(signal) {
  const live = new Live(signal);
  const names = Object.fromEntries(Object.keys(PALETTES).map((name) => [name, name]));
  const palette = choice(
    "Palette",
    { onchange: (event) => choosePalette(event.target.value) },
    names,
    chosenPalette(),
  );
  const meters = el(".panel.meters", palette, pixelReadout(live, signal), histogram(live, signal));
  return el(
    ".split.camera",
    el(".stack", live.element, meters, el(".last", featuresPanel(signal))),
    el(
      ".stack",
      isAdmin() && recordingsPanel(signal),
      calibrationPanel(live, signal),
      linkPanel(signal),
    ),
  );
}
