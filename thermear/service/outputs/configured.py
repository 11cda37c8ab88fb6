"""The outputs that the settings name. Each one's library is imported only when it is opened."""

import hashlib
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from thermear.service.outputs.output import Output
from thermear.settings import Settings
from thermear.site.folders import kept_secret

SENDER_FILE = "sender.id"


class ConfiguredOutput(NamedTuple):
    name: str
    sender: str
    """Marks its events in the outbox, which several gates may share. Empty if it takes none."""
    open: Callable[[], Output]


def configured_outputs(
    settings: Settings, is_watching: Callable[[], bool]
) -> list[ConfiguredOutput]:
    def sender(suffix: str = "") -> str:
        return kept_secret(settings.home / SENDER_FILE) + suffix

    def webhook(url: str) -> Output:
        from thermear.service.outputs.webhook import Webhook

        return Webhook(settings.home, url)

    def mqtt() -> Output:
        from thermear.service.outputs.mqtt import Mqtt

        return Mqtt(settings, f"thermear{_digest(sender(settings.gate))}", is_watching)

    def osdp() -> Output:
        try:
            from thermear.service.outputs.osdp import OsdpReader
        except ModuleNotFoundError as error:
            raise ValueError("OSDP needs an extra. Run `pip install '.[osdp]'`.") from error

        return OsdpReader(settings)

    outputs = []
    for index, url in enumerate(settings.webhooks):
        name, suffix = (f"webhook {index + 1}", f"/{_digest(url)}") if index else ("webhook", "")
        outputs.append(ConfiguredOutput(name, sender(suffix), partial(webhook, url)))
    if settings.mqtt:
        outputs.append(ConfiguredOutput("mqtt", sender("/mqtt"), mqtt))
    if settings.osdp:
        outputs.append(ConfiguredOutput("osdp", "", osdp))
    return outputs


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:12]
