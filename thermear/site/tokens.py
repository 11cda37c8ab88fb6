"""Who may use the server. A token is shown once; its file in the home is named by its hash."""

import hashlib
import json
import secrets
import time
from dataclasses import asdict, dataclass
from enum import StrEnum
from pathlib import Path

from storage.atomic import replacing
from thermear.site.damaged import set_aside
from thermear.site.folders import make_private
from thermear.site.store.names import clean_name

FORMAT_VERSION = 1


class Role(StrEnum):
    ADMIN = "admin"
    READ_ONLY = "read-only"
    CLAIMS = "claims"
    """For a badge reader. It can post claims, and nothing else."""


@dataclass(frozen=True)
class Holder:
    name: str
    role: Role
    expires: float | None = None
    """Unix time."""

    @property
    def expired(self) -> bool:
        return self.expires is not None and self.expires < time.time()


class Tokens:
    """Read at every request, so that a revocation holds at once."""

    def __init__(self, home: Path) -> None:
        self._home, self._folder = home, home / "tokens"

    @property
    def never_used(self) -> bool:
        return not self._folder.exists()

    def create(self, name: str, role: Role, hours: float | None = None) -> str:
        make_private(self._home)
        for file, holder in self._all().items():
            if holder.expired:
                file.unlink(missing_ok=True)
        holder = Holder(clean_name(name), role, hours and time.time() + 3600 * hours)
        # With 256 random bits, a slow hash would add nothing.
        token = f"te_{secrets.token_urlsafe(32)}"
        with replacing(self._file(token)) as saved:
            saved.write(json.dumps({"version": FORMAT_VERSION} | asdict(holder)).encode())
        return token

    def holder(self, token: str) -> Holder | None:
        holder = self._read(self._file(token))
        return None if holder is None or holder.expired else holder

    def holders(self) -> list[Holder]:
        return sorted((h for h in self._all().values() if not h.expired), key=lambda h: h.name)

    def revoke(self, name: str) -> None:
        """Every token of that name."""
        files = [file for file, holder in self._all().items() if holder.name == clean_name(name)]
        if not files:
            raise ValueError(f"No token is called {name!r}. See `thermear tokens list`.")
        for file in files:
            file.unlink(missing_ok=True)

    def _file(self, token: str) -> Path:
        return self._folder / f"{hashlib.sha256(token.encode()).hexdigest()}.json"

    def _all(self) -> dict[Path, Holder]:
        holders = {file: self._read(file) for file in self._folder.glob("*.json")}
        return {file: holder for file, holder in holders.items() if holder}

    def _read(self, file: Path) -> Holder | None:
        try:
            saved = json.loads(file.read_bytes())
            if saved["version"] != FORMAT_VERSION:
                return None
            expires = None if saved["expires"] is None else float(saved["expires"])
            return Holder(str(saved["name"]), Role(saved["role"]), expires)
        except FileNotFoundError:
            return None
        except (ValueError, KeyError, TypeError):
            set_aside(file, self._home)
            return None
