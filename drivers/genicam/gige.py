"""GigE Vision through viva-genicam, which no other module imports.

Its quirks, as of 0.10:
- Its queue holds four frames, so `receive` needs a thread that does nothing else.
- A call to a silent camera blocks for over 4 s and cannot be interrupted.
- A failed link, a refusal and a timeout differ only in the text of the error.
- It cannot read a Float that points straight at an integer register. Such a feature is absent.
- It asks again for any lost packet but the trailer, and calls such a frame incomplete.
"""

from collections import Counter
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from typing import Self

import psutil
import viva_genicam as viva

from drivers.camera import CameraError, Counts, Loss
from drivers.genicam.device import Block, CameraHeld, CameraReplaced, Feature, Kind, LinkDown, Value
from drivers.genicam.discovery import Answer, Obstacle, interfaces_beside, search
from drivers.genicam.network import CONTROLLED, Register, host_interfaces
from drivers.genicam.pixels import PixelLayout

SEARCH_MS = (40, 800)
_SEE_DOCTOR = "`thermear doctor` says what to do."
LOST_PACKET = bytes(512)
"""A lost packet leaves zeros, and the smallest packet carries more than this."""
KINDS = {
    "Integer": Kind.INTEGER,
    "IntConverter": Kind.INTEGER,
    "Float": Kind.FLOAT,
    "Converter": Kind.FLOAT,
    "SwissKnife": Kind.FLOAT,
    "Boolean": Kind.BOOLEAN,
    "Enumeration": Kind.ENUMERATION,
    "String": Kind.STRING,
    "StringReg": Kind.STRING,
    "Command": Kind.COMMAND,
}


def connect(address: str, read_only: bool) -> "GigeDevice":
    """With an address, only the interfaces on its subnet hear the search."""
    if not address:
        answers = search()
        if not answers:
            raise CameraError(
                "No GigE Vision camera answered. Check its power and cable, then run "
                "`thermear doctor`."
            )
        if len(answers) > 1:
            locators = ", ".join(answer.found.locator for answer in answers)
            raise ValueError(f"Several cameras answered. Pass one to --camera: {locators}.")
        return GigeDevice(answers[0], read_only)
    if not (interfaces := interfaces_beside(address)):
        raise CameraError(
            f"No network interface that is up shares a subnet with {address}. "
            f"`thermear doctor --camera gige://{address}` says how to set one up."
        )
    for _ in range(2):
        for answer in search(interfaces, until=address):
            if str(answer.address.ip) == address:
                return GigeDevice(answer, read_only)
    raise CameraError(
        f"No camera answered at {address}. Check its power and cable; `thermear cameras` lists "
        "those that answer."
    )


class GigeDevice:
    def __init__(self, answer: Answer, read_only: bool) -> None:
        self.found, self._answer = answer.found, answer
        self.gige_address: str | None = str(answer.address.ip)
        self._host_address = str(answer.interface.address.ip)
        self._stream: viva.FrameStream | None = None
        self._delivered = 0
        # Windows may send from an adapter's own address by that adapter, whatever its routes say.
        is_hopeless = answer.obstacle is Obstacle.SUBNET or (answer.obstacle and psutil.LINUX)
        if is_hopeless or not (handle := _handle(answer)):
            raise CameraError(f"{answer.problem or 'The camera stopped answering.'} {_SEE_DOCTOR}")
        try:
            self._camera = viva.connect_gige(handle, self._host_address, monitor=read_only)
        except viva.GenicamError as error:
            if "ACCESS_DENIED" in str(error) or self._is_controlled(handle):
                raise CameraHeld(self.found.locator) from error
            cause = answer.problem or f"Cannot open {self.found.locator}: {error}."
            raise CameraError(f"{cause} {_SEE_DOCTOR}") from error

    def _is_controlled(self, answer: viva.GigeDeviceInfo) -> bool:
        """Some cameras ignore a second claim where they should deny it."""
        with (
            suppress(viva.GenicamError),
            closing(viva.connect_gige(answer, self._host_address, monitor=True)) as monitor,
        ):
            return bool(int.from_bytes(monitor.read_register(Register.CONTROL)) & CONTROLLED)
        return False

    def connect_again(self) -> Self:
        """Found by its MAC address, since it may come back with another IP address."""
        ports = [each for each in host_interfaces() if each.name == self._answer.interface.name]
        if not ports:
            raise CameraError(f"Its port {self._answer.interface.name} is down. Check the cable.")
        answers = search(ports, until=self._answer.mac)
        for answer in answers:
            if answer.mac == self._answer.mac:
                return type(self)(answer, read_only=False)
        for other in answers:
            if other.address.ip == self._answer.address.ip:
                raise CameraReplaced(f"{other.vendor} {other.model}, MAC address {other.mac}")
        raise CameraError("It does not answer. Check its cable and power.")

    def feature_names(self) -> list[str]:
        listed = {name for names in self._camera.categories().values() for name in names}
        return [name for name in self._camera.nodes() if name in listed]

    def feature(self, name: str) -> Feature | None:
        try:
            with _translated():
                state = self._camera.feature_state(name)
        except ValueError:
            return None
        if state.kind not in KINDS or not (state.is_implemented and state.is_available):
            return None
        return Feature(
            name,
            KINDS[state.kind],
            state.value,
            writable=state.access in ("RW", "WO"),
            limits=(state.range.min, state.range.max) if state.range else None,
            choices=tuple(state.enum_entries or ()),
            unit=state.unit or "",
        )

    def write(self, name: str, value: Value) -> None:
        with _translated():
            self._camera.set(name, str(value).lower() if isinstance(value, bool) else str(value))
        self._camera.invalidate_all()  # So that what the camera made of the value is read back.

    def execute(self, name: str) -> None:
        with _translated():
            self._camera.execute(name, wait=False)

    def read_register(self, address: int) -> int:
        with _translated():
            return int.from_bytes(self._camera.read_register(address))

    def write_register(self, address: int, value: int) -> None:
        with _translated():
            self._camera.write_register(address, value.to_bytes(4))

    def check(self) -> None:
        if self._camera.control_state is not viva.ControlState.HELD:
            raise CameraError("control of it was lost")

    def start(self, layout: PixelLayout) -> None:
        self._layout = layout
        self._ticks_per_second = 0
        with suppress(ValueError):  # A camera need not have a clock.
            high = self.read_register(Register.TICKS_PER_SECOND_HIGH)
            self._ticks_per_second = high << 32 | self.read_register(Register.TICKS_PER_SECOND_LOW)
        with _translated():
            self._stream = self._camera.stream(self._host_address, deliver_incomplete=True)
            self._camera.acquisition_start()

    def receive(self, timeout_s: float) -> Block | None:
        assert self._stream is not None
        try:
            frame = self._stream.next_frame(round(timeout_s * 1000))
        except viva.GenicamError as error:
            if "timeout" in str(error):
                return None
            raise CameraError(f"its stream failed: {error}") from error
        if frame is None:
            raise CameraError("its stream ended")
        if (counts := self._whole_image(frame)) is None:
            return None
        self._delivered += 1
        ticks, per_second = frame.ts_dev, self._ticks_per_second
        return Block(counts, frame.block_id, ticks / per_second if ticks and per_second else None)

    def _whole_image(self, frame: viva.Frame) -> Counts | None:
        # The trailer carries no pixels, so a frame that lacks nothing else is whole.
        if not frame.is_complete and (
            frame.status is not viva.FrameStatus.TRAILER_MISSING or LOST_PACKET in frame.payload()
        ):
            return None
        try:
            # One copy, without the lines' padding. A second would triple this thread's time.
            return self._layout.adopt(frame.to_numpy())
        except viva.ParseError:  # The payload is too short.
            return None

    def losses(self) -> Counter[Loss]:
        assert self._stream is not None
        stats = self._stream.stats()
        incomplete = stats.frames_incomplete + stats.frames_complete - self._delivered
        return Counter({Loss.INCOMPLETE: incomplete, Loss.OVERRUN: stats.frames_backpressure})

    def stop(self) -> None:
        with _translated():
            self._camera.acquisition_stop()

    def close(self) -> None:
        with suppress(viva.GenicamError), self._camera:
            if self._stream:
                self._stream.close()


def _handle(answer: Answer) -> viva.GigeDeviceInfo | None:
    """viva-genicam opens only what its own search has found, and a search runs its time out."""
    for patience_ms in SEARCH_MS:
        try:
            found = viva.discover(patience_ms, str(answer.interface.address.ip))
        except viva.GenicamError as error:
            raise CameraError(f"Cannot search for cameras: {error}. Check the network.") from error
        for handle in found:
            if (handle.ip, handle.mac.upper()) == (str(answer.address.ip), answer.mac):
                return handle
    return None


@contextmanager
def _translated() -> Iterator[None]:
    try:
        yield
    except viva.GenicamError as error:
        text = str(error)
        in_transit = isinstance(error, viva.TransportError) or "I/O failed" in text
        if in_transit and "device reported status" not in text:
            raise LinkDown(error) from error
        raise ValueError(text) from error
