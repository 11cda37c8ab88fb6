"""The checkpoint's errors with default settings, on people whom no model was trained on.

python -m benchmarks.checkpoint errors sweeps badges learning # these share their filming
python -m benchmarks.checkpoint wait spoofs              # simulated too
python -m benchmarks.checkpoint batches london ami       # real
"""

import argparse
import csv
import time
from collections import Counter, defaultdict
from functools import cache
from itertools import combinations
from typing import NamedTuple

import numpy as np
from scipy.stats import binomtest

from acquire.pipeline.stages import Pipeline, subject_view
from benchmarks import walks
from benchmarks.people import DATA, london_test_records
from calibration.band import Band
from drivers.files.images import read_image
from drivers.simulator.people.ears import Ears
from drivers.simulator.people.population import Population
from drivers.simulator.scenes.moving import GateWalk
from drivers.simulator.scenes.spoofs import Spoof
from drivers.simulator.scenes.still import Room
from recognize.decision.enrolled import EnrolledEars
from recognize.decision.enrolment import check_enrolment, without_strays
from recognize.decision.gallery import Gallery
from recognize.decision.impostors import ImpostorModel
from recognize.decision.passages import Passages
from recognize.decision.templates import make_template, view_to_learn
from recognize.decision.verdict import DEFAULT_FPIR, Decision, Enrollee
from recognize.ears import Side, cut_crop, prepare_crop
from thermear.service.access import Access, AccessRule, Deadline
from thermear.site.models import Models
from thermear.site.store.directory import Member

STAFF = Population.BENCHMARK.people(10, 200)
DAYS = range(2, 7)
"""Of the staff's walks. They enrol on days 0 and 1."""
SPOOFS, TIMED_WALKS = 15, 20

walkers = STAFF
"""Those of the staff who walk, and who come to enrol on a second day."""
sweep, walk = cache(walks.sweep), cache(walks.walk)


def errors():
    for title, days in (("one day", [0]), ("two days", [0, 1])):
        gallery, outcomes = staff(days), Counter()
        for person, day in ((person, day) for person in walkers for day in DAYS):
            passages = decide(gallery, walk(person, day))
            names = {passage.verdict.person for passage in passages} - {None}
            decisions = Counter(passage.verdict.decision for passage in passages)
            outcomes.update(
                missed=str(person) not in names,
                misnamed=bool(names - {str(person)}),
                undecided=decisions.total() == decisions[Decision.RETRY],
                spoof=Decision.SPOOF in decisions,
            )
        report(f"simulated, {len(STAFF)} enrolled on {title}", outcomes, len(walkers) * len(DAYS))
        for size in (len(STAFF) - 1, 10, 1):
            named = sum(
                _names(decide(others, walk(person, day)))
                for person, others in _as_strangers(gallery, size)
                for day in DAYS
            )
            print(
                f"  named as a stranger to {size} others: {share(named, len(walkers) * len(DAYS))}"
            )


def sweeps():
    refused = sum(bool(check_enrolment(_nobody(Band.THERMAL), enrolment(one, 0))) for one in STAFF)
    print(f"simulated, honest enrolments refused: {share(refused, len(STAFF))}")


def badges():
    """At a gate that needs badge and ear. A follower comes straight after the holder."""
    gallery, grants = staff([0]), Counter()
    attempts = [(person, day) for day in DAYS for person in walkers]

    rule = AccessRule(lambda id: Member(id, id, id, False, None, None), require_badge=True)

    def granted(badge, *people):
        gate, passages, start_s = Passages(lambda: gallery, awaits_claims=True), [], 0.0
        if badge:
            gate.claim(_enrollee(badge))
        for person in people:
            passages += person.replay(gate, start_s)
            start_s += person.frames[-1][0] + 1 / walks.WALK_HZ
        passages += gate.close()
        judged = ((one, rule.judge(one, Deadline.after_sight(time.time()))) for one in passages)
        return [passage for passage, reason in judged if reason.access is Access.GRANTED]

    for number, (person, day) in enumerate(attempts):
        own, other = walk(person, day), walk(*attempts[number - 1])
        followers_views = [view for _, views, _ in other.frames for view in views.values()]
        followed = granted(person, own, other)
        grants.update(
            {
                "the holder": bool(granted(person, own)),
                "no badge": bool(granted(None, own)),
                "another's badge": bool(granted(person, other)),
                "a follower": any(passage.view in followers_views for passage in followed),
            }
        )
    report("simulated, grants with badge and ear", grants, len(attempts))


def learning():
    """Everyone enrols on one day. What a day's passages teach counts from the next."""
    fixed, learnt = staff([0]), defaultdict(list)
    gallery, matcher = fixed, fixed.matcher

    def enrolled(person, side):
        return [_Kept.of(view) for view in enrolment(person, 0) if view.ear.side is side]

    def taught(gallery, passages):
        for passage in passages:
            if named := passage.verdict.named:
                ear = int(named.id), passage.view.ear.side
                if view := view_to_learn(gallery, passage, enrolled(*ear)):
                    yield ear, _Kept.of(view)

    for visit, day in enumerate(DAYS, 1):
        misses, lessons = Counter(), {}
        for person in walkers:
            passages = decide(gallery, walk(person, day))
            without = decide(fixed, walk(person, day))
            misses.update(learning=not _names(passages), fixed=not _names(without))
            lessons |= taught(gallery, passages)
        report(f"simulated, misses on visit {visit} ({len(lessons)} learnt)", misses, len(walkers))
        ears = {
            side: (own.people, own.templates(range(len(own.people))))
            for side, own in gallery.ears.items()
        }
        for (person, side), view in lessons.items():
            learnt[person, side].append(view)
            template = make_template(matcher, side, enrolled(person, side), learnt[person, side])
            ears[side][1][gallery.ears[side].row_of(str(person))] = template
        sides = {
            side: EnrolledEars(people, np.array(rows)) for side, (people, rows) in ears.items()
        }
        gallery = gallery.updated(sides, visit)

    strangers = Counter()
    for person, others in _as_strangers(gallery, len(STAFF) - 1):
        for day in DAYS:
            passages = decide(others, walk(person, day))
            strangers.update(named=_names(passages), learnt=any(taught(others, passages)))
    report("simulated, each as a stranger to the rest", strangers, len(walkers) * len(DAYS))


def wait():
    gallery, people = staff([0]), STAFF[:TIMED_WALKS]
    passages = [one for person in people for one in decide(gallery, walk(person, DAYS[0], 50))]
    waits_ms = [1000 * passage.waited_s for passage in passages if passage.verdict.named]
    print(
        f"simulated, 50 Hz: {len(waits_ms)} of {len(people)} named; from the first usable ear, "
        f"median {np.median(waits_ms):.0f} ms, 90th percentile {np.quantile(waits_ms, 0.9):.0f} ms"
    )


def spoofs():
    """Each is a perfect likeness of the one enrolled person, from the day of their enrolment."""
    outcomes = defaultdict(Counter)
    for person in STAFF[:SPOOFS]:
        room, victim = Room(person), staff([0], [person])
        scenes = {spoof.name: spoof.of(person, 0, room) for spoof in Spoof}
        scenes |= {
            ears.name: GateWalk(person, 1, room, ears=ears) for ears in (Ears.COLD, Ears.FLUSHED)
        }
        for name, scene in scenes.items():
            (frames, finder), passages = walks.film(scene, walks.WALK_HZ), []
            gate = Passages(lambda victim=victim: victim)
            for frame in frames:
                counts, seen = finder.look(frame)
                time_s = finder.time_s(frame)
                passages += gate.step(counts, time_s, seen, finder.tracks, frame.counts)
            decisions = [passage.verdict.decision for passage in (*passages, *gate.close())]
            outcomes[name].update([" then ".join(decisions) or "no passage"])
    for name, counts in outcomes.items():
        print(f"simulated, {SPOOFS} {name.lower()}: {dict(counts)}")


def batches():
    """Patras's frames as enrolments: each person's own, and each two people's on one side."""
    pipeline, ears = Pipeline(_models(Band.THERMAL).detector()), defaultdict(list)
    with (DATA / "patras/manifest.csv").open(newline="") as file:
        for row in csv.DictReader(file):
            view = subject_view(pipeline.views(read_image(DATA / "patras" / row["file"])))
            if view and view.quality.usable:
                ears[row["subject"], view.ear.side].append(view)

    for title, size in (("nobody", 0), ("the others", len(ears))):
        refused = defaultdict(list)
        for own in [*combinations(ears, 1), *combinations(ears, 2)]:
            if len({side for _, side in own}) > 1:
                continue
            others = [ear for ear in ears if ear not in own][:size]
            gallery = _gallery(Band.THERMAL, {ear[0]: ears[ear][:1] for ear in others})
            first, second = ears[own[0]], ears[own[-1]]
            if len(own) == 1:
                cases = {"honest, all frames": [first], "honest, two": combinations(first, 2)}
            else:
                cases = {"two people, all frames": [first + second]}
                cases["two people, one each"] = zip(first, second, strict=False)
            for case, lists in cases.items():
                refused[case] += [bool(check_enrolment(gallery, views)) for views in lists]
        print(f"real, with {title} enrolled")
        for case, own in refused.items():
            print(f"  {case}: refused {share(sum(own), len(own))}")


def london():
    """Each half of the people is enrolled in turn from neutral frames. Smiling frames probe."""
    pipeline, neutral, smiling = Pipeline(_models(Band.VISIBLE).detector()), defaultdict(list), []
    for record in london_test_records():
        views = pipeline.views(read_image(record.file, thermal=False))[:1]
        if record.other["expression"] == "neutral":
            neutral[record.subject] += views
        else:
            smiling.append((record.subject, views))
    people = sorted(neutral)
    for title, galleries in (("half", (people[::2], people[1::2])), ("all", [people])):
        right, wrong, own, tried = 0, 0, 0, 0
        for chosen in galleries:
            enrolled = _gallery(Band.VISIBLE, {person: neutral[person] for person in chosen})
            for subject, views in smiling:
                name = enrolled.identify(views).person
                right, wrong = right + (name == subject), wrong + (name not in (None, subject))
                own, tried = own + (subject in chosen), tried + 1
        print(f"real, {title} enrolled: named {share(right, own)}, wrong {share(wrong, tried)}")


def ami():
    """The thermal matcher on visible ears: a far worse mismatch than a new thermal camera."""
    matcher, rng = _models(Band.THERMAL).matcher(), np.random.default_rng(0)
    files = [
        file for file in sorted((DATA / "ami/images").glob("*.jpg")) if "back" not in file.name
    ]
    crops = [cut_crop(read_image(file, thermal=False), None) for file in files]
    vectors = matcher.describe(np.array([prepare_crop(c, Side.RIGHT, Band.THERMAL) for c in crops]))
    subjects = np.array([file.name[:3] for file in files])
    fronts = np.flatnonzero(["front" in file.name for file in files])
    for size in (1, 3, 10, 50):
        named = []
        for _ in range(10):
            for rows in np.split(rng.permutation(fronts)[: 100 // size * size], 100 // size):
                model = ImpostorModel(matcher, vectors[rows])
                best = model.scores(vectors[~np.isin(subjects, subjects[rows])]).max(axis=1)
                named.extend(best > model.threshold(DEFAULT_FPIR / size))
        print(f"real, {size} enrolled: {np.mean(named):.3%} of {len(named)} strangers' tries named")


class _Kept(NamedTuple):
    counts: np.ndarray
    quality: float

    @classmethod
    def of(cls, view):
        return cls(view.crop, view.quality.score)


@cache
def enrolment(person, day):
    return without_strays(_nobody(Band.THERMAL), sweep(person, day))


def staff(days, people=STAFF):
    views = defaultdict(list)
    for person in people:
        for day in days if person in walkers else days[:1]:
            views[person] += enrolment(person, day)
    return _gallery(Band.THERMAL, views)


def decide(gallery, tracked):
    gate = Passages(lambda: gallery)
    return [*tracked.replay(gate), *gate.close()]


def report(title, counts, total):
    print(title, *(f"  {name}: {share(count, total)}" for name, count in counts.items()), sep="\n")


def share(count, total):
    low, high = binomtest(int(count), total).proportion_ci()
    return f"{count} of {total} ({count / total:.2%}, 95%: {low:.2%} to {high:.2%})"


def _as_strangers(gallery, size):
    """Each of the staff, with a gallery of so many of the others."""
    ids = [str(person) for person in (*STAFF, *STAFF)]
    for number, person in enumerate(walkers, 1):
        kept = set(ids[number : number + size])
        ears = {side: own.only(kept) for side, own in gallery.ears.items()}
        yield person, gallery.updated({side: own for side, own in ears.items() if own.people}, 0)


def _names(passages):
    return any(passage.verdict.named for passage in passages)


def _enrollee(person):
    return Enrollee(str(person), str(person))


def _models(band):
    return Models(walks.NO_HOME, band)


@cache
def _nobody(band):
    """Galleries that grow from it describe each view only once."""
    return Gallery(_models(band).matcher())


def _gallery(band, views_by_person):
    gallery = _nobody(band)
    for person, views in views_by_person.items():
        gallery = gallery.with_person(_enrollee(person), views)
    return gallery


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    every = errors, sweeps, badges, learning, wait, spoofs, batches, london, ami
    measures = {measure.__name__: measure for measure in every}
    parser.add_argument("measures", nargs="+", choices=measures)
    parser.add_argument("--walkers", type=int, default=len(STAFF), help="fewer are quicker")
    arguments = parser.parse_args()
    walkers = STAFF[: arguments.walkers]
    for name in arguments.measures:
        measures[name]()
