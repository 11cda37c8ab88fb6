"""`cameras`, `features` and `doctor`: find a camera, set it up, and learn what is wrong with it."""

from dataclasses import asdict
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from thermear.cli.options import CameraOption, CtiOption
from thermear.cli.session import Session

if TYPE_CHECKING:
    from drivers.genicam.device import Feature
    from drivers.genicam.diagnosis.findings import Finding

ONLY_CAMERA = "gige://"


def cameras(
    context: typer.Context,
    cti: CtiOption = None,
    readdress: Annotated[
        str | None, typer.Option(metavar="CAMERA", help="The IP or MAC address of one to move.")
    ] = None,
    to: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Its new address, until it restarts.")
    ] = None,
) -> None:
    """List the cameras on every network interface and GenTL producer, or move one into reach."""
    from drivers.genicam import discovery
    from drivers.genicam.transports import find_cameras

    session = Session.of(context)
    if readdress and to:
        found = [discovery.readdress(readdress, to)]
    elif readdress or to:
        raise ValueError("Give both --readdress CAMERA and --to ADDRESS.")
    else:
        found = find_cameras(session.settings(cti=cti).cti)
    session.table(
        [asdict(camera) for camera in found],
        [
            {
                "Camera": each.locator,
                "Vendor": each.vendor,
                "Model": each.model,
                "Id": each.identifier,
            }
            for each in found
        ],
    )
    for problem in filter(None, (camera.problem for camera in found)):
        session.note(f"{problem} `thermear doctor` says what to do.")
    if not found:
        session.note("No camera answered. `thermear doctor` says what to check.")


def features(
    context: typer.Context,
    requests: Annotated[
        list[str] | None,
        typer.Argument(metavar="[NAME[=VALUE]]...", help="With none, lists every feature."),
    ] = None,
    execute: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="Run a command, such as Calibrate.")
    ] = None,
    camera: CameraOption = None,
    cti: CtiOption = None,
) -> None:
    """Read and set a GenICam camera's features. What is set stays until the camera restarts."""
    from drivers.genicam.features import read_features, write_features

    session = Session.of(context)
    settings = session.settings(camera=camera, cti=cti)
    locator = settings.camera or ONLY_CAMERA
    parts = [request.partition("=") for request in requests or ()]
    names = [name.strip() for name, _, _ in parts]
    values = {name.strip(): value for name, equals, value in parts if equals}
    if values or execute:
        shown = write_features(locator, settings.cti, values, execute or (), names)
    else:
        shown = read_features(locator, settings.cti, names)
    session.table([asdict(feature) for feature in shown], [_row(feature) for feature in shown])
    for command in execute or ():
        session.note(f"Ran {command}.")


def doctor(
    context: typer.Context,
    camera: CameraOption = None,
    cti: CtiOption = None,
    seconds: Annotated[float, typer.Option(min=0.1, max=600, help="How long to watch.")] = 4,
    report: Annotated[
        Path | None, typer.Option(help="A new file for the report.", show_default="in the home")
    ] = None,
) -> None:
    """Check a camera, its link and its images, and say what to change. Exits 1 on a problem."""
    from drivers.genicam.diagnosis.examination import diagnose

    session = Session.of(context)
    settings = session.settings(camera=camera, cti=cti)
    if report and report.exists():
        raise FileExistsError(f"{report} exists already. Give --report a new file's name.")
    diagnosis = diagnose(settings.camera or ONLY_CAMERA, settings.cti, seconds)
    for finding in diagnosis.findings:
        session.emit(asdict(finding), _paragraph(finding))
    report = report or settings.home / "reports" / f"doctor-{datetime.now():%Y%m%d-%H%M%S-%f}.json"
    diagnosis.write_report(report)
    session.emit(
        {"problems": diagnosis.problems, "report": report},
        f"\nProblems: {diagnosis.problems}. The report for a bug, with no image in it: {report}",
    )
    if diagnosis.problems:
        raise typer.Exit(1)


def _row(feature: "Feature") -> dict[str, str]:
    value = f"{feature.value:g}" if isinstance(feature.value, float) else feature.value
    allowed = ", ".join(feature.choices) or feature.kind
    if feature.limits and all(abs(limit) < 1e15 for limit in feature.limits):
        allowed = "{:.10g} to {:.10g}".format(*feature.limits)
    return {
        "Feature": feature.name,
        "Value": "" if value is None else f"{value} {feature.unit}".strip(),
        "Takes": allowed if feature.writable else "read only",
    }


def _paragraph(finding: "Finding") -> str:
    remedies = {"": finding.advice, "Linux: ": finding.linux, "Windows: ": finding.windows}
    lines = [f"{finding.verdict:8} {finding.check:15} {finding.detail}"]
    lines += [f"{'':25}{label}{text}" for label, text in remedies.items() if text]
    return "\n".join(lines)
