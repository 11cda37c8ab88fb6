"""One HTML page that needs no other file: the tables, the plots and the worst errors."""

import base64
from collections.abc import Mapping
from html import escape
from typing import Any

import cv2
import numpy as np

from recognize.arrays import Labels
from recognize.evaluation.matching import MatchingResult
from recognize.evaluation.results import Results
from recognize.evaluation.trial import Trial

WORST_ERRORS = 6

PAGE = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<meta name="generator" content="Thermear evaluation report 1">
<meta http-equiv="Content-Security-Policy"
      content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<title>Evaluation of {dataset}</title>
<style>
body {{ font: 15px/1.5 system-ui, sans-serif; max-width: 82em; margin: 2em auto; padding: 0 1em }}
table {{ display: block; overflow-x: auto; border-collapse: collapse; white-space: nowrap }}
th, td {{ padding: .2em .7em; text-align: right; border-bottom: 1px solid #ddd }}
.l {{ text-align: left }}
.plot {{ display: inline-block; width: 38em; max-width: 100%; margin-bottom: 1em; font: inherit }}
h2 {{ font-size: 1.15em; margin: 1.6em 0 .4em }}
.error {{ display: inline-flex; gap: 4px; margin: .5em 1.5em .5em 0; vertical-align: top }}
figure {{ margin: 0; width: 120px; font-size: 12px; overflow-wrap: anywhere }}
figure img {{ width: 100%; display: block }}
summary {{ cursor: pointer }}
</style>
<h1>Evaluation on {images} images</h1>
<p>{summary}</p>
{tables}
<h2>Plots</h2>
{plots}
{errors}
</html>
"""
ERRORS = """<h2>Worst errors</h2>
<p>The probes that a wrong ear won by the widest margin, and the strangers who scored highest.
Ties count as errors. Right ears are mirrored, as the matcher sees them.</p>
"""


def render_report(results: Results[Any], plots: Mapping[str, bytes]) -> str:
    """`plots` are SVG, by title."""
    with_ears = [
        result
        for result in results
        if isinstance(result, MatchingResult) and result.trial.samples.crops.size
    ]
    errors = "\n".join(_errors(result, is_open=len(results) <= 3) for result in with_ears)
    return PAGE.format(
        dataset=escape(results[0].conditions.dataset),
        images=results[0].conditions.images,
        summary=escape(results.summary),
        tables="\n".join(table.html() for table in results.tables()),
        plots="\n".join(
            f'<figure class="plot"><figcaption>{title}</figcaption>'
            f'<img alt="{title}" src="{_data_url("image/svg+xml", svg)}"></figure>'
            for title, svg in plots.items()
        ),
        errors=errors and ERRORS + errors,
    )


def _errors(result: MatchingResult, is_open: bool) -> str:
    trial = result.trial
    rival_scores = trial.scores[trial.rivals]
    wrong, strangers = np.flatnonzero(trial.ranks > 1), np.flatnonzero(~trial.mated)
    margins = rival_scores[wrong] - trial.scores[trial.mates[wrong]]

    def worst(searches: Labels, badness: np.ndarray, count: int) -> Labels:
        """Each image once, however often it was repeated."""
        ranked = searches[np.argsort(-badness, kind="stable")]
        return ranked[np.sort(np.unique(trial.probes[ranked], return_index=True)[1])[:count]]

    shown = [
        *worst(wrong, margins, WORST_ERRORS),
        *worst(strangers, rival_scores[strangers], WORST_ERRORS // 2),
    ]
    return (
        f"<details{' open' * is_open}><summary>{escape(result.method)}: {len(wrong)} of "
        f"{trial.mated.sum()} probes wrong at rank 1</summary>\n"
        + "\n".join(_search(trial, search) for search in shown)
        + "</details>"
    )


def _search(trial: Trial, search: int) -> str:
    mate, rival = trial.mates[search], trial.rivals[search]
    pictures = [(trial.probes[search], "Probe" if trial.mated[search] else "Stranger")]
    if trial.mated[search]:
        caption = f"Own: {trial.scores[mate]:.2f}, rank {trial.ranks[search]}"
        pictures.append((trial.candidates[mate], caption))
    pictures.append((trial.candidates[rival], f"Other ear: {trial.scores[rival]:.2f}"))
    return f'<div class="error">{"".join(_crop(trial, *picture) for picture in pictures)}</div>'


def _crop(trial: Trial, row: int, caption: str) -> str:
    record = trial.samples.records[row]
    png = cv2.imencode(".png", trial.samples.crops[row])[1].tobytes()
    return (
        f'<figure><img alt="An ear" src="{_data_url("image/png", png)}"><figcaption><b>{caption}'
        f"</b><br>{escape(record.subject)}, {escape(record.file.name)}</figcaption></figure>"
    )


def _data_url(media_type: str, content: bytes) -> str:
    return f"data:{media_type};base64,{base64.b64encode(content).decode()}"
