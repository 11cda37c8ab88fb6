"""Reads the options in a locator's query."""

import math
from collections.abc import Callable, Iterable, Mapping
from typing import Any

TRUTHS = {"true": True, "on": True, "1": True, "false": False, "off": False, "0": False}

Rule = tuple[Callable[[str], Any], Callable[[Any], bool], str]
"""How to read an option, whether a value is allowed, and what is allowed in words."""
POSITIVE: Rule = (float, lambda number: 0 < number < math.inf, "a number above 0")
TRUTH: Rule = (lambda text: TRUTHS.get(text.lower()), {True, False}.__contains__, "true or false")


def parse_options(
    pairs: Iterable[tuple[str, str]], rules: Mapping[str, Rule], others: str = ""
) -> dict[str, Any]:
    """`others` ends the list of known options in the message for an unknown one."""
    options = {}
    for key, text in pairs:
        if key not in rules:
            raise ValueError(f"Unknown camera option {key!r}. Use {', '.join(rules)}{others}.")
        convert, allowed, expected = rules[key]
        try:
            options[key] = convert(text)
        except ValueError:
            options.pop(key, None)
        if key not in options or not allowed(options[key]):
            raise ValueError(f"The camera option {key} must be {expected}, not {text!r}.")
    return options
