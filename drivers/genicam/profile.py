"""Sets a camera up so that its counts mean the same from frame to frame.

The names are the Xenics Gobi 640's, beside the standard's for the same thing. Each is probed for
and none is assumed, so other GenICam cameras work too. The Gobi's quirks:
- It has no AcquisitionFrameRate. MinimumFrameTime, taken to be in microseconds, slows it down.
- Its gain and offset follow the scene unless both are set to Manual.
- It calibrates against its shutter at every start, on command, and by itself as it drifts.
- Its pixel formats, its byte order and the name of its temperature are not confirmed.
"""

from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple

from drivers.camera import CameraError, CameraInfo, Origin
from drivers.genicam.device import Device, Feature, Kind, Value
from drivers.genicam.features import Journal, require
from drivers.genicam.network import PACKET_FLAG_BITS, PACKET_SIZE_BITS, Register, interface_to
from drivers.genicam.options import Options
from drivers.genicam.pixels import BIT_DEPTHS

FREE_RUNNING = {"AcquisitionMode": "Continuous", "TriggerMode": "Off"}
FIXED_GAIN = {
    "GainControl": "Manual",
    "OffsetControl": "Manual",
    "GainAuto": "Off",
    "BlackLevelAuto": "Off",
    "ExposureAuto": "Off",
}
RESPONSE = (
    *("ManualModeGain", "ManualModeOffset", "Gain", "GainRaw", "BlackLevel"),
    *("RawMode", "FPNCorrection", "PRNUCorrection", "BPRCorrection"),
    *("BinningHorizontal", "BinningVertical", "ReverseX", "ReverseY"),
)
WINDOW = ("Width", "Height", "OffsetX", "OffsetY")
AXES = (("Width", "OffsetX"), ("Height", "OffsetY"))
EXPOSURE = ("ExposureTimeAbs", "ExposureTime")
RATE = ("AcquisitionFrameRate", "AcquisitionFrameRateAbs")
TIMING = (*EXPOSURE, "AcquisitionFrameRateEnable", *RATE, "MinimumFrameTime")
SHUTTER_SCHEDULE = (
    *("AutoCorrectionEnabled", "AutoCorrectionDeltaTime", "AutoCorrectionDeltaTemperature"),
    "NUCMode",
)
STANDARD_PACKET_SIZE = 1500


class ShutterFeatures(NamedTuple):
    command: str
    mode: str
    held: tuple[str, ...]
    """The mode's entries that keep the shutter open."""


SHUTTERS = (
    ShutterFeatures("Calibrate", "AutoCorrectionEnabled", ("Disabled",)),  # Xenics
    ShutterFeatures("NUCAction", "NUCMode", ("Off", "Manual")),  # FLIR
)


def automatic_gains(settings: Mapping[str, Value]) -> dict[str, str]:
    """The features that let the scene change what a count means, and the entries that stop it."""
    return {name: fixed for name, fixed in FIXED_GAIN.items() if settings.get(name, fixed) != fixed}


def idle_shutter(settings: Mapping[str, Value]) -> str | None:
    """The feature that keeps the shutter from ever closing by itself, if one does."""
    return next((each.mode for each in SHUTTERS if settings.get(each.mode) in each.held), None)


class Profile:
    """One camera's set-up: applied alike to every connection, and undone after the last."""

    def __init__(self, device: Device, options: Options) -> None:
        self._options = options
        self._journal = Journal()
        self._serial = _serial(device)
        self._plan = _plan(device, options)
        self._packet_register: int | None = None
        self.shutter = next((names for names in SHUTTERS if device.feature(names.command)), None)

    def apply(self, device: Device) -> CameraInfo:
        """Returns what the camera says afterwards, which need not be what was asked for."""
        if _serial(device) != self._serial:
            raise CameraError("another camera has taken its place")
        with suppress(ValueError):
            device.stop()  # A killed program leaves it streaming, with its window locked.
        for size, offset in AXES:
            if size in self._plan and offset in self._plan:
                self._journal.set(device, offset, 0)  # Or the new size might not fit.
        for name, value in self._plan.items():
            self._journal.set(device, name, value)
        if device.gige_address:
            self._set_packet_size(device, device.gige_address)
        # A reboot forgets the settings that were left alone too, so the next connection sets them.
        for name in (*FIXED_GAIN, *RESPONSE, *SHUTTER_SCHEDULE, *WINDOW, *TIMING):
            if name in (*WINDOW, *TIMING):
                self._plan.pop(name, None)  # These limit one another, so their order matters.
            if (current := _settable(device, name)) is not None:
                self._plan[name] = current
        return _describe(device, self._options)

    def hold_shutter(self, device: Device, held: bool) -> None:
        assert self.shutter is not None
        if not (mode := device.feature(self.shutter.mode)):
            return  # Nothing closes this shutter but its command.
        entry = next((entry for entry in self.shutter.held if entry in mode.choices), None)
        wanted = entry if held else self._plan.get(mode.name)
        if wanted is not None:
            self._journal.set(device, mode.name, wanted)

    def undo(self, device: Device) -> None:
        self._journal.undo(device)
        if self._packet_register is not None:
            device.write_register(Register.PACKET_SIZE, self._packet_register)

    def _set_packet_size(self, device: Device, address: str) -> None:
        interface = interface_to(address)
        largest = interface.mtu // 4 * 4 if interface else STANDARD_PACKET_SIZE
        size = self._options.packet_size or min(STANDARD_PACKET_SIZE, largest)
        register = device.read_register(Register.PACKET_SIZE)
        register &= PACKET_FLAG_BITS | PACKET_SIZE_BITS
        if self._packet_register is None:
            self._packet_register = register
        device.write_register(Register.PACKET_SIZE, register & PACKET_FLAG_BITS | size)


def _plan(device: Device, options: Options) -> dict[str, Value]:
    """The features to set, in an order that cameras accept."""
    plan: dict[str, Value] = {
        name: entry
        for name, entry in (FREE_RUNNING | FIXED_GAIN).items()
        if (feature := device.feature(name)) and feature.writable and entry in feature.choices
    }
    offered = require(device, "PixelFormat").choices
    if not (readable := [name for name in BIT_DEPTHS if name in offered]):
        raise CameraError(
            f"The camera offers the pixel formats {', '.join(offered)}, but only "
            f"{', '.join(BIT_DEPTHS)} can be read. Please report this with `thermear doctor`."
        )
    plan |= {"PixelFormat": readable[0], **options.features}
    window = (options.width, options.height, options.offset_x, options.offset_y)
    plan |= {name: value for name, value in zip(WINDOW, window, strict=True) if value is not None}
    for size, offset in AXES:
        if size in plan and _settable(device, offset) is not None:
            plan[offset] = plan.pop(offset, 0)
    if options.exposure_us is not None:
        plan |= _number(_first(device, EXPOSURE), options.exposure_us, "exposure_us")
    if options.rate_hz is not None:
        if device.feature("AcquisitionFrameRateEnable"):
            plan |= {"AcquisitionFrameRateEnable": True, RATE[0]: options.rate_hz}
        elif rate := _first(device, RATE):
            plan |= _number(rate, options.rate_hz, "rate_hz")
        else:
            plan |= _number(device.feature("MinimumFrameTime"), 1e6 / options.rate_hz, "rate_hz")
    return plan


def _describe(device: Device, options: Options) -> CameraInfo:
    def number(*names: str) -> float | None:
        feature = _first(device, names)
        return None if feature is None or feature.value is None else float(feature.value)

    pixel_format = str(require(device, "PixelFormat").value)
    if pixel_format not in BIT_DEPTHS:
        raise ValueError(f"PixelFormat must be one of {', '.join(BIT_DEPTHS)}, not {pixel_format}.")
    temperatures = [name for name in device.feature_names() if name.endswith("Temperature")]
    names = ("PixelFormat", *FIXED_GAIN, *RESPONSE, *SHUTTER_SCHEDULE, "MinimumFrameTime")
    settings = {
        name: feature.value
        for name in (*names, *temperatures, *options.features)
        if (feature := device.feature(name)) and feature.value is not None
    }
    width, height, offset_x, offset_y = (int(number(name) or 0) for name in WINDOW)
    rate_is_free = _settable(device, "AcquisitionFrameRateEnable") is False
    return CameraInfo(
        model=f"{device.found.vendor} {device.found.model}".strip(),
        serial=_serial(device),
        width=width,
        height=height,
        bit_depth=BIT_DEPTHS[pixel_format],
        rate_hz=None if rate_is_free else number(*RATE),
        live=True,
        offset_x=offset_x,
        offset_y=offset_y,
        exposure_us=number(*EXPOSURE),
        settings=settings | {"byte_order": options.byte_order},
        origin=Origin.DEVICE,
    )


def _serial(device: Device) -> str:
    serials = filter(None, map(device.feature, ("DeviceSerialNumber", "DeviceID")))
    return next((str(each.value) for each in serials if each.value), device.found.identifier)


def _first(device: Device, names: tuple[str, ...]) -> Feature | None:
    return next(filter(None, map(device.feature, names)), None)


def _settable(device: Device, name: str) -> Value | None:
    feature = device.feature(name)
    return feature.value if feature and feature.writable else None


def _number(feature: Feature | None, value: float, option: str) -> dict[str, Value]:
    if feature is None:
        raise ValueError(f"This camera has no feature for {option}. Leave the option out.")
    return {feature.name: round(value) if feature.kind is Kind.INTEGER else value}
