"""Sets a camera up so that it runs freely, and its counts mean the same from frame to frame."""

import logging
from contextlib import suppress
from dataclasses import replace

from drivers.camera import CameraError, CameraInfo, Origin
from drivers.files.radiometry import KELVIN_PER_COUNT
from drivers.genicam.device import CameraReplaced, Device, Feature, Kind, Value
from drivers.genicam.features import (
    Journal,
    checked_value,
    require,
    require_window_inside,
    sensor_size,
)
from drivers.genicam.network import (
    BIG_ENDIAN_PIXELS,
    PACKET_FLAG_BITS,
    PACKET_SIZE_BITS,
    Register,
    interface_to,
)
from drivers.genicam.options import Options
from drivers.genicam.pixels import BIT_DEPTHS
from drivers.genicam.vocabulary import (
    AXES,
    EXPOSURE,
    FIXED_GAIN,
    FREE_RUNNING,
    LINEAR_KELVIN_PER_COUNT,
    PACE,
    RATE,
    RESPONSE,
    SENSOR_DEPTH,
    SHUTTER_SCHEDULE,
    SHUTTERS,
    WINDOW,
)

STANDARD_PACKET_SIZE = 1500
_SET_UP = {**FREE_RUNNING, **FIXED_GAIN}

log = logging.getLogger(__name__)


class Profile:
    """One camera's set-up: applied alike to every connection, and undone after the last."""

    def __init__(self, device: Device, options: Options) -> None:
        self._options = options
        self._journal = Journal()
        self._serial = _serial(device)
        self._plan = _plan(device, options)
        self._chosen = dict(self._plan)
        self._sensor: dict[str, float] = {}
        self._packet_register: int | None = None
        self.shutter = next((names for names in SHUTTERS if device.feature(names.command)), None)
        self.found_at = _values(device, (*FREE_RUNNING, *SHUTTER_SCHEDULE))
        """What the camera's last user left these features at."""

    def apply(self, device: Device) -> CameraInfo:
        """Returns what the camera says afterwards, which need not be what was asked for."""
        if (serial := _serial(device)) != self._serial:
            raise CameraReplaced(f"serial {serial}, not {self._serial}")
        with suppress(ValueError):
            device.stop()  # A killed program leaves it streaming, with its window locked.
        self._free_shutter(device)
        for size, offset in AXES:
            if size in self._plan and offset in self._plan:
                self._journal.set(device, offset, 0)  # Or the new size might not fit.
        for name, value in self._plan.items():
            self._journal.set(device, name, value)
        self._sensor = sensor_size(device)
        require_window_inside(device, self._sensor)
        if device.gige_address:
            self._set_packet_size(device, device.gige_address)
        # A reboot forgets the settings that were left alone too, so the next connection sets them.
        ordered = (*WINDOW, *EXPOSURE, *PACE)  # These limit one another.
        for name in (*_SET_UP, *RESPONSE, *SHUTTER_SCHEDULE, *ordered):
            if name in ordered:
                self._plan.pop(name, None)
            if (current := _settable(device, name)) is not None:
                self._plan[name] = current
        return _describe(device, self._options)

    def require_lasting(self, device: Device, name: str, wanted: Value) -> None:
        """Refuses a value that the camera would not take, or that opening it again would undo."""
        feature = require(device, name)
        # Streaming locks some features that could be set before it began.
        value = checked_value(
            replace(feature, writable=feature.writable or name in self._plan), wanted
        )
        if name in WINDOW:
            require_window_inside(device, self._sensor, {name: value})
        if value != feature.value and (reason := self._why_undone(name, value)):
            raise ValueError(f"{name} would not stay at {value}: {reason}.")

    def _why_undone(self, name: str, value: Value) -> str | None:
        kin = next((names for names in (EXPOSURE, PACE) if name in names), (name,))
        choice = f"To have it so, add {name}={value} to the camera's locator"
        if name in _SET_UP and name not in self._options.features:
            aim = "gain and offset fixed" if name in FIXED_GAIN else "the camera running freely"
            return None if value in _SET_UP[name] else f"Thermear keeps {aim}. {choice}"
        if name in ("PixelFormat", SENSOR_DEPTH) and name not in self._options.features:
            return f"Thermear chooses the deepest format. {choice}"
        if name == "GevSCPSPacketSize":
            return "it is set by packet_size in the camera's locator"
        if any(each in self._chosen for each in kin):
            return "the camera's locator sets it"
        if self.shutter and name == self.shutter.mode and value in self.shutter.held:
            return f"Thermear lets the shutter close between takes. {choice}"
        return None

    def _free_shutter(self, device: Device) -> None:
        """A take that was killed leaves the shutter held. That is put right for good."""
        if self.shutter is None or (name := self.shutter.mode) in self._plan:
            return
        if (left := _settable(device, name)) in self.shutter.held:
            log.warning("%s was left at %s, and is now %s.", name, left, self.shutter.automatic)
            Journal().set(device, name, self.shutter.automatic)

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
        name: entries[0]
        for name, entries in _SET_UP.items()
        if (feature := device.feature(name)) and feature.writable and entries[0] in feature.choices
        if feature.value not in entries
    }
    offered = require(device, "PixelFormat").choices
    if not (readable := [name for name in BIT_DEPTHS if name in offered]):
        raise CameraError(
            f"The camera offers the pixel formats {', '.join(offered)}, but only "
            f"{', '.join(BIT_DEPTHS)} can be read. Please report this with `thermear doctor`."
        )
    plan["PixelFormat"] = readable[0]
    if "Mono14" in offered and device.feature(SENSOR_DEPTH):
        is_shallow = options.features.get("PixelFormat", "").lower() == "mono8"
        plan |= {"PixelFormat": "Mono14", SENSOR_DEPTH: "bit8bit" if is_shallow else "bit14bit"}
    plan |= options.features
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
    names = ("PixelFormat", *_SET_UP, *RESPONSE, *SHUTTER_SCHEDULE, "MinimumFrameTime")
    settings = _values(device, (*names, *temperatures, *options.features))
    settings["byte_order"] = options.byte_order or _stated_byte_order(device)
    if (settings.get("TemperatureLinearMode"), settings.get(SENSOR_DEPTH)) == ("On", "bit14bit"):
        resolution = str(settings.get("TemperatureLinearResolution"))
        settings[KELVIN_PER_COUNT] = LINEAR_KELVIN_PER_COUNT.get(resolution, 0)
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
        settings=settings,
        origin=Origin.DEVICE,
    )


def _stated_byte_order(device: Device) -> str:
    flags = device.read_register(Register.PACKET_SIZE) if device.gige_address else 0
    return "big" if flags & BIG_ENDIAN_PIXELS else "little"


def _values(device: Device, names: tuple[str, ...]) -> dict[str, Value]:
    features = filter(None, map(device.feature, names))
    return {feature.name: feature.value for feature in features if feature.value is not None}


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
