"""Keeps and corrects the rig's takes. Each starts from the take as it is stored at that moment,
so changes that arrive together wait their turn, and gives it as it then is."""

import math
from collections.abc import Callable, Collection
from functools import partial
from pathlib import Path

from acquire.rig.dataset import RigDataset, Supersede
from acquire.rig.encoder import EncoderLog
from acquire.rig.extraction import extract
from acquire.rig.identity import with_doubts
from acquire.rig.takes import Corrections, DrawnBox, Take, TakeState
from recognize.ears import Box, Side
from thermear.site.home import Home


def keep_take(
    home: Home, dataset: RigDataset, take: Take, supersede: Supersede = Supersede.FAULTY
) -> Take:
    """Whom it shows is checked again, since other takes may have come meanwhile."""
    with dataset.lock:
        take = dataset.take(take.subject, take.number)
        if (checked := with_doubts(dataset, take, home.models(dataset.band).matcher())) != take:
            dataset.update(checked)
        return dataset.decide(take, TakeState.KEPT, supersede)


def draw_box(
    home: Home, dataset: RigDataset, take: Take, frame: int, box: Box, side: Side | None = None
) -> Take:
    """`side` is needed only if the frame is no crop yet."""
    crop = next((crop for crop in take.crops if crop.frame == frame), None)
    if (side := side or (crop.side if crop else None)) is None:
        raise ValueError(f"Frame {frame} is none of {take.place}'s crops. Say which side it is.")
    if not all(map(math.isfinite, box)):
        raise ValueError(f"The box {tuple(box)} does not fit an ear in frame {frame}.")
    drawn = {frame: DrawnBox(side=side, box=box, tilt_deg=crop.tilt_deg if crop else 0.0)}
    return _revise(
        home, dataset, take, lambda old: old.without(drawn).changed(boxes=old.boxes | drawn)
    )


def reject_frames(home: Home, dataset: RigDataset, take: Take, frames: Collection[int]) -> Take:
    """Others take their place if the sweep has distinct ones."""

    def reject(old: Corrections) -> Corrections:
        return old.without(frames).changed(rejected=old.rejected.union(frames))

    return _revise(home, dataset, take, reject)


def undo_corrections(home: Home, dataset: RigDataset, take: Take, frames: Collection[int]) -> Take:
    """Forget these frames' drawn boxes and rejections."""
    if unknown := {*frames} - take.corrections.boxes.keys() - take.corrections.rejected:
        raise ValueError(f"Frame {min(unknown)} of {take.place} has no correction to undo.")
    return _revise(home, dataset, take, lambda old: old.without(frames))


def extract_again(home: Home, dataset: RigDataset, take: Take, encoder: Path | None = None) -> Take:
    """With the home's present detector, and with this encoder log from now on."""
    log = EncoderLog.read(encoder) if encoder else None
    return _revise(home, dataset, take, lambda old: old, log, follow_again=True)


def _revise(
    home: Home,
    dataset: RigDataset,
    take: Take,
    amend: Callable[[Corrections], Corrections],
    log: EncoderLog | None = None,
    follow_again: bool = False,
) -> Take:
    with dataset.lock:
        dataset.settle()
        old = dataset.take(take.subject, take.number)
        amended = old.changed(corrections=amend(old.corrections))
        pipeline_for = partial(home.pipeline, band=dataset.band)
        new, views = extract(dataset.path(old), amended, pipeline_for, log, follow_again)
        if gained := {crop.side for crop in new.crops} - {crop.side for crop in old.crops}:
            fresh = views if len(gained) == len(Side) else None
            new = with_doubts(dataset, new, home.models(dataset.band).matcher(), fresh)
        return dataset.update(new)
