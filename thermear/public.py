"""The names from other packages that users of the Python API meet."""

from acquire.operator import Operator, Stopped
from acquire.recorder import Recorded
from acquire.rig.takes import Consent, Notes, Take
from calibration import procedures
from calibration.correction import Calibration
from calibration.planck import Surface
from calibration.region import Region
from drivers.camera import Camera, CameraError, Frame
from drivers.stream import FrameStream
from recognize.decision.verdict import Decision, Verdict
from recognize.detection.checker import Ear
from recognize.ears import Side

__all__ = [
    "Calibration",
    "Camera",
    "CameraError",
    "Consent",
    "Decision",
    "Ear",
    "Frame",
    "FrameStream",
    "Notes",
    "Operator",
    "Recorded",
    "Region",
    "Side",
    "Stopped",
    "Surface",
    "Take",
    "Verdict",
    "procedures",
]
