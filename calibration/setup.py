"""What must be the same for a calibration to hold."""

from dataclasses import dataclass, field, replace

from drivers.camera import CameraInfo
from drivers.genicam.vocabulary import FIXED_GAIN, RESPONSE

UNKNOWN_TO_0_1 = frozenset(
    {"DeviceGain", "DeviceGFIDVoltage", "SensorGainMode", "CMOSBitDepth", "CorrectionMask"}
    | {"TemperatureLinearMode", "TemperatureLinearResolution", "IRFormat"}
)
"""Calibrations and recordings of release 0.1.0 say nothing of these."""


@dataclass(frozen=True)
class Setup:
    serial: str
    width: int
    height: int
    offset_x: int
    offset_y: int
    exposure_us: float | None
    settings: dict[str, str | float | bool] = field(default_factory=dict)
    """Gain and the other features that change what a count means, or which pixel gives it."""

    @staticmethod
    def of(info: CameraInfo) -> "Setup":
        exposure_us = None if info.exposure_us is None else round(float(info.exposure_us), 3)
        shaping = ("PixelFormat", "byte_order", *FIXED_GAIN, *RESPONSE)
        settings = {name: info.settings[name] for name in shaping if name in info.settings}
        window = (info.width, info.height, info.offset_x, info.offset_y)
        return Setup(info.serial, *window, exposure_us, settings)

    def as_known_to_0_1(self) -> "Setup":
        kept = {name: each for name, each in self.settings.items() if name not in UNKNOWN_TO_0_1}
        return replace(self, settings=kept)

    def traits(self) -> dict[str, str]:
        return {
            "serial": self.serial or "none",
            "window": f"{self.width}x{self.height}+{self.offset_x}+{self.offset_y}",
            "exposure": "unknown" if self.exposure_us is None else f"{self.exposure_us:.12g} µs",
        } | {name: str(value) for name, value in self.settings.items()}

    def differences(self, other: "Setup") -> list[str]:
        """Such as "exposure 25 µs, not 40 µs"."""
        mine, theirs = self.traits(), other.traits()
        return [
            f"{name} {mine.get(name, 'unset')}, not {theirs.get(name, 'unset')}"
            for name in mine | theirs
            if mine.get(name) != theirs.get(name)
            if name not in UNKNOWN_TO_0_1 or name in mine.keys() & theirs.keys()
        ]
