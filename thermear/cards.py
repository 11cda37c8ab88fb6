"""Badge numbers, as the bits that an access-control panel expects of a card."""

import re
from enum import StrEnum


class CardFormat(StrEnum):
    WIEGAND_26 = "wiegand26"
    WIEGAND_34 = "wiegand34"
    WIEGAND_37 = "wiegand37"
    RAW_32 = "raw32"
    RAW_56 = "raw56"


_FACILITY_AND_CARD_BITS = {
    CardFormat.WIEGAND_26: (8, 16),
    CardFormat.WIEGAND_34: (16, 16),
    CardFormat.WIEGAND_37: (16, 19),
    CardFormat.RAW_32: (0, 32),
    CardFormat.RAW_56: (0, 56),
}
_BADGE = re.compile(r"(?:([0-9]+):)?([0-9]+)")


def card_bits(badge: str | None, card_format: CardFormat, facility: int = 0) -> str:
    """Ones and zeros, in the order sent. A badge is `CARD`, or `FACILITY:CARD`.

    A number that does not fit is refused, as cutting it would give someone else's.
    """
    if not (match := _BADGE.fullmatch(badge or "")):
        raise ValueError("The person's badge is missing, or is not a number or FACILITY:NUMBER.")
    facility, card = int(match[1] or facility), int(match[2])
    facility_bits, number_bits = _FACILITY_AND_CARD_BITS[card_format]
    if facility >> facility_bits or card >> number_bits:
        raise ValueError(
            f"The badge does not fit {card_format}, which has facility codes up to "
            f"{2**facility_bits - 1} and numbers up to {2**number_bits - 1}."
        )
    data = f"{facility << number_bits | card:0{facility_bits + number_bits}b}"
    if not facility_bits:
        return data
    half = (len(data) + 1) // 2  # with an odd length, both parities cover the middle bit
    return f"{data[:half].count('1') % 2}{data}{1 - data[-half:].count('1') % 2}"
