"""Reads and writes a camera's features, checking each value before the camera sees it."""

import difflib
import math
from collections.abc import Mapping, Sequence
from contextlib import closing, suppress
from pathlib import Path

from drivers.genicam.background import awaited, in_background
from drivers.genicam.device import Device, Feature, Kind, Value
from drivers.genicam.options import parse_locator
from drivers.genicam.transports import connect
from drivers.genicam.vocabulary import AXES, WINDOW
from drivers.query import TRUTHS


def read_features(locator: str, cti: Path | None, names: Sequence[str] = ()) -> list[Feature]:
    """The named features, or all. Takes no control, so it works beside a running program."""

    def read() -> list[Feature]:
        with closing(connect(parse_locator(locator, cti), read_only=True)) as device:
            return [require(device, name) for name in names] or all_features(device)

    return awaited(in_background(read))


def write_features(
    locator: str,
    cti: Path | None,
    values: Mapping[str, str],
    commands: Sequence[str],
    names: Sequence[str],
) -> list[Feature]:
    """Set all the values for good, or none; run the commands; return the named features."""

    def write() -> list[Feature]:
        with closing(connect(parse_locator(locator, cti))) as device:
            for name in commands:
                require_command(device, name)
            journal = Journal()
            try:
                for name, value in values.items():
                    journal.set(device, name, value)
                if set(values) & set(WINDOW):
                    require_window_inside(device, sensor_size(device))
                read_back = [require(device, name) for name in names]
            except ValueError:
                journal.undo(device)
                raise
            for name in commands:
                device.execute(name)
            return read_back

    return awaited(in_background(write))


def all_features(device: Device) -> list[Feature]:
    return [feature for name in sorted(device.feature_names()) if (feature := device.feature(name))]


def require(device: Device, name: str) -> Feature:
    if feature := device.feature(name):
        return feature
    others = {other.lower(): other for other in device.feature_names() if other != name}
    close = difflib.get_close_matches(name.lower(), others, n=1, cutoff=0.75)
    advice = f"Did you mean {others[close[0]]}?" if close else "`thermear features` lists them."
    raise ValueError(f"The camera offers no feature {name!r}. {advice}")


def require_command(device: Device, name: str) -> None:
    if require(device, name).kind is not Kind.COMMAND:
        raise ValueError(f"{name} is not a command. Set it as {name}=VALUE.")


def checked_value(feature: Feature, wanted: Value) -> Value:
    """In the feature's own type. Raises ValueError for one that it would not take."""
    if (value := _convert(feature, wanted)) == feature.value:
        return value
    if not feature.writable:
        raise ValueError(f"{feature.name} cannot be set: the camera keeps it at {feature.value}.")
    if feature.limits and not feature.limits[0] <= float(value) <= feature.limits[1]:
        low, high = feature.limits
        raise ValueError(f"{feature.name} must be from {low:.10g} to {high:.10g}, not {wanted}.")
    return value


def sensor_size(device: Device) -> dict[str, float]:
    """By `Width` and `Height`. A size's limit is the sensor's only while its offset is 0."""
    sizes = {}
    for size, offset in AXES:
        journal = Journal()
        if (moved := device.feature(offset)) and moved.writable:
            journal.set(device, offset, 0)
            limit, stated = require(device, size).limits, device.feature(f"Sensor{size}")
            known = [limit and limit[1], stated and stated.value]
            sizes[size] = min((float(each) for each in known if each), default=math.inf)
        journal.undo(device)
    return sizes


def require_window_inside(
    device: Device, sensor: Mapping[str, float], changes: Mapping[str, Value] | None = None
) -> None:
    """As it is, or as it would be with the `changes`."""
    for size, offset in AXES:
        if size in sensor:
            length, start = (
                int((changes or {}).get(name, require(device, name).value or 0))
                for name in (size, offset)
            )
            if start and start + length > sensor[size]:
                raise ValueError(
                    f"{offset} {start} and {size} {length} end outside the sensor, whose "
                    f"{size.lower()} is {sensor[size]:g}. Lower one of them."
                )


class Journal:
    """Changes to features, kept so that they can be undone. It outlives a connection."""

    def __init__(self) -> None:
        self._earlier: list[tuple[str, Value]] = []

    def set(self, device: Device, name: str, wanted: Value) -> None:
        feature = require(device, name)
        if (value := checked_value(feature, wanted)) == feature.value:
            return
        try:
            device.write(name, value)
        except ValueError as error:
            raise ValueError(f"The camera refused {name}={wanted}: {error}") from error
        if self._earlier[-1:] == [(name, value)]:
            self._earlier.pop()
        elif feature.value is not None:
            self._earlier.append((name, feature.value))

    def undo(self, device: Device) -> None:
        """Last first, since a change may be what made the next one legal."""
        while self._earlier:
            with suppress(ValueError):
                device.write(*self._earlier.pop())


def _convert(feature: Feature, wanted: Value) -> Value:
    text = str(wanted).strip()
    match feature.kind:
        case Kind.STRING:
            return str(wanted)
        case Kind.COMMAND:
            raise ValueError(f"{feature.name} is a command. Run it with `features --execute`.")
        case Kind.ENUMERATION:
            for choice in feature.choices:
                if choice.lower() == text.lower():
                    return choice
            expected = f"one of {', '.join(feature.choices)}"
        case Kind.BOOLEAN:
            if text.lower() in TRUTHS:
                return TRUTHS[text.lower()]
            expected = "true or false"
        case Kind.INTEGER:
            with suppress(ValueError):
                return int(text, 16 if text.lower().startswith("0x") else 10)
            expected = "a whole number"
        case Kind.FLOAT:
            with suppress(ValueError):
                if math.isfinite(number := float(text)):
                    return number
            expected = "a number"
    raise ValueError(f"{feature.name} must be {expected}, not {text!r}.")
