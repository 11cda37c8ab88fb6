"""Names the person in a still image."""

from collections.abc import Sequence

from acquire.pipeline.stages import Crowded, subject_view
from acquire.pipeline.stills import Still
from recognize.decision.gallery import Gallery
from recognize.decision.verdict import Decision, Enrollee, Verdict
from recognize.detection.quality import Advice
from recognize.detection.view import View
from thermear.site.home import Home


def identify(home: Home, gallery: Gallery, still: Still, claim: Enrollee | None = None) -> Verdict:
    """After a `claim`, only that person can be named. It is no passage, and opens no door."""
    return judge_still(gallery, home.pipeline().views(still.read(home.band)), claim)


def judge_still(gallery: Gallery, views: Sequence[View], claim: Enrollee | None = None) -> Verdict:
    """From every ear in it."""
    try:
        view = subject_view(views)
    except Crowded:
        return Verdict(Decision.RETRY, advice=Advice.ONE_AT_A_TIME)
    return gallery.identify([view] if view else [], claim=claim)
