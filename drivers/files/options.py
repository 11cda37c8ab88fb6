"""What a file does not say of itself, and its user may: `frames?rate_hz=9`."""

from dataclasses import dataclass
from pathlib import Path
from typing import Self
from urllib.parse import parse_qsl

from drivers.files.picture import Picture
from drivers.files.radiometry import Unit
from drivers.query import POSITIVE, TRUTH, Rule, parse_options

RULES: dict[str, Rule] = {
    "rate_hz": POSITIVE,
    "unit": (lambda text: Unit(text.upper().lstrip("°")), bool, "C, F or K"),
    "swap_bytes": TRUTH,
}


@dataclass(frozen=True)
class FileOptions:
    rate_hz: float | None = None
    unit: Unit | None = None
    swap_bytes: bool = False

    @classmethod
    def split_from(cls, locator: str) -> tuple[Path, Self]:
        """A file whose own name holds a question mark has no options."""
        name, mark, query = locator.rpartition("?")
        if not mark or "=" not in query or Path(locator).expanduser().exists():
            return Path(locator).expanduser(), cls()
        return Path(name).expanduser(), cls(**parse_options(parse_qsl(query, True), RULES))

    def applied_to(self, picture: Picture) -> Picture:
        if self.rate_hz:
            header = picture.header._replace(rate_hz=self.rate_hz)
            picture = picture._replace(header=header, time_s=None)
        if self.unit:
            header = picture.header._replace(unit=self.unit, flir_scale=None, bit_depth=16)
            picture = picture._replace(header=header)
        return picture._replace(pixels=picture.pixels.byteswap()) if self.swap_bytes else picture
