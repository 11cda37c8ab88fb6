"""One HTML page that needs no other file: the tables, the plots and the worst errors."""

import base64
from collections.abc import Mapping, Sequence
from html import escape

import cv2
import numpy as np

from recognize.evaluation.plots import draw_plots
from recognize.evaluation.results import Evaluation, Result, breakdown_tables
from recognize.evaluation.trial import Trial

WORST_ERRORS = 8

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
tr > :first-child {{ text-align: left }}
.plot {{ width: 38em; max-width: 100% }}
.error {{ display: inline-flex; gap: 4px; margin: .5em 1.5em .5em 0; vertical-align: top }}
figure {{ margin: 0; width: 120px; font-size: 12px; overflow-wrap: anywhere }}
figure img {{ width: 100%; display: block }}
summary {{ cursor: pointer }}
</style>
<h1>Evaluation on {images} images</h1>
<p>{summary}</p>
{table}
<p>Brackets hold 95% intervals, from resampling people. Ties count as errors.</p>
{plots}
{breakdowns}
<h2>Worst errors</h2>
<p>The probes that a wrong ear won by the widest margin, and the strangers who scored highest.
Right ears are mirrored, as the matcher sees them.</p>
{errors}
</html>
"""


def render_report(evaluation: Evaluation, results: Sequence[Result]) -> str:
    return PAGE.format(
        dataset=escape(evaluation.dataset),
        images=evaluation.images,
        summary=escape(evaluation.summary(results[0].trial)),
        table=_table(evaluation.table(results)),
        plots="\n".join(
            f'<img class="plot" alt="{title}" src="{_data_url("image/svg+xml", svg)}">'
            for title, svg in draw_plots(results).items()
        ),
        breakdowns="\n".join(
            f"<h2>{title}</h2>\n{_table(rows)}" for title, rows in breakdown_tables(results).items()
        ),
        errors="\n".join(_errors(result, is_open=len(results) <= 3) for result in results),
    )


def _table(rows: Sequence[Mapping[str, str]]) -> str:
    head = "".join(f"<th>{escape(name)}</th>" for name in rows[0])
    body = ("".join(f"<td>{escape(cell)}</td>" for cell in row.values()) for row in rows)
    return "<table>" + "\n".join(f"<tr>{cells}</tr>" for cells in (head, *body)) + "</table>"


def _errors(result: Result, is_open: bool) -> str:
    trial = result.trial
    rival_scores = trial.scores[trial.rivals]
    wrong, strangers = np.flatnonzero(trial.ranks > 1), np.flatnonzero(~trial.mated)
    margins = rival_scores[wrong] - trial.scores[trial.mates[wrong]]
    shown = [
        *wrong[np.argsort(-margins, kind="stable")[:WORST_ERRORS]],
        *strangers[np.argsort(-rival_scores[strangers], kind="stable")[: WORST_ERRORS // 2]],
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
        caption = f"Own ear, rank {trial.ranks[search]}: {trial.scores[mate]:.3g}"
        pictures.append((trial.candidates[mate], caption))
    pictures.append((trial.candidates[rival], f"Taken for: {trial.scores[rival]:.3g}"))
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
