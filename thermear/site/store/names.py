"""Names and badges, as they are kept, compared and searched."""

import re
import unicodedata

LONGEST_NAME = 200
_JOINERS = "\u200c\u200d"
"""Invisible, but part of the spelling of Persian and Indic names."""
_BLANKS = re.compile("[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\u3164\ufe00-\ufe0f\uffa0]")
"""They print as nothing, though Unicode does not call them format characters."""


def clean_name(name: str, noun: str = "name") -> str:
    """Without what nobody can see in it."""
    letters = (c for c in name if c in _JOINERS or unicodedata.category(c) != "Cf")
    name = unicodedata.normalize("NFC", _BLANKS.sub("", "".join(letters))).strip()
    unprintable = any(unicodedata.category(letter) in ("Cc", "Cs", "Zl", "Zp") for letter in name)
    name = " ".join(filter(None, (word.strip(_JOINERS) for word in name.split())))
    if unprintable or not 0 < len(name) <= LONGEST_NAME:
        raise ValueError(f"A {noun} is one line of 1 to {LONGEST_NAME} printable characters.")
    return name


def visible_form(name: str) -> str:
    """Two names or badges are the same if this is."""
    if not name.isascii():
        letters = (c for c in _BLANKS.sub("", name) if unicodedata.category(c) != "Cf")
        name = unicodedata.normalize("NFC", "".join(letters))
    return " ".join(name.split())


def search_form(name: str) -> str:
    """Without case or accents, which the two databases would each treat in their own way."""
    letters = unicodedata.normalize("NFKD", visible_form(name).upper().casefold())
    return "".join(c for c in letters if c.isprintable() and not unicodedata.combining(c))
