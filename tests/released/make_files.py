"""Makes `0.1.0.tar.xz`: what a user of that release may have stored. All of it is simulated.

Run it with a checkout of commit 12aa94b as the working folder and first on the path.
"""

import json
import shutil
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

import cv2
import numpy as np
import tifffile
from acquire.detector_training import adapt
from acquire.service.journal import Journal

import acquire
import drivers
from calibration import Band

root = Path(tempfile.mkdtemp())
home = root / "home"


def thermear(*arguments):
    program = [sys.executable, "-c", "from thermear.cli.main import main; main()"]
    line = [*program, "--json", "--home", home, *map(str, arguments)]
    return [*map(json.loads, subprocess.check_output(line).splitlines())]


def film(person, path, rate_hz):
    """A sweep at half size and in 8 bits, which keeps the files small."""
    scene = drivers.Sweep(person, 0, drivers.Room(0))
    camera = drivers.SimulatedCamera([scene], live=False, rate_hz=rate_hz)
    pages = np.array([cv2.pyrDown(cv2.medianBlur(f.counts, 3)) for f in drivers.frames(camera)])
    pages = np.interp(pages[:, :, 50:270], (pages.min(), pages.max()), (0, 255)).astype(np.uint8)
    tifffile.imwrite(path, pages, imagej=True, metadata={"axes": "TYX", "finterval": 1 / rate_hz})
    return pages


for person in (1, 2, 3):
    camera = drivers.open_camera(f"sim://?person={person}&live=0")
    frame = cv2.medianBlur(camera.read().counts, 3)[100:380, 180:460]
    drivers.write_image(root / f"ear{person}.png", frame)
thermear("enroll", "Çağrı", root / "ear1.png", "--badge", "007")
thermear("enroll", "Suspended", root / "ear2.png")
thermear("people", "suspend", "Suspended")
[token] = thermear("tokens", "create", "reader")
(root / "token").write_text(token["token"])
(home / "thermear.toml").write_text('gate = "north"\nretention_days = 36500\n')
(root / "scale.csv").write_text("counts,celsius\n0,-20\n65535,120\n")
thermear("calibrate", "table", root / "scale.csv", "--camera", "sim://")
thermear("record", "--camera", "sim://?scene=blackbody", "--seconds", 0.02, "--out", root / "a.tif")
thermear("people", "export", "Çağrı", root / "person.zip")
thermear("backup", root / "backup.zip")
with acquire.open_database(home) as engine:
    journal = Journal(home, acquire.Events(engine), 36500)
    journal.close()
    whom = acquire.People(engine).find("Çağrı").id
    journal.write(acquire.Event.new("passage", "north", person_id=whom, decision="identified"))

scratch = Path(tempfile.mkdtemp())
film(1, scratch / "007.tif", 5)
thermear("dataset", "import", root / "rig", scratch / "007.tif", "--yes", "--publish")

thermear("dataset", "simulate", scratch / "crops", "--subjects", 8, "--crops", 4)
thermear("train", "matcher", scratch / "crops", "--out", root / "models" / "matcher.npz")

marks = ["file,frame,side,x,y,width,height"]
for person in (4, 5, 6):
    page = film(person, scratch / f"{person}.tif", 10)[3].astype(np.uint16)
    ear = acquire.active_detector(home, Band.THERMAL).find(page)[0]
    marks.append(f"{person}.tif,4,{ear.side},{','.join(map(str, ear.box))}")
(scratch / "marks.csv").write_text("\n".join(marks))
adapt._SITE_FRAMES, adapt._STEPS = 200, 100
sources = acquire.DetectorSources(people=15)
trial = acquire.adapt_detector(home, Band.THERMAL, scratch / "marks.csv", sources)
acquire.save_detector(trial.detector, root / "models")

with tarfile.open(Path(__file__).with_name("0.1.0.tar.xz"), "w:xz") as archive:
    archive.add(root, ".")
shutil.rmtree(root)
shutil.rmtree(scratch)
