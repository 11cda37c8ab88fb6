"""A plot is its points, which are drawn as PDF and SVG and also kept as a table."""

import io
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

import numpy as np
from scipy.special import ndtr, ndtri

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_PROBIT_TICKS = [0.0001, 0.001, 0.01, 0.05, 0.2, 0.5]
_EDGE = 1e-7
"""Neither a logarithmic nor a probit axis has a place for zero."""


class Axis(NamedTuple):
    column: str
    label: str
    kind: Literal["count", "log count", "rate", "log rate", "probit rate"]
    limits: tuple[float, float] | None = None


class Curve(NamedTuple):
    label: str
    x: np.ndarray
    y: np.ndarray
    interval: tuple[np.ndarray, np.ndarray] | None = None


@dataclass(frozen=True)
class Plot:
    name: str
    """Of its files."""
    title: str
    x: Axis
    y: Axis
    curves: Sequence[Curve]

    def points(self) -> Iterator[dict[str, object]]:
        names = [self.x.column, self.y.column, f"{self.y.column}_low", f"{self.y.column}_high"]
        for label, x, y, interval in self.curves:
            for point in zip(x, y, *(interval or ()), strict=True):
                yield {"method": label} | dict(zip(names, point, strict=False))

    def draw(self) -> dict[str, bytes]:
        """By suffix. There is no title, which is a caption's job, and no date."""
        import matplotlib as mpl  # only for those who ask for plots
        from matplotlib.figure import Figure
        from matplotlib.rcsetup import cycler

        # Eighteen methods need more than ten colours, and journals refuse Type 3 fonts.
        styles = cycler(linestyle=["-", "--", ":"]) * cycler(color=mpl.color_sequences["tab10"])
        settings: Any = {"svg.hashsalt": "thermear", "pdf.fonttype": 42, "text.parse_math": False}
        with mpl.rc_context(settings | {"axes.prop_cycle": styles}):
            figure = Figure((6.4, 4.0), layout="constrained")
            axes = figure.add_subplot(xlabel=self.x.label, ylabel=self.y.label)
            for curve in self.curves:
                self._draw_curve(axes, curve)
            self._scale(axes)
            axes.grid(alpha=0.3)
            labels = [curve.label for curve in self.curves]
            figure.legend(axes.lines, labels, loc="outside right center", fontsize=8, frameon=False)
            drawn = {}
            for suffix, date in (("svg", "Date"), ("pdf", "CreationDate")):
                figure.savefig(file := io.BytesIO(), format=suffix, metadata={date: None})
                drawn[suffix] = file.getvalue()
        return drawn

    def _draw_curve(self, axes: "Axes", curve: Curve) -> None:
        x, y = (
            values.clip(_EDGE, 1 - _EDGE) if " rate" in axis.kind else values
            for values, axis in ((curve.x, self.x), (curve.y, self.y))
        )
        marks = slice(None) if curve.interval else [-1] if self.x.kind == "count" else []
        (line,) = axes.plot(x, y, marker="o" if marks else None, markersize=4, markevery=marks)
        if curve.interval:
            axes.fill_between(x, *curve.interval, color=line.get_color(), alpha=0.12, linewidth=0)

    def _scale(self, axes: "Axes") -> None:
        from matplotlib import ticker

        for own, axis, scale, limit in (
            (self.x, axes.xaxis, axes.set_xscale, axes.set_xlim),
            (self.y, axes.yaxis, axes.set_yscale, axes.set_ylim),
        ):
            if own.kind.startswith("log"):
                scale("log")
            if own.kind == "probit rate":
                scale("function", functions=(lambda p: ndtri(np.clip(p, _EDGE, 1 - _EDGE)), ndtr))
                axis.set_ticks(_PROBIT_TICKS)
            elif own.kind == "log count":
                axis.set_ticks(sorted({count for curve in self.curves for count in curve.x}))
            elif own.kind == "count":
                axis.set_major_locator(ticker.MaxNLocator(integer=True, min_n_ticks=1))
            axis.set_minor_locator(ticker.NullLocator())
            is_rate = own.kind.endswith("rate")
            axis.set_major_formatter((lambda at, _: f"{100 * at:g}%") if is_rate else "{x:g}")
            if own.limits:
                limit(own.limits)
