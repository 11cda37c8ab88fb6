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

import viva_genicam as viva

from drivers.camera import CameraError, Counts, Loss
from drivers.genicam.device import Block, CameraHeld, Feature, FoundCamera, Kind, LinkDown, Value
from drivers.genicam.network import CONTROLLED, Register, interface_to
from drivers.genicam.pixels import PixelLayout

DISCOVERY_MS = 400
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


def find() -> list[FoundCamera]:
    return [_describe(answer) for answer in _discover(None)]


def connect(address: str, read_only: bool) -> "GigeDevice":
    """With an address, only the interface that leads there hears the search."""
    if not address:
        answers = _discover(None)
        if not answers:
            raise CameraError(
                "No GigE Vision camera answered. Check its power and cable, then run "
                "`thermear doctor`."
            )
        if len(answers) > 1:
            locators = ", ".join(_describe(answer).locator for answer in answers)
            raise ValueError(f"Several cameras answered. Pass one to --camera: {locators}.")
        return GigeDevice(answers[0], read_only)
    for patience_ms in (DISCOVERY_MS // 10, DISCOVERY_MS * 2):  # A search always runs its time out.
        for answer in _discover(_host_address(address), patience_ms):
            if answer.ip == address:
                return GigeDevice(answer, read_only)
    raise CameraError(
        f"No camera answered at {address}. Check its power and cable; `thermear cameras` lists "
        "those that answer."
    )


class GigeDevice:
    def __init__(self, answer: viva.GigeDeviceInfo, read_only: bool) -> None:
        self.found = _describe(answer)
        self.gige_address: str | None = answer.ip
        self._host_address = _host_address(answer.ip)
        self._stream: viva.FrameStream | None = None
        self._delivered = 0
        try:
            self._camera = viva.connect_gige(answer, self._host_address, monitor=read_only)
        except viva.GenicamError as error:
            if "ACCESS_DENIED" in str(error) or self._is_controlled(answer):
                raise CameraHeld(self.found.locator) from error
            raise CameraError(
                f"Cannot open {self.found.locator}: {error}. Run `thermear doctor`."
            ) from error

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
        for answer in _discover(self._host_address):
            if answer.mac == self.found.identifier:
                return type(self)(answer, read_only=False)
        raise CameraError("it does not answer")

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


def _discover(
    host_address: str | None, patience_ms: int = DISCOVERY_MS
) -> list[viva.GigeDeviceInfo]:
    try:
        answers = viva.discover(patience_ms, host_address, all=host_address is None)
    except viva.GenicamError as error:
        raise CameraError(f"Cannot search for cameras: {error}. Check the network.") from error
    return list(dict.fromkeys(answers))


def _describe(answer: viva.GigeDeviceInfo) -> FoundCamera:
    vendor, model = answer.manufacturer or "", answer.model or ""
    return FoundCamera(f"gige://{answer.ip}", vendor, model, answer.mac)


def _host_address(camera_address: str) -> str:
    if interface := interface_to(camera_address):
        return str(interface.address.ip)
    raise CameraError(
        f"No network interface that is up shares a subnet with {camera_address}. "
        f"`thermear doctor --camera gige://{camera_address}` says how to set one up."
    )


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
