"""Appears to an access-control panel as a card reader, which reads a granted person's badge."""

import logging
import secrets
import threading
import time
from collections import deque
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path

import osdp
import serial

from storage.atomic import replacing
from thermear.cards import card_bits
from thermear.service.access import Grant
from thermear.service.outputs.output import Output
from thermear.service.worker import Worker
from thermear.settings import Settings

KEY_FILE = "osdp.key"
_KEY_BYTES = 16
_REFRESH_S = 0.01
_SILENCE_S = 8.0
"""A panel polls each reader more often than this."""
_CAPABILITIES = (
    (osdp.Capability.CardDataFormat, 1, 0),
    (osdp.Capability.Readers, 0, 1),
    # Panels drive these on every reader, and some take a refusal for a fault.
    (osdp.Capability.LEDControl, 4, 2),
    (osdp.Capability.AudibleControl, 2, 1),
)

log = logging.getLogger(__name__)


@dataclass
class _Card:
    grant: Grant
    read: osdp.events.CardRead
    is_queued: bool = False
    reply: bytes | None = None
    """The packet that carried it."""
    taken: threading.Event = field(default_factory=threading.Event)


class OsdpReader(Output):
    """Cards are sent only over the secure channel, and never under the standard's default key."""

    def __init__(self, settings: Settings) -> None:
        card_bits("0", settings.osdp_format, settings.osdp_facility)
        self._settings, self._key_file = settings, settings.home / KEY_FILE
        if not (self._key_file.exists() or settings.osdp_pair):
            self._save_key(secrets.token_bytes(_KEY_BYTES))
        self._key = _read_key(self._key_file) if self._key_file.exists() else None
        self._cards: deque[_Card] = deque(maxlen=100)
        self._line: _Line | None = None
        self._is_secure = False
        self._completion: osdp.CompletionStatus | None = None
        osdp.set_log_handler(lambda _, __, message, *___: log.debug("OSDP: %s", message))
        self._worker = Worker("OSDP", self._answer_panel, 1.0)
        self._worker.start()

    @property
    def fault(self) -> str | None:
        if (line := self._line) is None:
            return self._worker.fault or "The serial port is not open."
        if line.replied_s is None or time.monotonic() - line.replied_s > _SILENCE_S:
            return "The panel is not polling. Check the wiring, osdp_address and osdp_baud."
        if self._key is None:
            return "The panel has not paired yet. Have it set the reader's key."
        if not self._is_secure:
            return f"The panel has no secure channel. It needs the key in {self._key_file}."
        return None

    def send_grant(self, grant: Grant) -> None:
        settings = self._settings
        bits = card_bits(grant.badge, settings.osdp_format, settings.osdp_facility)
        padded = bits + "0" * (-len(bits) % 8)
        is_wiegand = settings.osdp_format.startswith("wiegand")
        read = osdp.events.CardRead(
            format=osdp.CardFormat.Wiegand if is_wiegand else osdp.CardFormat.Unspecified,
            data=int(padded, 2).to_bytes(len(padded) // 8),
            bits=len(bits),
        )
        self._cards.append(card := _Card(grant, read))
        if not card.taken.wait(grant.left_s):
            raise ConnectionError(self.fault or "The panel did not take the card in time.")

    def close(self) -> None:
        self._worker.close()

    def _answer_panel(self) -> None:
        self._is_secure = False
        with closing(_Line(str(self._settings.osdp), self._settings.osdp_baud)) as line:
            device, self._line = self._new_device(line), line
            try:
                while not self._worker.closing:
                    if self._cards and self._present(self._cards[0], device, line):
                        self._cards.popleft()
                    device.refresh()
                    if line.failure:
                        raise line.failure
                    time.sleep(_REFRESH_S)
            finally:
                self._line = None
                self._cards.clear()
                device.teardown()

    def _present(self, card: _Card, device: "_Device", line: "_Line") -> bool:
        """Take it one step on, before each reply. True once it is taken, or too late.

        A panel that missed a reply asks for it again, so only a later reply shows that it arrived.
        """
        if card.is_queued and not card.reply and self._completion is not None:
            card.is_queued = self._completion is osdp.CompletionStatus.Ok
            card.reply = line.last_reply if card.is_queued else None
        if card.reply and card.reply != line.last_reply:
            card.taken.set()
            return True
        if not card.grant.left_s:
            device.flush_events()
            line.withheld = card.reply or line.withheld
            return True
        if not self._is_secure:
            device.flush_events()  # while pairing, the library would also answer in the clear
        elif not card.is_queued:
            self._completion = None
            card.is_queued = device.submit_event(card.read)
        return False

    def _new_device(self, line: "_Line") -> "_Device":
        security = osdp.LibFlag.EnforceSecure if self._key else osdp.LibFlag.InstallMode
        info = osdp.PDInfo(
            self._settings.osdp_address,
            line,
            self._key,
            flags=[security, osdp.LibFlag.EnableNotification],
            baud_rate=self._settings.osdp_baud,
        )
        capabilities = osdp.PDCapabilities([*_CAPABILITIES])
        return _Device(info, capabilities, osdp.LogLevel.Warning, self._obey, self._note_completion)

    def _obey(self, command: osdp.Command) -> osdp.Command | None:
        match command:
            case osdp.commands.Notification(type=osdp.NotificationType.SecureChannelStatus):
                self._is_secure = command.active and not command.scbk_d
            case osdp.commands.Notification(type=osdp.NotificationType.PeripheralDeviceStatus):
                self._is_secure &= command.online
            case osdp.commands.Keyset():
                try:
                    self._save_key(command.data)
                except OSError as error:
                    raise osdp.NakError(osdp.NakCode.Record) from error
                self._key = command.data
            case osdp.commands.Status(type=osdp.StatusReportType.Local):
                no_tamper_and_no_power_fault = bytes(2)
                return osdp.commands.Status(type=command.type, report=no_tamper_and_no_power_fault)
            case osdp.commands.Comset():  # the settings hold the address and the speed
                raise osdp.NakError(osdp.NakCode.Record)
        return None

    def _note_completion(self, _: osdp.Event, status: osdp.CompletionStatus) -> None:
        self._completion = status

    def _save_key(self, key: bytes) -> None:
        with replacing(self._key_file, private=True) as file:
            file.write(f"{key.hex()}\n".encode())


class _Device(osdp.PeripheralDevice):
    """Refreshed by its user, who can so check a card's deadline before every reply."""

    def refresh(self) -> None:
        self.ctx.refresh()
        while self.get_command(timeout=-1):  # the library also queues each, without limit
            pass

    def stop(self) -> None:
        """It has no thread."""


class _Line(osdp.Channel):
    """The serial port. No exception may reach the library, so a failure waits in `failure`."""

    def __init__(self, device: str, baud: int) -> None:
        self._port = serial.Serial(device, baud, timeout=0, write_timeout=0.5, exclusive=True)
        self.last_reply = b""
        self.withheld: bytes | None = None
        """A reply that may no longer be repeated."""
        self.replied_s: float | None = None
        self.failure: OSError | None = None

    def read(self, max_bytes: int) -> bytes:
        try:
            return bytes(self._port.read(max_bytes))
        except OSError as error:
            self.failure = error
            return b""

    def write(self, buf: bytes) -> int:
        if buf == self.withheld:
            return len(buf)
        self.last_reply, self.replied_s = buf, time.monotonic()
        try:
            self._port.write(buf)
        except OSError as error:
            self.failure = error
        return len(buf)

    def flush(self) -> None:
        self.read(4096)

    def close(self) -> None:
        self._port.close()


def _read_key(file: Path) -> bytes:
    try:
        key = bytes.fromhex(file.read_text("utf-8-sig"))
    except ValueError:
        key = b""
    if len(key) != _KEY_BYTES:
        raise ValueError(
            f"{file} must hold {2 * _KEY_BYTES} hexadecimal digits. Restore it, or delete it and "
            "give the panel the new key that Thermear then makes."
        )
    return key
