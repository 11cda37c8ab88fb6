"""A GenICam camera behind the `Camera` contract, whichever transport reaches it."""

import time
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

from drivers.camera import Camera, CameraInfo, Frame, Loss
from drivers.genicam.background import awaited
from drivers.genicam.device import Device, Feature, Value
from drivers.genicam.features import all_features, require_command
from drivers.genicam.network import CAN_RESEND, PACKET_SIZE_BITS, Register
from drivers.genicam.options import parse_locator
from drivers.genicam.supervisor import Supervisor


@dataclass(frozen=True)
class GigeLink:
    """The camera's side of a GigE Vision link, read back from it."""

    address: str
    packet_size: int
    can_resend: bool


class GenICamCamera(Camera):
    """Reconnects by itself until closed. Meanwhile `read` returns None."""

    def __init__(self, supervisor: Supervisor, info: CameraInfo) -> None:
        super().__init__(info)
        self._supervisor = supervisor

    @property
    def losses(self) -> Counter[Loss]:
        return self._supervisor.inbox.losses

    @property
    def fault(self) -> str | None:
        return self._supervisor.fault

    @property
    def found_at(self) -> Mapping[str, Value]:
        """Its trigger and its shutter's schedule, as its last user left them."""
        return self._supervisor.profile.found_at

    def read(self, timeout_s: float = 1.0) -> Frame | None:
        return self._supervisor.inbox.get(timeout_s)

    def close(self) -> None:
        self._supervisor.close()

    def features(self) -> list[Feature]:
        return self._supervisor.ask(all_features)

    def require_settable(self, name: str, value: str | None) -> None:
        """Raises ValueError unless the value would be taken, and outlast a reopening.

        With no value, the feature must be a command. The camera is left as it is.
        """
        if value is None:
            self._supervisor.ask(lambda device: require_command(device, name))
        else:
            profile = self._supervisor.profile
            self._supervisor.ask(lambda device: profile.require_lasting(device, name, value))

    def link(self) -> GigeLink | None:
        def describe(device: Device) -> GigeLink | None:
            if device.gige_address is None:
                return None
            packet_size = device.read_register(Register.PACKET_SIZE) & PACKET_SIZE_BITS
            can_resend = bool(device.read_register(Register.CAPABILITIES) & CAN_RESEND)
            return GigeLink(device.gige_address, packet_size, can_resend)

        return self._supervisor.ask(describe)


class ShutteredCamera(GenICamCamera):
    """Keeps the `Shutter` contract too. Only a camera that has a shutter is opened as one."""

    def calibrate_shutter(self) -> None:
        supervisor = self._supervisor

        def calibrate(device: Device) -> None:
            assert supervisor.profile.shutter is not None
            supervisor.settle()  # The shutter may close before the command is acknowledged.
            device.execute(supervisor.profile.shutter.command)
            supervisor.settle()

        supervisor.ask(calibrate)

    @contextmanager
    def hold_shutter(self) -> Iterator[None]:
        """Holds may nest, and last through a reconnection."""
        supervisor = self._supervisor
        supervisor.shutter_holds += 1
        try:
            supervisor.ask(lambda device: supervisor.profile.hold_shutter(device, held=True))
            yield
        finally:
            supervisor.shutter_holds -= 1  # The next check tells the camera, so nothing waits here.


def open_genicam(locator: str, cti: Path | None = None) -> GenICamCamera:
    """Returns once frames are usable, which takes a camera with a shutter `settle_s`."""
    supervisor = Supervisor(parse_locator(locator, cti))
    try:
        info = awaited(supervisor.opened)
        inbox, has_shutter = supervisor.inbox, supervisor.profile.shutter is not None
        time.sleep(supervisor.options.settle_s if has_shutter else 0)
        if info.rate_hz is None:  # A Gobi does not state its rate, so it is measured.
            deadline = time.monotonic() + 1
            while inbox.period_s is None and time.monotonic() < deadline:
                time.sleep(0.2)
            if period_s := inbox.period_s:
                info = replace(info, rate_hz=round(1 / period_s, 1))
        if not has_shutter:
            return GenICamCamera(supervisor, info)
        inbox.clear()
        return ShutteredCamera(supervisor, info)
    except BaseException:
        supervisor.close()
        raise
