"""Settings: flags first, then `THERMEAR_*` variables, then `thermear.toml` in the home."""

import os
import tomllib
from contextlib import AbstractContextManager
from pathlib import Path
from typing import TYPE_CHECKING, Any

import platformdirs
from pydantic import Field, HttpUrl, ValidationError
from pydantic_settings import BaseSettings, EnvSettingsSource, SettingsConfigDict

import drivers.locator
import thermear.site.store.database
from calibration.band import Band
from drivers.camera import Camera
from recognize.decision.verdict import DEFAULT_FPIR
from thermear.service.gate import Policy
from thermear.service.workspace import Workspace

if TYPE_CHECKING:
    import sqlalchemy


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="THERMEAR_", env_ignore_empty=True)

    home: Path
    band: Band = Band.THERMAL
    camera: str | None = None
    cti: Path | None = None
    fpir: float = Field(DEFAULT_FPIR, ge=1e-6, le=0.1)

    database: str | None = Field(None, repr=False)
    offline_s: float = Field(300, ge=2, le=86_400)
    gate: str | None = None
    retention_days: float = Field(90, gt=0, le=36_500)
    keep_stranger_pictures: bool = False
    webhook: HttpUrl | None = None
    workspace: Path | None = None

    host: str = "127.0.0.1"
    port: int = Field(8640, ge=0, le=65_535)
    allowed_hosts: list[str] = []
    tls_cert: Path | None = None
    tls_key: Path | None = None
    plain_http: bool = False

    def require_camera(self) -> str:
        if self.camera is None:
            raise ValueError("No camera is named. Pass --camera, such as sim:// or gige://.")
        return self.camera

    def open_camera(self) -> Camera:
        return drivers.locator.open_camera(
            self.require_camera(), self.cti, self.band is Band.THERMAL
        )

    def open_database(self) -> "AbstractContextManager[sqlalchemy.Engine]":
        return thermear.site.store.database.open_database(self.home, self.database)

    def open_workspace(self) -> "Workspace":
        beside_home = Path(f"{self.home.resolve()}-workspace")
        return Workspace(self.workspace or beside_home, self.home)

    def policy(self) -> "Policy":
        return Policy(
            self.home,
            self.band,
            self.fpir,
            self.offline_s,
            self.retention_days,
            self.keep_stranger_pictures,
            self.gate,
            str(self.webhook) if self.webhook else None,
        )


def load_settings(home: Path | None, **flags: Any) -> Settings:
    """Flags that are None were not given."""
    home = Path(
        home or os.environ.get("THERMEAR_HOME") or platformdirs.user_data_dir("thermear", False)
    ).expanduser()
    file = home / "thermear.toml"
    given = {name: value for name, value in flags.items() if value is not None}
    try:
        saved = tomllib.loads(file.read_text("utf-8-sig")) if file.exists() else {}
        values: dict[str, Any] = saved | EnvSettingsSource(Settings)() | given | {"home": home}
        return Settings(**values)
    except (tomllib.TOMLDecodeError, UnicodeDecodeError) as error:
        raise ValueError(f"{file} is not valid UTF-8 TOML: {error}") from error
    except ValidationError as error:
        problem = error.errors()[0]
        raise ValueError(
            f"Setting {problem['loc'][0]!r}: {problem['msg']}. "
            f"Check the flag, its THERMEAR_ variable and {file}."
        ) from error
