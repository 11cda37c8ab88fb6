"""The names that cameras give their features: the standard's, Xenics's and FLIR's.

Each is probed for and none is assumed. The Gobi's quirks:
- It has no AcquisitionFrameRate. MinimumFrameTime, taken to be in microseconds, slows it down.
- It has no TriggerMode, but two features of its own.
- Its gain and offset follow the scene unless both are set to Manual.
- It calibrates against its shutter at every start, on command, and by itself as it drifts.
- Its OffsetY takes values that put the window outside the sensor.
- Its pixel formats, its byte order and the name of its temperature are not confirmed.
"""

from collections.abc import Mapping
from typing import NamedTuple

from drivers.genicam.device import Value

Entries = Mapping[str, tuple[str, ...]]
"""For each enumeration, the entries that will do. The first is set if it has none of them."""

FREE_RUNNING: Entries = {
    "AcquisitionMode": ("Continuous",),
    "TriggerMode": ("Off",),
    "TriggerInEnable": ("Disabled",),
    "TriggerInMode": ("FreeRunning",),
    "SyncMode": ("Disabled", "SelfSyncMaster"),
}
FIXED_GAIN: Entries = {
    "GainControl": ("Manual",),
    "OffsetControl": ("Manual",),
    "GainAuto": ("Off",),
    "BlackLevelAuto": ("Off",),
    "ExposureAuto": ("Off",),
    "SensorGainMode": ("HighGainMode", "LowGainMode", "Manual"),
}
SENSOR_DEPTH = "CMOSBitDepth"
"""FLIR's Ax5 sends 8-bit, contrast-stretched video in any pixel format unless this says 14."""
RESPONSE = (
    *("ManualModeGain", "ManualModeOffset", "Gain", "GainRaw", "BlackLevel"),
    *("DeviceGain", "DeviceGFIDVoltage", SENSOR_DEPTH),
    *("TemperatureLinearMode", "TemperatureLinearResolution", "IRFormat"),
    *("RawMode", "FPNCorrection", "PRNUCorrection", "BPRCorrection", "CorrectionMask"),
    *("BinningHorizontal", "BinningVertical", "ReverseX", "ReverseY"),
)
"""What else changes the meaning of a count, or the pixel that gives it."""
LINEAR_KELVIN_PER_COUNT = {"High": 0.04, "Low": 0.4}
"""By TemperatureLinearResolution, as the A35's description of itself states."""
WINDOW = ("Width", "Height", "OffsetX", "OffsetY")
AXES = (("Width", "OffsetX"), ("Height", "OffsetY"))
EXPOSURE = ("ExposureTimeAbs", "ExposureTime")
RATE = ("AcquisitionFrameRate", "AcquisitionFrameRateAbs")
PACE = ("AcquisitionFrameRateEnable", *RATE, "MinimumFrameTime")
SHUTTER_SCHEDULE = (
    *("AutoCorrectionEnabled", "AutoCorrectionDeltaTime", "AutoCorrectionDeltaTemperature"),
    "NUCMode",
)


class ShutterFeatures(NamedTuple):
    command: str
    mode: str
    automatic: str
    held: tuple[str, ...]
    """The mode's entries that keep the shutter open."""


SHUTTERS = (
    ShutterFeatures("Calibrate", "AutoCorrectionEnabled", "Enabled", ("Disabled",)),  # Xenics
    ShutterFeatures("NUCAction", "NUCMode", "Automatic", ("Off", "Manual")),  # FLIR
)


def automatic_gains(settings: Mapping[str, Value]) -> dict[str, str]:
    """The features that let the scene change what a count means, and the entries that stop it."""
    return _unmet(FIXED_GAIN, settings)


def triggers(settings: Mapping[str, Value]) -> dict[str, str]:
    """The features that make the camera wait for a signal, and the entries that free it."""
    return _unmet(FREE_RUNNING, settings)


def idle_shutter(settings: Mapping[str, Value]) -> str | None:
    """The feature that keeps the shutter from ever closing by itself, if one does."""
    return next((each.mode for each in SHUTTERS if settings.get(each.mode) in each.held), None)


def _unmet(wanted: Entries, settings: Mapping[str, Value]) -> dict[str, str]:
    return {
        name: entries[0]
        for name, entries in wanted.items()
        if name in settings and settings[name] not in entries
    }
