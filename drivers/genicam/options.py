"""What a `gige://` or `gentl://` locator asks for."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from ipaddress import IPv4Address
from pathlib import Path
from urllib.parse import parse_qsl, unquote

from drivers.query import POSITIVE, Rule, parse_options


@dataclass(frozen=True)
class Options:
    """None leaves a setting as the camera has it."""

    transport: str
    target: str
    """An address for `gige`, a serial number for `gentl`, or empty for the only camera."""
    cti: Path | None = None
    width: int | None = None
    height: int | None = None
    offset_x: int | None = None
    offset_y: int | None = None
    exposure_us: float | None = None
    rate_hz: float | None = None
    byte_order: str | None = None
    packet_size: int | None = None
    settle_s: float = 2.5
    """How long the image is unusable after the shutter calibrates. Xenics's samples wait 2.5 s."""
    features: Mapping[str, str] = field(default_factory=dict)


SIZE: Rule = (int, lambda size: size > 0, "a whole number above 0")
OFFSET: Rule = (int, lambda offset: offset >= 0, "a whole number from 0")
RULES: dict[str, Rule] = {
    "width": SIZE,
    "height": SIZE,
    "offset_x": OFFSET,
    "offset_y": OFFSET,
    "exposure_us": POSITIVE,
    "rate_hz": POSITIVE,
    "byte_order": (str.lower, {"little", "big"}.__contains__, "little or big"),
    "packet_size": (int, range(576, 16_385, 4).__contains__, "a multiple of 4 from 576 to 16384"),
    "settle_s": (float, lambda seconds: 0 <= seconds <= 60, "from 0 to 60"),
}


def is_genicam(locator: str) -> bool:
    return locator.lower().startswith(("gige://", "gentl://"))


def parse_locator(locator: str, cti: Path | None = None) -> Options:
    """Lower-case query keys are options. Those with a capital are the camera's own features."""
    if not is_genicam(locator):
        raise ValueError(f"{locator!r} is not a GenICam camera. Use gige:// or gentl://.")
    transport, _, rest = locator.partition("://")
    target, _, query = rest.partition("?")
    transport, target = transport.lower(), unquote(target.rstrip("/"))
    if transport == "gige" and target:
        try:
            IPv4Address(target)
        except ValueError:
            raise ValueError(
                f"{target!r} is not an IPv4 address. `thermear cameras` lists the cameras."
            ) from None
    pairs = parse_qsl(query, keep_blank_values=True)
    features = {key: text for key, text in pairs if key[:1].isupper()}
    others = ", or a name from `thermear features`"
    given = parse_options([pair for pair in pairs if pair[0] not in features], RULES, others)
    return Options(transport, target, cti, features=features, **given)
