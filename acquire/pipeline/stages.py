"""The stages that every image and frame goes through: correct, detect, crop and assess."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from calibration.band import Band
from calibration.border import hide_border
from calibration.correction import Calibration
from calibration.speckle import despeckle
from drivers.camera import CameraInfo, Counts
from recognize.detection.detector import Detector
from recognize.detection.view import View

_RIVAL_HEIGHT = 0.6
"""An ear this share of the nearest one's height may as well be the one that is meant."""


class Crowded(ValueError):
    """More than one person could be meant."""


def correct(counts: Counts, band: Band, calibration: Calibration | None = None) -> Counts:
    """Without a calibration, a thermal image still loses its border and its bad pixels."""
    if calibration:
        return calibration.correct(counts)
    return despeckle(hide_border(counts)) if band is Band.THERMAL else hide_border(counts)


@dataclass(frozen=True)
class Pipeline:
    """For one camera, or with no calibration for stills. Give each stream its own."""

    detector: Detector
    calibration: Calibration | None = None

    @property
    def band(self) -> Band:
        return self.detector.band

    def correct(self, raw_counts: Counts) -> Counts:
        return correct(raw_counts, self.band, self.calibration)

    def views(self, raw_counts: Counts) -> list[View]:
        """Every ear in one image, best first."""
        counts = self.correct(raw_counts)
        return [View.of(counts, ear) for ear in self.detector.find(counts)]


PipelineFor = Callable[[CameraInfo], Pipeline]
"""Gives the pipeline that suits a camera or a recording."""


def subject_view(views: Sequence[View]) -> View | None:
    """Whose ear is meant, among those of one image: the nearest person's, if that is clear."""
    if not views:
        return None
    *others, nearest = sorted(views, key=lambda view: view.ear.box.height)
    least_px = _RIVAL_HEIGHT * nearest.ear.box.height
    near = [view for view in (*others, nearest) if view.ear.box.height >= least_px]
    usable = [view for view in near if view.quality.usable]
    if len(usable) > 1:
        raise Crowded(f"{len(usable)} ears are in view at once")
    return usable[0] if usable else nearest
