"""A day at the rig through the command line: simulated people, then check, export and evaluate.

python -m benchmarks.rig_day [PEOPLE [SEED]]

It needs 0.22 GB of temporary disk for each take.
"""

import io
import json
import sys
import tempfile
import time
from contextlib import redirect_stdout, suppress
from pathlib import Path

from drivers import Population
from thermear.cli.main import main as command_line

MOST_TAKES, RETURNING = 4, 12


def main(count: int = 81, seed: int = 7) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        dataset, export = Path(scratch, "dataset"), Path(scratch, "export")

        def thermear(*arguments: object) -> dict:
            start_s = time.perf_counter()
            with redirect_stdout(out := io.StringIO()), suppress(SystemExit):
                command_line([*map(str, arguments), "--json", "--home", f"{scratch}/home"])
            last = json.loads(out.getvalue().splitlines()[-1])
            return last | {"seconds": round(time.perf_counter() - start_s, 1)}

        def capture(subject: str, person: int, visit: int) -> dict:
            camera = f"sim://?person={person}&seed={visit}&live=false"
            options = ("--camera", camera, "--dataset", dataset, "--subject", subject)
            return thermear("capture", *options, "--yes")

        people = {
            f"{number:03d}": person
            for number, person in enumerate(Population.BENCHMARK.people(seed, count), 1)
        }
        first_time = doubted = 0
        for subject, person in people.items():
            for attempt in range(MOST_TAKES):
                take = capture(subject, person, 10 * int(subject) + attempt)
                if take["warnings"] or take["faults"]:
                    print(subject, *take["faults"], *take["warnings"], flush=True)
                if take["verdict"] == "good":
                    first_time += attempt == 0
                    break
            doubted += bool(take["doubts"])
        print(f"Good on the first take: {first_time} of {count}. Doubted wrongly: {doubted}.")
        print("check", thermear("dataset", "check", dataset))
        print("export", thermear("dataset", "export", dataset, export))
        print("enroll", thermear("dataset", "enroll", dataset)["seconds"], "s")
        for split in ("paper", "subject-disjoint"):
            result = thermear("evaluate", export / f"{split}.csv")
            print(split, {key: result[key] for key in ("probes", "rank1", "eer", "seconds")})

        # On another day, some come back under their own id, and some under a neighbour's.
        subjects = list(people)[: 2 * RETURNING]
        own, other = subjects[::2], subjects[1::2]
        alarms = sum(bool(capture(each, people[each], 9000)["doubts"]) for each in own)
        print(f"Returning under their own id: {alarms} of {len(own)} doubted.")
        doubts = [
            " ".join(capture(wrong, people[true], 9001)["doubts"])
            for wrong, true in zip(own, other, strict=False)
        ]
        unlike = sum("does not look like" in text for text in doubts)
        named = sum(f"looks like {true}" in text for true, text in zip(other, doubts, strict=True))
        print(f"Under another's id: {unlike} of {len(other)} noticed, {named} rightly named.")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
