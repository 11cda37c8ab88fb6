"""A gate's MQTT topics, and how Home Assistant discovers them."""

import hashlib
import re
from importlib.metadata import version
from typing import Any
from urllib.parse import quote

from thermear.service.access import Access
from thermear.service.outputs.output import EXPIRED


class Topics:
    def __init__(self, gate: str) -> None:
        self._gate = gate
        level = re.sub(r"[^\w .-]", lambda match: quote(match[0], safe=""), gate)
        self.grant, self.event = f"thermear/{level}/grant", f"thermear/{level}/event"
        self.availability = f"thermear/{level}/availability"
        self.watching = f"thermear/{level}/watching"

    def discovery(self, prefix: str) -> dict[str, dict[str, Any]]:
        """Each entity's configuration, by the topic that it is kept under."""
        node = f"thermear_{hashlib.sha256(self._gate.encode()).hexdigest()[:12]}"
        device = {
            "identifiers": [node],
            "name": f"Thermear {self._gate}",
            "model": "Checkpoint",
            "sw_version": version("thermear"),
        }
        available = {"availability_topic": self.availability}
        entities: dict[tuple[str, str], dict[str, Any]] = {
            # Becoming available again is a change of state, which an automation could take for a
            # new grant. So this one has no availability.
            ("event", "grant"): {"state_topic": self.grant, "event_types": [Access.GRANTED]},
            ("event", "passage"): available
            | {"state_topic": self.event, "event_types": [*Access, EXPIRED]},
            ("binary_sensor", "watching"): available
            | {"state_topic": self.watching, "device_class": "running"},
        }
        return {
            f"{prefix}/{component}/{node}/{name}/config": own
            | {"name": name.capitalize(), "unique_id": f"{node}_{name}", "device": device}
            for (component, name), own in entities.items()
        }
