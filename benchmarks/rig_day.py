"""A day at the rig through the command line: simulated people, then check, export and evaluate.

python -m benchmarks.rig_day FOLDER [PEOPLE [SEED]]

It needs 0.22 GB in the folder for each take. If it is stopped among the first takes, the same
command goes on from there.
"""

import io
import json
import sys
import time
from contextlib import redirect_stdout, suppress
from pathlib import Path

from acquire.rig.dataset import RigDataset
from calibration.band import Band
from drivers.simulator.people.population import Population
from thermear.cli.main import main as command_line

MOST_TAKES, RETURNING = 4, 6


def main(folder: Path, count: int = 81, seed: int = 7) -> None:
    dataset, export = RigDataset.open_or_create(folder / "dataset", Band.THERMAL), folder / "export"

    def thermear(*arguments: object) -> dict:
        start_s = time.perf_counter()
        with redirect_stdout(out := io.StringIO()), suppress(SystemExit):
            command_line([*map(str, arguments), "--json", "--home", f"{folder}/home"])
        lines = out.getvalue().splitlines()
        seconds = round(time.perf_counter() - start_s, 1)
        return json.loads(lines[-1]) | {"seconds": seconds, "lines": len(lines)}

    def capture(subject: str, person: int, visit: int, session: int = 1) -> dict:
        camera = f"sim://?person={person}&seed={visit}&live=false"
        options = ("--camera", camera, "--dataset", dataset.folder, "--subject", subject)
        take = thermear("capture", *options, "--session", session, "--yes", "--publish")
        print(subject, take["verdict"], *take["faults"], *take["warnings"], flush=True)
        return take

    people = {
        f"{number:03d}": person
        for number, person in enumerate(Population.BENCHMARK.people(seed, count), 1)
    }
    for subject, person in people.items():
        while len(own := dataset.takes(subject)) < MOST_TAKES and not any(t.good for t in own):
            capture(subject, person, 10 * int(subject) + len(own))
    first_time = sum(dataset.take(subject, 1).good for subject in people)
    doubted = sum(dataset.take(subject).doubted for subject in people)
    print(f"Good on the first take: {first_time} of {count}. Doubted wrongly: {doubted}.")
    print("check", thermear("dataset", "check", dataset.folder))
    print("export", thermear("dataset", "export", dataset.folder, export))
    enrolled = thermear("dataset", "enroll", dataset.folder)
    print("enroll", {"people": enrolled["lines"], "seconds": enrolled["seconds"]})
    for split in ("paper", "subject-disjoint"):
        result = thermear("evaluate", export / f"{split}.csv")
        print(split, {key: result[key] for key in ("probes", "rank1", "eer", "seconds")})

    # On another day, some come back under their own id, and some under a neighbour's.
    subjects = list(people)[: 2 * RETURNING]
    own, other = subjects[::2], subjects[1::2]
    alarms = sum(bool(capture(each, people[each], 9000, 2)["doubts"]) for each in own)
    print(f"Returning under their own id: {alarms} of {len(own)} doubted.")
    doubts = [
        {(f["kind"], f["other"]) for f in capture(wrong, people[true], 9001, 2)["findings"]}
        for wrong, true in zip(own, other, strict=False)
    ]
    unlike = sum(("unlike", None) in found for found in doubts)
    named = sum(("duplicate", true) in found for true, found in zip(other, doubts, strict=True))
    print(f"Under another's id: {unlike} of {len(other)} noticed, {named} rightly named.")


if __name__ == "__main__":
    main(Path(sys.argv[1]), *map(int, sys.argv[2:]))
