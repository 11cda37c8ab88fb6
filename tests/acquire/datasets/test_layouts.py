"""Datasets as people bring them: any folders, any tool's boxes, whole frames and unstated sides."""

import json
from pathlib import Path

import numpy as np
import pytest

from acquire.datasets.crops import SampleReader
from acquire.datasets.manifest import read_dataset
from acquire.pipeline.stages import Pipeline
from calibration.band import Band
from drivers.files.images import write_image
from recognize.ears import Box, Side
from recognize.evaluation.protocols import ImageKind
from recognize.progress import unwatched
from recognize.samples import FileIndex, Record
from tests.ears import DETECTOR, frame, view

BOX = Box(40, 20, 20, 30)
"""In an image of 200 by 100."""


def lay_out(folder, *names):
    for name in names:
        write_image(folder / name, np.zeros((100, 200), np.uint8))
    return folder


def read_images(folder, images, kind=None):
    for number, pixels in enumerate(images):
        write_image(folder / f"{number}.png", pixels)
    reader = SampleReader(Band.THERMAL, lambda _: Pipeline(DETECTOR), kind)
    records = [Record(folder / f"{number}.png", "A") for number in range(len(images))]
    return reader, reader.read(records, unwatched)


def test_nested_images_are_kept_and_strays_are_counted(tmp_path):
    lay_out(tmp_path, "07/a.png", "07/day 2/Right/b.png", "08/x/y/c.png", "d.png", ".cache/e.png")
    strays = []
    found = [
        (r.subject, r.session, r.side) for r in read_dataset(tmp_path, leave_out=strays.append)
    ]
    assert found == [("07", None, None), ("07", "day 2", Side.RIGHT), ("08", "x/y", None)]
    assert ["d.png" in stray for stray in strays] == [True]


@pytest.mark.parametrize(
    ("pattern", "name", "labels"),
    [
        ("{subject}_{n}", "subset-1/007_3_ear.png", ("007", None, None)),
        ("{subject}_{n}", "ada_king_3.png", ("ada_king", None, None)),
        ("{session}/{subject}/*", "set/2/007/a.png", ("007", "2", None)),
        ("p{subject}-{side}.png", "P007-R.PNG", ("007", None, Side.RIGHT)),
    ],
)
def test_a_pattern_reads_flat_and_nested_names(tmp_path, pattern, name, labels):
    strays = []
    [record] = read_dataset(lay_out(tmp_path, name, "logo.png"), pattern, None, strays.append)
    assert ((record.subject, record.session, record.side), len(strays)) == (labels, 1)


@pytest.mark.parametrize("folders", [["", ""], ["train/", "test/"], ["north/", "south/"]])
def test_folders_that_are_not_people_are_refused_with_the_way_to_say_so(tmp_path, folders):
    lay_out(tmp_path, *(f"{folders[who % 2]}00{who}_{n}.png" for who in range(4) for n in (1, 2)))
    with pytest.raises(ValueError, match=r"--pattern \"\{subject\}_\{n\}\""):
        read_dataset(tmp_path)
    assert len({record.subject for record in read_dataset(tmp_path, "{subject}_{n}")}) == 4


@pytest.mark.parametrize(
    ("columns", "cells"),
    [
        ("width,height,xmin,ymin,xmax,ymax", "200,100,40,20,60,50"),
        ("bbox", '"[40, 20.0, 20, 30]"'),
        ("x_center,y_center,width,height", ".25,.35,.1,.3"),
        ("cx,cy,w,h", "50,35,20,30"),
        ("x_percent,y_percent,width,height", "20,20,10,30"),
        ("x,y,width,height,original_width", "20,20,10,30,200"),
    ],
)
def test_box_columns_are_read_by_their_names(tmp_path, columns, cells):
    (lay_out(tmp_path, "a.png") / "manifest.csv").write_text(
        f"file,subject,{columns}\na.png,1,{cells}"
    )
    assert read_dataset(tmp_path)[0].box == pytest.approx(BOX)


@pytest.mark.parametrize(
    ("cells", "cause"), [(".25,.35,.1,.3", "fractions"), ("20.5,20,10,30", "percentages")]
)
def test_other_units_under_our_names_are_refused(tmp_path, cells, cause):
    write_image(tmp_path / "a.png", np.zeros((120, 160), np.uint8))
    (tmp_path / "manifest.csv").write_text(
        "file,subject,x,y,width,height\n" + f"a.png,1,{cells}\n" * 4
    )
    with pytest.raises(ValueError, match=cause):
        read_dataset(tmp_path)


VOC = "<xmin>40</xmin><ymin>20</ymin><xmax>60</xmax><ymax>50</ymax>"
STUDIO = [{"result": [{"value": {"x": 20, "y": 20, "width": 10, "height": 30, "rotation": 0}}]}]
ANNOTATIONS = {
    "voc/a.xml": f"<annotation><object><bndbox>{VOC}</bndbox></object></annotation>",
    "yolo/1/a.txt": "0 .25 .35 .1 .3\n",
    "coco.json": json.dumps(
        {"images": [{"id": 5, "file_name": "a.png"}], "annotations": [{"image_id": 5, "bbox": BOX}]}
    ),
    "studio.json": json.dumps(
        [{"data": {"image": "/data/upload/3/09afbe12-a.png"}, "annotations": STUDIO}]
    ),
}


@pytest.mark.parametrize("name", ANNOTATIONS)
def test_annotation_files_give_the_same_box_and_damaged_ones_are_named(tmp_path, name):
    images, boxes = (
        lay_out(tmp_path / "images", "1/a.png", "2/b.png"),
        tmp_path / Path(name).parts[0],
    )
    (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
    (tmp_path / name).write_text(ANNOTATIONS[name])
    assert [record.box for record in read_dataset(images, boxes=boxes)] == [
        pytest.approx(BOX),
        None,
    ]
    (tmp_path / name).write_text(ANNOTATIONS[name][:-5])
    with pytest.raises(ValueError, match=f"Cannot read .*{Path(name).name}"):
        read_dataset(images, boxes=boxes)


def test_a_name_finds_its_file_from_any_folder_but_never_another_persons():
    index = FileIndex([Path("set/1/a.png"), Path("set/2/a.png"), Path("set/2/b.png")])
    names = ["D:\\old\\2\\a.png", "1/a", "b.png", "a.png", "1/b.png"]
    assert [*map(index.find, names)] == [1, 0, 2, None, None]


@pytest.mark.parametrize("columns", [slice(None), slice(120, 520)], ids=["landscape", "portrait"])
def test_a_whole_frame_is_never_taken_for_an_ear(tmp_path, columns):
    frames = [frame(1), frame(2), frame(1, 175), np.full_like(frame(1), 7000)]
    reader, samples = read_images(tmp_path, [own[:, columns] for own in frames])
    assert [record.side for record in samples.records] == [Side.LEFT, Side.LEFT, Side.RIGHT]
    assert samples.records[0].box.height == pytest.approx(view(1).ear.box.height, rel=0.1)
    assert [record.file.name for record in reader.without_ear] == ["3.png"]


@pytest.mark.parametrize("scale", [1, 3])
def test_crops_of_any_size_stay_whole_and_get_their_sides(tmp_path, scale):
    crops = [view(person, angle).crop for person in (1, 2) for angle in (10, 175)]
    reader, samples = read_images(
        tmp_path, [own.repeat(scale, 0).repeat(scale, 1) for own in crops]
    )
    assert [(own.side, own.box) for own in samples.records] == [
        (Side.LEFT, None),
        (Side.RIGHT, None),
    ] * 2
    assert reader.sides_detected == 4


def test_images_that_show_no_ear_either_way_are_refused_unless_named_ears(tmp_path):
    noise = np.random.default_rng(0).integers(256, size=(4, 200, 160), dtype=np.uint8)
    with pytest.raises(ValueError, match="--images ears"):
        read_images(tmp_path, noise)
    assert len(read_images(tmp_path, noise, ImageKind.EARS)[1]) == 4


def test_boxes_that_miss_every_ear_are_refused(tmp_path):
    write_image(tmp_path / "a.png", frame(1))
    records = [Record(tmp_path / "a.png", "A", box=BOX)] * 4
    with pytest.raises(ValueError, match="boxes miss the ears"):
        SampleReader(Band.THERMAL, lambda _: Pipeline(DETECTOR)).read(records, unwatched)


def test_detect_writes_a_manifest_that_keeps_its_misses(thermear, tmp_path):
    write_image(tmp_path / "in" / "day1" / "007_1.png", frame(1, 175))
    write_image(tmp_path / "in" / "day2" / "007_1.png", np.full_like(frame(1), 7000))
    command = [
        "detect",
        tmp_path / "in",
        "--pattern",
        "day{session}/{subject}_{n}",
        "--manifest",
        tmp_path / "a.csv",
    ]
    [record] = thermear(*command, "--json").records
    assert (record["rows"], record["ears_not_found"]) == (2, 1)
    found, missed = read_dataset(tmp_path / "a.csv")
    assert (found.subject, found.side, missed.session, missed.box) == ("007", Side.RIGHT, "2", None)
    assert found.file.exists()
    assert found.box.overlap(view(1, 175).ear.box) > 0.9
    assert "exists" in thermear(*command).err
