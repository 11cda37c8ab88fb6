from dataclasses import replace

import numpy as np
import pytest

from recognize.ears import Box, Side
from recognize.evaluation.protocols import Protocol
from recognize.evaluation.splits import Design, split_samples
from recognize.samples import Role, Samples
from tests.recognize.patterns import pattern_samples

BY_PEOPLE = [Protocol.SUBJECT_DISJOINT, Protocol.CROSS_SESSION, Protocol.OPEN_SET, Protocol.TIME]


@pytest.fixture(scope="module")
def samples():
    return pattern_samples(12, 3, list(Side), visits=3)


def with_roles():
    plain = pattern_samples(3, 3)
    roles = list(Role) * 3
    records = [replace(own, role=role) for own, role in zip(plain.records, roles, strict=True)]
    return Samples(records, plain.crops)


@pytest.mark.parametrize("protocol", BY_PEOPLE)
def test_nobody_trains_and_is_tested_and_a_round_has_one_side(samples, protocol):
    split = split_samples(samples, protocol)
    assert len(set(samples.people[split.train])) == 6
    for gallery, probes in split.rounds:
        assert not {*gallery} & {*probes}
        assert not {*samples.people[split.train]} & {*samples.people[[*gallery, *probes]]}
        assert len({*samples.sides[[*gallery, *probes]]}) == 1


def test_the_default_is_the_roles_or_else_subject_disjoint(samples):
    assert split_samples(samples).protocol is Protocol.SUBJECT_DISJOINT
    split = split_samples(with_roles())
    assert [rows.tolist() for rows in (split.train, *split.rounds[0])] == [
        [0, 3, 6],
        [1, 4, 7],
        [2, 5, 8],
    ]


def test_the_papers_protocol_has_its_counts():
    midas = pattern_samples(81, 15, list(Side))
    split = split_samples(midas, Protocol.PAPER)
    [(gallery, probes)] = split.rounds
    assert (len(split.train), len(gallery), len(probes)) == (350, 81, 567)
    assert len({*midas.people[split.train]}) == 50
    assert {midas.records[row].side for row in probes} == {Side.LEFT}


def test_cross_session_enrols_the_first_visit_and_probes_the_rest(samples):
    for gallery, probes in split_samples(samples, Protocol.CROSS_SESSION).rounds:
        assert {samples.records[row].session for row in gallery} == {"1"}
        assert {samples.records[row].session for row in probes} == {"2", "3"}


def test_open_set_leaves_half_of_the_tested_unenrolled(samples):
    for gallery, probes in split_samples(samples, Protocol.OPEN_SET).rounds:
        assert (len({*samples.people[gallery]}), len({*samples.people[probes]})) == (3, 6)


def test_the_seed_alone_decides(samples):
    first, again, other = (split_samples(samples, seed=seed).train for seed in (1, 1, 2))
    assert first.tolist() == again.tolist() != other.tolist()


@pytest.mark.parametrize("reuse", ["same file", "copy", "mirrored copy"])
def test_an_image_in_two_roles_is_refused(reuse):
    samples = with_roles()
    if reuse == "same file":
        samples.records[2] = replace(samples.records[1], role=Role.PROBE, box=Box(1, 1, 9, 9))
    else:
        samples.crops[5] = samples.crops[0] if reuse == "copy" else np.fliplr(samples.crops[0])
    with pytest.raises(ValueError, match="two roles"):
        split_samples(samples)


@pytest.mark.parametrize(
    ("shape", "protocol", "cause"),
    [
        ((8, 2), Protocol.CROSS_SESSION, "two visits"),
        ((8, 2), Protocol.ROLES, "no probe"),
        ((8, 1), Protocol.SUBJECT_DISJOINT, "no probe"),
        ((2, 2), Protocol.SUBJECT_DISJOINT, "fewer than two"),
    ],
)
def test_a_dataset_that_cannot_serve_a_protocol_is_refused(shape, protocol, cause):
    with pytest.raises(ValueError, match=cause):
        split_samples(pattern_samples(*shape), protocol)


def test_folds_test_everyone_once_a_repeat_and_share_out_the_sides():
    plain = pattern_samples(12, 2)
    sides = [Side.RIGHT if int(own.subject) < 6 else Side.LEFT for own in plain.records]
    records = [replace(own, side=side) for own, side in zip(plain.records, sides, strict=True)]
    samples = Samples(records, plain.crops)
    splits = Design(folds=3, repeats=4).splits(samples)
    tested = [set(samples.people[split.tested]) for split in splits]
    assert all(len(people & {*range(6)}) == 2 == len(people) / 2 for people in tested)
    assert all(len(set.union(*tested[at : at + 3])) == 12 for at in range(0, 12, 3))
    assert tested[:3] != tested[3:6]
    for split, people in zip(splits, tested, strict=True):
        assert set(samples.people[split.train]) == {*range(12)} - people


def test_folds_keep_the_roles_of_those_they_test():
    plain = pattern_samples(4, 2)
    roles = [Role.GALLERY, Role.PROBE] * 4
    records = [replace(own, role=role) for own, role in zip(plain.records, roles, strict=True)]
    for split in Design(folds=2).splits(Samples(records, plain.crops)):
        [(gallery, probes)] = split.rounds
        assert ((gallery % 2).tolist(), (probes % 2).tolist()) == ([0, 0], [1, 1])
        assert sorted([*split.train, *split.tested]) == [*range(8)]
