"""The host's settings, from the environment or from .env in the working directory."""

import io
import os
from pathlib import Path
from typing import Literal

import dotenv
import platformdirs
from pydantic import BaseModel, ConfigDict, Field, SecretStr, ValidationError, field_validator

from bot.files import UnreadableError, read_text

PREFIX = "ROOT_RIVALS_"
TOKEN = "DISCORD_TOKEN"


class SettingsError(Exception):
    """What is wrong with a setting, in words for the host."""


class Settings(BaseModel):
    model_config = ConfigDict(alias_generator=lambda name: PREFIX + name.upper())

    token: SecretStr | None = Field(default=None, alias=TOKEN)
    database: Path = platformdirs.user_data_path("root-rivals", appauthor=False) / "root-rivals.db"
    log_level: Literal["debug", "info", "warning", "error"] = "info"

    @field_validator("token")
    @classmethod
    def _as_pasted(cls, token: SecretStr | None) -> SecretStr | None:
        if token is None:
            return None
        match token.get_secret_value().strip("\"'").split():
            case [bare] if bare.isascii():
                return SecretStr(bare)
            case [prefix, bare] if prefix.lower() == "bot" and bare.isascii():
                return SecretStr(bare)
        raise ValueError("a token is one run of letters, digits and dots")

    @field_validator("database")
    @classmethod
    def _a_file(cls, path: Path) -> Path:
        path = path.expanduser()
        if path.is_dir():
            raise ValueError(f"{path} is a folder; name a file in it")
        return path

    @field_validator("log_level", mode="before")
    @classmethod
    def _any_case(cls, level: str) -> str:
        return level.lower()


def load(env_file: Path = Path(".env")) -> Settings:
    """The environment wins over the file, and an empty value counts as not set."""
    try:
        saved = read_text(env_file) if env_file.is_file() else ""
    except UnreadableError as error:
        raise SettingsError(f"{env_file}: {error}") from None
    sources = (dotenv.dotenv_values(stream=io.StringIO(saved), interpolate=False), os.environ)
    values = {
        key.upper(): value.strip()
        for source in sources
        for key, value in source.items()
        if value and value.strip()
    }
    try:
        return Settings.model_validate(values)
    except ValidationError as error:
        # Without the value, which may be the token.
        first = error.errors(include_input=False)[0]
        problem = first["msg"].removeprefix("Value error, ")
        raise SettingsError(f"{first['loc'][0]}: {problem}") from None
