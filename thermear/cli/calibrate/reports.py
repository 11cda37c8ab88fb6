"""Calibrations and checks, in words."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from thermear.cli.session import Session

if TYPE_CHECKING:
    from calibration.correction import Calibration


def report(session: Session, result: "Calibration") -> None:
    found = result.summary()
    misfit = "" if found["misfit_k"] is None else f", which fit within {found['misfit_k']:.2f} K"
    bad_pixels = (found["bad_pixels"] or {}).items()
    lines = {
        "Now in use": result.id,
        "For": ", ".join(f"{name} {value}" for name, value in result.setup.traits().items()),
        "Flat field": flat_field_points(found),
        "Bad pixels": ", ".join(f"{count} {kind}" for kind, count in bad_pixels),
        "Noise": found["noise_counts"] and _noise(found),
        "Scale": f"{found['scale']}{misfit}" if found["scale"] else "none, so no °C is shown",
        "Drift patch": result.patch and ",".join(map(str, result.patch.region)),
    }
    session.emit(found, _aligned(lines))


def report_check(session: Session, found: Mapping[str, Any]) -> None:
    worn = found["pattern_counts"] > found["noise_counts"]
    verdict = "above the noise: run `thermear calibrate flat`" if worn else "below the noise"
    lines = {
        "Pattern left": f"{found['pattern_counts']:.1f} counts, {verdict}",
        "Noise": _noise(found),
        "Reads": None if found["celsius"] is None else f"{found['celsius']:.2f} °C",
        "Error": None if found["error_k"] is None else f"{found['error_k']:+z.2f} K",
    }
    session.emit(found, _aligned(lines))


def flat_field_points(summary: Mapping[str, Any]) -> str:
    return f"{summary['flat_field_points']}-point" if summary["flat_field_points"] else "none"


def _noise(found: Mapping[str, Any]) -> str:
    netd = f", an NETD of {found['netd_k'] * 1000:.0f} mK" if found["netd_k"] else ""
    return f"{found['noise_counts']:.1f} counts{netd}"


def _aligned(lines: Mapping[str, object]) -> str:
    return "\n".join(f"{label:<14}{value}" for label, value in lines.items() if value)
