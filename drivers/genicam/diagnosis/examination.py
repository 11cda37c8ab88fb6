"""Runs every check that applies to a camera, and writes the report."""

import json
import platform
from contextlib import closing, suppress
from dataclasses import asdict, dataclass, field
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path

from drivers.camera import CameraError, CameraInfo
from drivers.genicam.camera import GenICamCamera, GigeLink
from drivers.genicam.device import Feature, Value
from drivers.genicam.diagnosis import image, link, stream
from drivers.genicam.diagnosis.findings import Finding, Verdict
from drivers.genicam.diagnosis.sample import Sample, take_sample
from drivers.genicam.discovery import interfaces_beside, search
from drivers.genicam.features import read_features
from drivers.genicam.network import host_interfaces, interface_to, socket_buffer_bytes
from drivers.genicam.options import is_genicam, parse_locator
from drivers.locator import open_camera
from storage.atomic import replacing

REPORT_VERSION = 1
PACKAGES = ("thermear", "viva-genicam", "harvesters", "genicam", "numpy")


@dataclass
class Diagnosis:
    locator: str
    findings: list[Finding] = field(default_factory=list)
    camera: CameraInfo | None = None
    link: GigeLink | None = None
    features: list[Feature] = field(default_factory=list)
    found_at: dict[str, Value] = field(default_factory=dict)

    @property
    def problems(self) -> int:
        return sum(finding.verdict is Verdict.PROBLEM for finding in self.findings)

    def add(self, *findings: Finding | None) -> None:
        self.findings += filter(None, findings)

    def write_report(self, path: Path) -> None:
        """All that a maintainer would ask for, and no pixel: images may show people."""
        interfaces = host_interfaces() if is_genicam(self.locator) else []
        report = {
            "thermear_report": REPORT_VERSION,
            "platform": platform.platform(),
            "python": platform.python_version(),
            "packages": {name: _installed(name) for name in PACKAGES},
            "interfaces": [asdict(each) for each in interfaces],
        }
        with replacing(path) as file:
            file.write(json.dumps(report | asdict(self), indent=2, default=str).encode())


def diagnose(locator: str, cti: Path | None, seconds: float) -> Diagnosis:
    """A camera that will not open is a finding. A locator that makes no sense is a ValueError."""
    diagnosis = Diagnosis(locator)
    try:
        camera = open_camera(locator, cti)
    except CameraError as error:
        diagnosis.add(Finding("connection", Verdict.PROBLEM, str(error)))
        if is_genicam(locator):
            _examine_unopened(diagnosis, cti)
        return diagnosis
    with closing(camera):
        diagnosis.camera = info = camera.info
        name = ", serial ".join(filter(None, (info.model, info.serial)))
        detail = f"{name}: {info.width}x{info.height}, {info.bit_depth} bits."
        diagnosis.add(Finding("connection", Verdict.OK, detail))
        if isinstance(camera, GenICamCamera):
            diagnosis.found_at = dict(camera.found_at)
            with suppress(CameraError):  # A link that fails now shows as lost frames.
                diagnosis.link, diagnosis.features = camera.link(), camera.features()
        sample = take_sample(camera, seconds)
    if diagnosis.link:
        _examine_link(diagnosis, info, diagnosis.link)
    _examine_sample(diagnosis, sample)
    return diagnosis


def _examine_unopened(diagnosis: Diagnosis, cti: Path | None) -> None:
    options = parse_locator(diagnosis.locator)
    with suppress(CameraError, ValueError):
        diagnosis.features = read_features(diagnosis.locator, cti)
    if options.transport != "gige":
        return
    if options.target and not interfaces_beside(options.target):
        diagnosis.add(link.check_subnet(options.target, None))
        return
    answers = search(interfaces_beside(options.target) if options.target else None)
    named = [answer for answer in answers if str(answer.address.ip) == options.target]
    if options.target and answers and not named:
        others = ", ".join(answer.found.locator for answer in answers)
        detail = f"No camera has the address {options.target}. Its port hears {others}."
        diagnosis.add(Finding("search", Verdict.PROBLEM, detail, "Name the one that you mean."))
    diagnosis.add(*(map(link.check_reach, named or answers) if answers else link.explain_silence()))


def _examine_link(diagnosis: Diagnosis, info: CameraInfo, gige: GigeLink) -> None:
    interface = interface_to(gige.address)
    diagnosis.add(link.check_subnet(gige.address, interface))
    if interface:
        diagnosis.add(link.check_mtu(gige, interface), link.check_bandwidth(info, gige, interface))
    diagnosis.add(link.check_socket_buffer(socket_buffer_bytes()))


def _examine_sample(diagnosis: Diagnosis, sample: Sample) -> None:
    diagnosis.add(
        stream.check_trigger(sample, diagnosis.found_at),
        stream.check_loss(sample, diagnosis.link),
        stream.check_rate(sample),
        stream.check_freezes(sample, diagnosis.found_at),
    )
    if sample.images:
        diagnosis.add(
            image.check_byte_order(sample),
            image.check_automatic_gain(sample),
            image.check_noise(sample),
            image.check_clipping(sample),
        )


def _installed(package: str) -> str | None:
    try:
        return version(package)
    except PackageNotFoundError:
        return None
