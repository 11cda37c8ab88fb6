"""The report's plots, as SVG."""

import io
from collections.abc import Callable, Sequence
from statistics import NormalDist

import matplotlib as mpl
import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.rcsetup import cycler
from matplotlib.ticker import MaxNLocator, PercentFormatter

from recognize.evaluation.results import Result

DET_TICKS = [0.001, 0.01, 0.05, 0.2, 0.5]
# Eighteen methods need more than ten colours can tell apart.
STYLES = cycler(linestyle=["-", "--", ":"]) * cycler(color=mpl.color_sequences["tab10"])

_probit = np.vectorize(NormalDist().inv_cdf)


def draw_plots(results: Sequence[Result]) -> dict[str, bytes]:
    """By title."""
    plots: dict[str, Callable[[Axes, Result], None]] = {
        "Cumulative match (CMC)": _cmc,
        "Receiver operating characteristic (ROC)": _roc,
        "Detection error trade-off (DET)": _det,
    }
    if len(results[0].breakdowns.get("gap", [])) > 1:
        plots["Recognition rate over time"] = _over_time
    return {title: _render(title, draw, results) for title, draw in plots.items()}


def _render(title: str, draw: Callable[[Axes, Result], None], results: Sequence[Result]) -> bytes:
    # A fixed salt and no date, so that the same run gives the same bytes.
    with mpl.rc_context({"svg.hashsalt": "thermear", "axes.prop_cycle": STYLES}):
        figure = Figure((6.4, 4.2), layout="constrained")
        axes = figure.add_subplot(title=title)
        for result in results:
            draw(axes, result)
        axes.grid(alpha=0.3)
        labels = [result.method for result in results]
        figure.legend(axes.lines, labels, loc="outside right center", fontsize=8, frameon=False)
        figure.savefig(svg := io.BytesIO(), format="svg", metadata={"Date": None})
    return svg.getvalue()


def _cmc(axes: Axes, result: Result) -> None:
    cmc = result.metrics.cmc
    axes.plot(np.arange(len(cmc)) + 1, cmc, marker="o", markersize=4, markevery=[-1])
    axes.set(xlabel="Rank; a dot marks the perfect rank", ylabel="Probes identified")
    axes.xaxis.set_major_locator(MaxNLocator(integer=True, min_n_ticks=1))
    axes.yaxis.set_major_formatter(PercentFormatter(1))


def _roc(axes: Axes, result: Result) -> None:
    false_match, false_non_match = result.metrics.error_rates
    axes.plot(false_match, 1 - false_non_match)
    lowest = min(1 / len(result.trial.scores), 0.01)
    axes.set(xlim=(lowest, 1), xscale="log", xlabel="False match rate", ylabel="True match rate")
    axes.yaxis.set_major_formatter(PercentFormatter(1))


def _det(axes: Axes, result: Result) -> None:
    axes.plot(*(_probit(rates.clip(1e-6, 1 - 1e-6)) for rates in result.metrics.error_rates))
    limits = _probit([0.0005, 0.6])
    axes.set(xlabel="False match rate", ylabel="False non-match rate", xlim=limits, ylim=limits)
    for axis in (axes.xaxis, axes.yaxis):
        axis.set_ticks(_probit(DET_TICKS), [f"{tick * 100:g}%" for tick in DET_TICKS])


def _over_time(axes: Axes, result: Result) -> None:
    groups = result.breakdowns["gap"]
    days = [group.position for group in groups]
    rate, low, high = np.array([group.metrics.estimates["rank1"] for group in groups]).T
    (line,) = axes.plot(days, rate, marker="o", markersize=4)
    axes.fill_between(days, low, high, color=line.get_color(), alpha=0.12, linewidth=0)
    axes.set(xlabel="Days between gallery and probe", ylabel="Rank 1, with its 95% interval")
    axes.yaxis.set_major_formatter(PercentFormatter(1))
