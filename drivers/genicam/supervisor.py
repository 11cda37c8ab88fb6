"""Keeps a camera streaming: connects, watches the link, reconnects, and leaves it as it was.

Two threads do all the work. The supervising thread alone touches the camera's features, which
therefore need no lock. The receiving thread only moves blocks into the inbox.
"""

import logging
import time
from collections.abc import Callable
from concurrent.futures import Future, wait
from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import Event
from typing import Any, TypeVar

from drivers.camera import CameraError, CameraInfo
from drivers.genicam.background import fulfil, in_background
from drivers.genicam.device import Device, LinkDown
from drivers.genicam.inbox import Inbox
from drivers.genicam.network import CONTROLLED, Register
from drivers.genicam.options import Options
from drivers.genicam.pixels import PixelLayout
from drivers.genicam.profile import Profile
from drivers.genicam.transports import connect
from drivers.genicam.vocabulary import triggers

Result = TypeVar("Result")
log = logging.getLogger(__name__)

CHECK_INTERVAL_S = 0.25
HEARTBEAT_S = 3.0
"""So long a camera keeps its connection when it hears nothing. A shorter outage is sat out, since
a new connection would be refused until then, and would close the shutter."""
STALL_S = 5.0
"""A camera that answers but sends nothing for this long is restarted. A shutter takes 2 to 3 s."""
REQUEST_PATIENCE_S = 5.0
CLOSE_PATIENCE_S = 1.0
"""Ample for a camera that answers. One that does not frees itself when its heartbeat lapses."""


class Supervisor:
    def __init__(self, options: Options) -> None:
        self.options = options
        self.inbox = Inbox()
        self.opened: Future[CameraInfo] = Future()
        self.shutter_holds = 0
        self.fault: str | None = None
        """Why no frames come, if they do not and it is known. A closed shutter is no fault."""
        self._requests: SimpleQueue[tuple[Future[Any], Callable[[Device], Any]] | None]
        self._requests = SimpleQueue()
        self._closing = Event()
        self._stop_receiving = Event()
        self._receiving: Future[None] | None = None
        self._device: Device | None = None
        self._running = in_background(self._supervise)

    def ask(self, request: Callable[[Device], Result]) -> Result:
        """Run a request on the supervising thread, and wait for it."""
        if self._closing.is_set():
            raise CameraError("The camera is closed.")
        outcome: Future[Result] = Future()
        self._requests.put((outcome, request))
        if not wait([outcome], REQUEST_PATIENCE_S).done:
            outcome.cancel()
            raise CameraError(self.fault or "The camera does not answer. Check its cable.")
        return outcome.result()

    def close(self) -> None:
        if not self._closing.is_set():
            self._closing.set()
            self._requests.put(None)
            self.inbox.close("The camera is closed.")
            wait([self._running], CLOSE_PATIENCE_S)

    def settle(self) -> None:
        """Mark the frames of a shutter calibration that starts now."""
        self.inbox.frozen_until_s = time.perf_counter() + self.options.settle_s

    def _supervise(self) -> None:
        try:
            fulfil(self.opened, self._open)
            while self._device and not self.opened.exception() and not self._closing.is_set():
                try:
                    self._serve(self._device)
                    self._check(self._device)
                except (CameraError, ValueError) as fault:
                    self._reconnect(self._device, fault)
        except Exception as error:  # noqa: BLE001 - the reader gets it
            self.inbox.close(f"The camera's driver failed: {error!r}")
        finally:
            self._release()

    def _open(self) -> CameraInfo:
        device = connect(self.options)
        try:
            self.profile = Profile(device, self.options)
        except BaseException:
            device.close()
            raise
        self._device = device
        info = self.profile.apply(device)
        self._start(device, info)
        return info

    def _start(self, device: Device, info: CameraInfo) -> None:
        if self.profile.shutter:
            self.profile.hold_shutter(device, self.shutter_holds > 0)
        byte_order = str(info.settings["byte_order"])
        device.start(PixelLayout(info.width, info.height, info.bit_depth, byte_order))
        if self.profile.shutter:
            self.settle()
        self.inbox.last_heard_s = self._answered_s = time.perf_counter()
        self._stop_receiving.clear()

        def receive() -> None:
            next_id = None
            while not self._stop_receiving.is_set():
                block = device.receive(0.1)
                if block is None or block.id != next_id:  # Otherwise nothing was lost.
                    self.inbox.report(device.losses())
                if block is not None:
                    self.inbox.put(block)
                    next_id = block.id + 1

        self._receiving = in_background(receive)

    def _serve(self, device: Device) -> None:
        with suppress(Empty):
            if pending := self._requests.get(timeout=CHECK_INTERVAL_S):
                outcome, request = pending
                fulfil(outcome, lambda: request(device))

    def _check(self, device: Device) -> None:
        if self._closing.is_set():
            return
        if self._receiving and self._receiving.done():
            self._receiving.result()
        try:
            self.fault = self._check_camera(device)
            self._answered_s = time.perf_counter()
        except LinkDown:
            if time.perf_counter() - self._answered_s > HEARTBEAT_S:
                raise
            self.fault = "The link to the camera is down. Check its cable and power."
            self.inbox.interrupt()

    def _check_camera(self, device: Device) -> str | None:
        """Returns a fault that a new connection would not mend, and raises any other."""
        device.check()
        if device.gige_address and not device.read_register(Register.CONTROL) & CONTROLLED:
            raise CameraError("control of it was lost")
        if self.profile.shutter:  # A hold may have ended while the camera could not be told.
            self.profile.hold_shutter(device, self.shutter_holds > 0)
        info = self.opened.result()
        silence_s = time.perf_counter() - max(self.inbox.last_heard_s, self.inbox.frozen_until_s)
        if silence_s <= STALL_S + (2 / info.rate_hz if info.rate_hz else 0):
            return None
        if name := next(iter(triggers(info.settings)), None):
            return f"The camera waits for a trigger, since its {name} is {info.settings[name]}."
        raise CameraError(f"it sent nothing for {silence_s:.0f} s")

    def _reconnect(self, lost: Device, fault: Exception) -> None:
        log.warning("Lost the camera (%s). Trying to get it back.", fault)
        self.fault = f"The camera was lost: {str(fault).rstrip('.')}."
        self._end_receiving()
        self.inbox.disconnect()
        self._device = None
        lost.close()
        while not self._closing.is_set():
            try:
                self._device = lost.connect_again()
                info = self.profile.apply(self._device)
                if _geometry(info) != _geometry(self.opened.result()):
                    raise CameraError("It came back with another window.")
                self._start(self._device, info)
            except (CameraError, ValueError) as error:
                if (cause := f"The camera is away. {error}") != self.fault:
                    log.warning("%s", cause)
                self.fault = cause
                if self._device:
                    self._device.close()
                self._device = None
                self._closing.wait(CHECK_INTERVAL_S)
            else:
                log.warning("The camera is back.")
                self.fault = None
                return

    def _end_receiving(self) -> None:
        self._stop_receiving.set()
        if self._receiving:
            wait([self._receiving])

    def _release(self) -> None:
        self._end_receiving()
        if device := self._device:
            try:
                with suppress(ValueError):
                    device.stop()
                self.profile.undo(device)
            except Exception as error:  # noqa: BLE001 - no one else is left to hear of it
                log.warning("Could not put the camera's settings back: %s", error)
            finally:
                device.close()


def _geometry(info: CameraInfo) -> tuple[object, ...]:
    return info.width, info.height, info.offset_x, info.offset_y, info.bit_depth
