"""What must happen without being asked for. Opening a home does it, and a gate repeats it."""

from typing import TYPE_CHECKING

from thermear.site.erasure import finish_erasures
from thermear.site.store.database import impatient
from thermear.site.store.retention import prune

if TYPE_CHECKING:
    from thermear.site.home import Home


def keep_up(home: "Home", gate: str | None = None) -> None:
    """Finish pending erasures, and delete old events. With nothing to do, it only reads."""
    finish_erasures(home.engine, home.folder)
    is_set = gate or "retention_days" in home.settings.model_fields_set
    prune(impatient(home.engine), home.settings.retention_days if is_set else None, gate)
