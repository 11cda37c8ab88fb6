"""Settings: flags first, then `THERMEAR_*` variables, then `thermear.toml` in the home."""

import os
import socket
import tomllib
from pathlib import Path
from typing import Annotated, Any, ClassVar

import platformdirs
from pydantic import AnyUrl, Field, HttpUrl, UrlConstraints, ValidationError
from pydantic_settings import (
    BaseSettings,
    PydanticBaseSettingsSource,
    SettingsConfigDict,
    TomlConfigSettingsSource,
)

from calibration.band import Band
from recognize.decision.verdict import DEFAULT_FPIR
from thermear.cards import CardFormat

SETTINGS_FILE = "thermear.toml"
MqttUrl = Annotated[AnyUrl, UrlConstraints(allowed_schemes=["mqtt", "mqtts"], host_required=True)]


class _TomlFile(TomlConfigSettingsSource):
    def _read_file(self, file_path: Any) -> dict[str, Any]:
        return tomllib.loads(file_path.read_text("utf-8-sig"))  # Notepad may add the mark


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="THERMEAR_", env_ignore_empty=True)
    temporary: ClassVar[bool] = False
    """Whether the home is deleted when the program ends."""

    home: Path
    band: Band = Band.THERMAL
    camera: str | None = None
    cti: Path | None = None
    fpir: float = Field(DEFAULT_FPIR, ge=1e-6, le=0.1)

    database: str | None = Field(None, repr=False)
    offline_s: float = Field(300, ge=2, le=86_400)
    gate: str = Field(default_factory=socket.gethostname, min_length=1, max_length=200)
    retention_days: float = Field(90, gt=0, le=36_500)
    keep_stranger_pictures: bool = False
    workspace: Path | None = None

    require_badge: bool = False
    webhook: HttpUrl | list[HttpUrl] | None = Field(None, repr=False)
    mqtt: MqttUrl | None = Field(None, repr=False)
    mqtt_ca: Path | None = None
    mqtt_cert: Path | None = None
    mqtt_key: Path | None = None
    mqtt_discovery: str = Field("homeassistant", pattern="^[^+#]*$")
    osdp: str | None = None
    osdp_address: int = Field(0, ge=0, le=126)
    osdp_baud: int = Field(9600, ge=9600, le=230_400)
    osdp_format: CardFormat = CardFormat.WIEGAND_26
    osdp_facility: int = Field(0, ge=0)
    osdp_pair: bool = False

    host: str = "127.0.0.1"
    port: int = Field(8640, ge=0, le=65_535)
    allowed_hosts: list[str] = []
    tls_cert: Path | None = None
    tls_key: Path | None = None
    plain_http: bool = False

    @property
    def webhooks(self) -> list[str]:
        urls = self.webhook if isinstance(self.webhook, list) else [self.webhook]
        return [*dict.fromkeys(str(url) for url in urls if url)]

    @classmethod
    def settings_customise_sources(
        cls,
        settings_cls: type[BaseSettings],
        init_settings: PydanticBaseSettingsSource,
        env_settings: PydanticBaseSettingsSource,
        dotenv_settings: PydanticBaseSettingsSource,
        file_secret_settings: PydanticBaseSettingsSource,
    ) -> tuple[PydanticBaseSettingsSource, ...]:
        file = init_settings()["home"] / SETTINGS_FILE
        return init_settings, env_settings, _TomlFile(settings_cls, file)


def home_folder(given: str | os.PathLike[str] | None = None) -> Path:
    usual = os.environ.get("THERMEAR_HOME") or platformdirs.user_data_dir("thermear", False)
    return Path(given or usual).expanduser()


def load_settings(home: str | os.PathLike[str] | None = None, **flags: Any) -> Settings:
    """Flags that are None were not given."""
    folder = home_folder(home)
    try:
        return Settings(home=folder, **{name: v for name, v in flags.items() if v is not None})
    except (tomllib.TOMLDecodeError, UnicodeDecodeError) as error:
        raise ValueError(f"{folder / SETTINGS_FILE} is not valid UTF-8 TOML: {error}") from error
    except ValidationError as error:
        problem = error.errors()[0]
        raise ValueError(
            f"Setting {problem['loc'][0]!r}: {problem['msg']}. "
            f"Check the flag, its THERMEAR_ variable and {folder / SETTINGS_FILE}."
        ) from error
