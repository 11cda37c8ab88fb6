"""A table of results, for a terminal, a web page or LaTeX."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from html import escape

from recognize.evaluation.intervals import Estimate

_LATEX = {mark: "\\" + mark for mark in "&%$#_{}"} | {
    "\\": r"\textbackslash{}",
    "~": r"\textasciitilde{}",
    "^": r"\textasciicircum{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "|": r"\textbar{}",
    "[": "{[}",
    "°": r"\textdegree{}",
    "\n": " ",
}


@dataclass(frozen=True)
class Table:
    name: str
    """Of its files."""
    title: str
    rows: list[dict[str, str]]
    """As people read them."""
    data: list[dict[str, object]]
    """As programs do: a number a cell, and rates as fractions."""

    @property
    def _lines(self) -> list[list[str]]:
        return [[*self.rows[0]], *([*row.values()] for row in self.rows)]

    @property
    def _alignment(self) -> str:
        """Left for the names and for words, right for numbers."""
        cells = [*self.rows[0].values()][1:]
        return "l" + "".join("l" if cell[:1].isalpha() else "r" for cell in cells)

    def __str__(self) -> str:
        widths = [max(map(len, column)) for column in zip(*self._lines, strict=True)]
        lines = ("  ".join(map(str.ljust, line, widths)).rstrip() for line in self._lines)
        return "\n".join([self.title, *lines])

    def html(self) -> str:
        rows = (
            "".join(
                f'<{tag} class="{side}">{escape(cell)}</{tag}>'
                for cell, side in zip(line, self._alignment, strict=True)
            )
            for tag, line in zip(["th"] + ["td"] * len(self.rows), self._lines, strict=True)
        )
        body = "\n".join(f"<tr>{row}</tr>" for row in rows)
        return f"<h2>{escape(self.title)}</h2>\n<table>{body}</table>"

    def latex(self) -> str:
        """A tabular alone, so that the paper gives it its caption and its size."""
        head, *body = (" & ".join(map(_latex, line)) + r" \\" for line in self._lines)
        opening = rf"\begin{{tabular}}{{{self._alignment}}}"
        lines = [opening, r"\toprule", head, r"\midrule", *body, r"\bottomrule", r"\end{tabular}"]
        return "\n".join([rf"% {_latex(self.title)}. Needs \usepackage{{booktabs}}.", *lines, ""])


def percent(estimate: Estimate, decimals: int = 1) -> str:
    value, low, high = (f"{100 * number:.{decimals}f}" for number in estimate)
    return f"{value}% ({low}-{high})"


def points(difference: Estimate) -> str:
    return "{:+.1f} ({:+.1f} to {:+.1f})".format(*(100 * number for number in difference))


def columns(estimates: Mapping[str, Estimate]) -> dict[str, object]:
    """Each as three columns of a table's data."""
    return {
        name + suffix: number
        for name, estimate in estimates.items()
        for suffix, number in zip(("", "_low", "_high"), estimate, strict=True)
    }


def _latex(text: str) -> str:
    text = "".join(_LATEX.get(character, character) for character in text)
    text = re.sub(r"(?<=\d)-(?=[\d.]+\))", "--", text)
    return re.sub(r"(?<![\w-])-(?=\d)", "$-$", text)
