"""Names and badges, as they are kept and as they are searched."""

import unicodedata

LONGEST_NAME = 200


def clean_name(name: str, noun: str = "name") -> str:
    name = unicodedata.normalize("NFC", name).strip()
    unprintable = any(unicodedata.category(letter) in ("Cc", "Cs", "Zl", "Zp") for letter in name)
    if unprintable or not 0 < len(name) <= LONGEST_NAME:
        raise ValueError(f"A {noun} is one line of 1 to {LONGEST_NAME} printable characters.")
    return name


def search_form(name: str) -> str:
    """Without case or accents, which the two databases would each treat in their own way."""
    letters = unicodedata.normalize("NFKD", name.upper().casefold())
    return "".join(c for c in letters if c.isprintable() and not unicodedata.combining(c))
