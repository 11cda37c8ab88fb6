"""GenTL producers through harvesters, which no other module imports.

Its quirks, as of 1.4.3 with genicam 1.6:
- Calls into a producer keep Python's global lock, so `receive` polls and never waits inside one.
- `fetch` and `try_fetch` spin until `time.time()` passes their timeout, which takes 16 ms on
  Windows before Python 3.13. So `receive` asks the stream's event itself.
- A buffer is overwritten once it is queued again, and its lines keep their padding.
- `is_acquiring` stays true for a dead camera, and `stop` then raises.
- `create` takes over Ctrl-C on the main thread, so it must be called on another.
- genapi's and gentl's exceptions share no base class.
- Importing it resets the process's warning filters, and it prints errors that it also raises.
"""

import logging
import os
import time
import warnings
from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from ipaddress import IPv4Address
from pathlib import Path
from typing import Any, Self
from urllib.parse import quote

from drivers.camera import CameraError, Loss
from drivers.genicam.device import Block, CameraHeld, Feature, FoundCamera, Kind, LinkDown, Value
from drivers.genicam.network import Register
from drivers.genicam.pixels import PixelLayout

with warnings.catch_warnings(action="ignore"):
    from genicam import genapi, gentl
    from harvesters.core import Harvester, ParameterKey, ParameterSet
logging.getLogger("harvesters.core").disabled = True

BUFFERS = 32
POLL_S = 0.003
SEARCH_MS = 400
KINDS = {
    genapi.IInteger: Kind.INTEGER,
    genapi.IFloat: Kind.FLOAT,
    genapi.IBoolean: Kind.BOOLEAN,
    genapi.IEnumeration: Kind.ENUMERATION,
    genapi.IString: Kind.STRING,
    genapi.ICommand: Kind.COMMAND,
}


def find(producers: list[Path]) -> list[FoundCamera]:
    with _searched(producers) as harvester:
        return [_describe(listing) for listing in harvester.device_info_list]


class GentlDevice:
    def __init__(self, producers: list[Path], serial: str, read_only: bool) -> None:
        self._producers = producers
        self._incomplete = 0
        with ExitStack() as stack:
            harvester = stack.enter_context(_searched(producers))
            listing = _choose(harvester.device_info_list, serial)
            self.found = _describe(listing)
            self._acquirer = self._create(harvester, listing, read_only)
            stack.callback(self._destroy)
            self._nodes = self._acquirer.remote_device.node_map
            self._port = self._acquirer.remote_device.port
            self.gige_address: str | None = None
            if listing.property_dict["tl_type"] == "GEV":
                self.gige_address = str(IPv4Address(self.read_register(Register.ADDRESS)))
            self._resources = stack.pop_all()

    def _create(self, harvester: Any, listing: Any, read_only: bool) -> Any:
        # Not exclusive, so that `features` can still read while this connection streams.
        privilege = "read_only" if read_only else "control"
        parameters = {
            ParameterKey.DEVICE_OWNERSHIP_PRIVILEGE: privilege,
            ParameterKey.NUM_BUFFERS_FOR_FETCH_CALL: BUFFERS,
            ParameterKey.ENABLE_AUTO_CHUNK_DATA_UPDATE: False,  # It would touch the node map.
        }
        try:
            acquirer = harvester.create(listing, config=ParameterSet(parameters))
        except (gentl.AccessDeniedException, gentl.ResourceInUseException) as error:
            raise CameraHeld(self.found.locator) from error
        except (gentl.GenericException, genapi.GenericException) as error:
            raise CameraError(f"Cannot open {self.found.locator}: {error}") from error
        return acquirer

    def connect_again(self) -> Self:
        return type(self)(self._producers, self.found.identifier, read_only=False)

    def feature_names(self) -> list[str]:
        return [value.node.name for value in self._nodes.nodes if value.node.is_feature()]

    def feature(self, name: str) -> Feature | None:
        with suppress(ValueError), _translated():
            node = self._nodes.get_node(name)
            kind = KINDS.get(type(node))
            if kind is None or not genapi.is_available(node):
                return None
            readable = kind is not Kind.COMMAND and genapi.is_readable(node)
            numeric = kind in (Kind.INTEGER, Kind.FLOAT)
            return Feature(
                name,
                kind,
                _value(node) if readable else None,
                writable=genapi.is_writable(node),
                limits=(node.min, node.max) if numeric else None,
                choices=tuple(node.symbolics) if kind is Kind.ENUMERATION else (),
                unit=node.unit if numeric else "",
            )
        return None

    def write(self, name: str, value: Value) -> None:
        with _translated():
            node = self._nodes.get_node(name)
            node.value = value
            if genapi.is_readable(node):
                node.to_string(False, True)  # Past the cache: what the camera made of the value.

    def execute(self, name: str) -> None:
        with _translated():
            self._nodes.get_node(name).execute()

    def read_register(self, address: int) -> int:
        with _translated():
            return int.from_bytes(self._port.read(int(address), 4)[1])

    def write_register(self, address: int, value: int) -> None:
        with _translated():
            self._port.write(int(address), value.to_bytes(4))

    def check(self) -> None:
        with _translated():
            self._nodes.Width.to_string(False, True)

    def start(self, layout: PixelLayout) -> None:
        self._layout = layout
        self._ticks_per_second = _ask(self._acquirer.device.module, "timestamp_frequency", 0)
        with _translated():
            self._acquirer.start()
        self._arrivals = next(iter(self._acquirer._new_buffer_event_monitor_dict.values()))

    def receive(self, timeout_s: float) -> Block | None:
        deadline = time.monotonic() + timeout_s
        with _translated():
            while (buffer := self._waiting_buffer()) is None:
                if time.monotonic() > deadline:
                    return None
                time.sleep(POLL_S)
            try:
                return self._copy(buffer)
            finally:
                buffer.parent.queue_buffer(buffer)

    def _waiting_buffer(self) -> Any:
        try:
            self._arrivals.update_event_data(0)
        except gentl.TimeoutException:
            return None
        return self._arrivals.buffer

    def _copy(self, buffer: Any) -> Block | None:
        if not _is_complete(buffer):
            self._incomplete += 1
            return None
        filled = slice(_ask(buffer, "image_offset", 0), _ask(buffer, "size_filled", 0) or None)
        payload = memoryview(buffer.raw_buffer)[filled]
        counts = self._layout.decode(payload, _ask(buffer, "padding_x", 0))
        if counts is None or _ask(buffer, "width", self._layout.width) != self._layout.width:
            self._incomplete += 1
            return None
        time_s = _ask(buffer, "timestamp_ns", 0) / 1e9
        if not time_s and self._ticks_per_second:
            time_s = _ask(buffer, "timestamp", 0) / self._ticks_per_second
        return Block(counts, _ask(buffer, "frame_id", 0), time_s or None)

    def losses(self) -> Counter[Loss]:
        overruns = _ask(self._acquirer.data_streams[0].module, "num_underrun", 0)
        return Counter({Loss.INCOMPLETE: self._incomplete, Loss.OVERRUN: overruns})

    def stop(self) -> None:
        if self._acquirer.is_acquiring():
            with _translated():
                self._acquirer.stop()
        else:
            self.execute("AcquisitionStop")
            if self.feature("TLParamsLocked"):
                self.write("TLParamsLocked", 0)

    def close(self) -> None:
        with suppress(gentl.GenericException, genapi.GenericException):
            self._resources.close()

    def _destroy(self) -> None:
        with self._acquirer, suppress(gentl.GenericException, genapi.GenericException):
            self._acquirer.stop()


@contextmanager
def _searched(producers: list[Path]) -> Iterator[Any]:
    for producer in producers:  # Harvesters would pass over one that does not load, in silence.
        try:
            library = gentl.GenTLProducer.create_producer()
            library.open(os.fspath(producer))
        except gentl.GenericException as error:
            raise CameraError(
                f"Cannot load {producer} as a GenTL producer: {error}. It must be built for this "
                "platform, and can serve one camera a process."
            ) from error
        library.close()
    with Harvester() as harvester:
        harvester.timeout_for_update = SEARCH_MS
        for producer in producers:
            harvester.add_file(os.fspath(producer))
        harvester.update()
        yield harvester


def _choose(listings: list[Any], serial: str) -> Any:
    matches = [listing for listing in listings if serial in ("", _serial(listing))]
    locators = ", ".join(_describe(listing).locator for listing in listings)
    if not listings:
        raise CameraError(
            "The GenTL producer finds no camera. Check its power and cable, or try gige://."
        )
    if not matches:
        raise CameraError(f"No camera has the serial number {serial!r}. Found: {locators}.")
    if len(matches) > 1 and not serial:
        logging.getLogger(__name__).warning("Opening the first of %s.", locators)
    return matches[0]


def _serial(listing: Any) -> str:
    return str(listing.property_dict["serial_number"] or listing.property_dict["id_"])


def _describe(listing: Any) -> FoundCamera:
    vendor, model = (listing.property_dict[key] or "" for key in ("vendor", "model"))
    serial = _serial(listing)
    return FoundCamera(f"gentl://{quote(serial, safe=':')}", vendor, model, serial)


def _value(node: Any) -> Value | None:
    """An enumeration may be at an entry that it does not offer, and still take another."""
    if isinstance(node, genapi.IEnumeration):
        entry = node.get_current_entry()
        return None if entry is None else str(entry.symbolic)
    value: Value = node.value
    return value


def _is_complete(buffer: Any) -> bool:
    with suppress(gentl.GenericException):
        return bool(buffer.is_complete())
    return False


def _ask(module: Any, name: str, default: int) -> int:
    """GenTL lets a producer leave most questions unanswered."""
    try:
        return int(getattr(module, name))
    except gentl.GenericException:
        return default


@contextmanager
def _translated() -> Iterator[None]:
    try:
        yield
    except (
        genapi.GenericException,
        gentl.AccessDeniedException,
        gentl.InvalidParameterException,
        gentl.InvalidAddressException,
    ) as error:
        raise ValueError(str(error).partition(" : ")[0]) from error
    except gentl.GenericException as error:
        raise LinkDown(error) from error
