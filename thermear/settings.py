"""Settings: flags first, then `THERMEAR_*` variables, then `thermear.toml` in the home."""

import os
import tomllib
from pathlib import Path
from typing import Any

import platformdirs
from pydantic import Field, ValidationError
from pydantic_settings import BaseSettings, EnvSettingsSource, SettingsConfigDict

import drivers
import recognize
from calibration import Band


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="THERMEAR_", env_ignore_empty=True)

    home: Path
    band: Band = Band.THERMAL
    camera: str | None = None
    cti: Path | None = None
    fpir: float = Field(recognize.DEFAULT_FPIR, gt=0, le=0.1)

    def require_camera(self) -> str:
        if self.camera is None:
            raise ValueError("No camera is named. Pass --camera, such as sim:// or gige://.")
        return self.camera

    def open_camera(self) -> drivers.Camera:
        return drivers.open_camera(self.require_camera(), self.cti, self.band is Band.THERMAL)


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
