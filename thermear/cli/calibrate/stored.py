"""`thermear calibrate list`, `use` and `clear`."""

from typing import Annotated, Any

import typer

from thermear.cli.calibrate.inputs import opened
from thermear.cli.calibrate.reports import flat_field_points, report
from thermear.cli.options import CameraOption, CtiOption
from thermear.cli.session import Session


def list_all(context: typer.Context) -> None:
    """List the home's calibrations, oldest first."""

    session = Session.of(context)
    library = session.home().calibrations
    in_use = {each.id for each in library.all(only_in_use=True)}
    records: list[dict[str, Any]] = [
        each.summary() | {"in_use": each.id in in_use} for each in library.all()
    ]
    rows = [
        {name: record[name] for name in ("calibration", "serial", "window", "exposure")}
        | {"flat field": flat_field_points(record), "scale": record["scale"] or "none"}
        | {"patch": "yes" if record["patch"] else "no", "in use": "yes" * record["in_use"]}
        for record in records
    ]
    session.table(records, rows)
    if not records:
        session.note("There is no calibration yet. Begin with `thermear calibrate flat`.")


def use(
    context: typer.Context,
    name: Annotated[str, typer.Argument(help="An id from `calibrate list`, or a .npz file.")],
    camera: CameraOption = None,
    cti: CtiOption = None,
) -> None:
    """Use an earlier calibration, or one from another machine."""
    from thermear.jobs.calibration import use_calibration

    session = Session.of(context)
    with opened(session, camera, cti) as (home, source):
        chosen = use_calibration(home, name, source, session)
    assert chosen is not None
    report(session, chosen)


def clear(context: typer.Context, camera: CameraOption = None, cti: CtiOption = None) -> None:
    """Leave the camera uncorrected. Its calibrations are kept, for `use` and for recordings."""
    from thermear.jobs.calibration import use_calibration

    session = Session.of(context)
    with opened(session, camera, cti) as (home, source):
        use_calibration(home, None, source, session)
    session.emit({"calibration": None}, "This camera now uses no calibration.")
