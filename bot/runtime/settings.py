"""The host's settings, from the environment or from .env in the working directory."""

import io
import logging
import os
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from difflib import get_close_matches
from pathlib import Path
from typing import Literal, NamedTuple

import platformdirs
from dotenv import dotenv_values
from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    IPvAnyAddress,
    SecretStr,
    ValidationError,
    ValidationInfo,
    field_validator,
)

from bot.runtime.postgres_url import PostgresUrl, is_address
from bot.runtime.shards import Shards
from data.files import UnreadableError, read_text

PREFIX = "ROOT_RIVALS_"
TOKEN = "DISCORD_TOKEN"
DATABASE = f"{PREFIX}DATABASE"
ENV_FILE = Path(".env")
CENTURY_DAYS = 36500
DEFAULT_DATABASE = platformdirs.user_data_path("root-rivals", appauthor=False) / "root-rivals.db"
USUAL_GLOBAL_LIMIT = 50  # calls a second, for a bot that Discord has not granted more

# Splits a line into name, sign and the rest. python-dotenv knows neither `set` nor `$env:`.
_LINE = re.compile(r"\s*(?:export\s+|set\s+|\$env:)?([\w-]+)(\s*=\s*|\s*:\s*|\s+|$)(.*)", re.I)
_QUOTES = "\"'“”„‘’"
_CURLY_QUOTES = re.compile("^[“”„‘’](.*)[“”‘’]")

# It is given one line at a time, so its own warnings would all blame line 1.
logging.getLogger("dotenv").setLevel(logging.ERROR)


class SettingsError(Exception):
    """What is wrong with a setting, in words for the host."""


class Retention(NamedTuple):
    match_days: int = 90  # after a Match ends or parks
    server_days: int = 30  # after a server removes the bot


class Backups(NamedTuple):
    keep: int
    folder: Path | None  # None for `backups`, beside the database


class Settings(BaseModel):
    model_config = ConfigDict(alias_generator=lambda name: PREFIX + name.upper())

    token: SecretStr | None = Field(default=None, alias=TOKEN)
    database: Path | PostgresUrl = DEFAULT_DATABASE
    keep_backups: int = Field(default=0, ge=0, le=CENTURY_DAYS)
    backup_folder: Path | None = None
    log_level: Literal["debug", "info", "warning", "error"] = "info"
    keep_match_days: int = Field(default=Retention().match_days, ge=1, le=CENTURY_DAYS)
    keep_server_days: int = Field(default=Retention().server_days, ge=1, le=CENTURY_DAYS)
    health_port: int | None = Field(default=None, ge=1, le=65535)
    health_host: IPvAnyAddress = Field(default="127.0.0.1", validate_default=True)
    shards: Shards | None = None
    global_limit: int = Field(default=USUAL_GLOBAL_LIMIT, ge=1, le=100_000)

    @property
    def retention(self) -> Retention:
        return Retention(self.keep_match_days, self.keep_server_days)

    @property
    def backups(self) -> Backups | None:
        return Backups(self.keep_backups, self.backup_folder) if self.keep_backups else None

    @field_validator("token")
    @classmethod
    def _clean_token(cls, token: SecretStr | None) -> SecretStr | None:
        if token is None:
            return None
        pasted = re.fullmatch(r"(?i:bot\s+)?([!-~]+)", token.get_secret_value().strip("\"' "))
        if not pasted:
            raise ValueError("a token is one run of letters, digits and dots")
        return SecretStr(pasted[1])

    @field_validator("database", mode="plain")
    @classmethod
    def _locate(cls, text: str) -> Path | PostgresUrl:
        if text.startswith(tuple(_QUOTES)) and not _database_under_quotes():
            raise ValueError("its opening quote is never closed")
        return located(text)

    @field_validator("keep_backups")
    @classmethod
    def _only_of_a_file(cls, keep: int, info: ValidationInfo) -> int:
        if keep and isinstance(info.data.get("database"), PostgresUrl):
            raise ValueError("the bot backs up only SQLite. Unset this, and schedule pg_dump")
        return keep

    @field_validator("backup_folder")
    @classmethod
    def _only_with_backups(cls, folder: Path, info: ValidationInfo) -> Path:
        if "keep_backups" in info.data and not info.data["keep_backups"]:
            raise ValueError(f"no backup is made unless {PREFIX}KEEP_BACKUPS says how many to keep")
        try:
            return _expanded(str(folder))
        except RuntimeError as error:
            raise ValueError(str(error)) from None

    @field_validator("shards", mode="before")
    @classmethod
    def _parse_shards(cls, text: str) -> Shards:
        return Shards.parse(text)

    @field_validator("log_level", mode="before")
    @classmethod
    def _lower_case(cls, level: str) -> str:
        return level.lower()

    @field_validator("health_host", mode="before")
    @classmethod
    def _allow_localhost(cls, host: str) -> str:
        return "127.0.0.1" if host.lower() == "localhost" else host


NAMES = [str(field.alias) for field in Settings.model_fields.values()]


def located(text: str) -> Path | PostgresUrl:
    """The database that a host means by this text. Raises ValueError."""
    try:
        path = _expanded(text)
        # Version 0.1 took any text as a path. A database that it made there stays in use.
        if is_address(text) and not os.path.isfile(path):  # noqa: PTH113 (it never raises)
            return PostgresUrl(text)
        os.fsencode(path)  # An ASCII locale cannot name every file.
        if path.is_dir():
            raise ValueError(f"{path} is a folder; name a file in it")
    except (OSError, RuntimeError) as error:
        raise ValueError(str(error)) from None
    return path


def load(env_file: Path = ENV_FILE) -> Settings:
    """The environment wins over the file, and an empty value counts as not set."""
    saved = {line.name: _value(env_file, line) for line in _lines(env_file) if line.name in NAMES}
    given = {name: _unquoted(value) for name, value in os.environ.items()}
    if stray := _database_under_quotes():
        given[DATABASE] = stray
    values = {
        name.upper(): value.strip()
        for source in (saved, given)
        for name, value in source.items()
        if value.strip()
    }
    try:
        return Settings.model_validate(values)
    except ValidationError as error:
        # Without the values, since one may be the token.
        problems = (
            f"{problem['loc'][0]}: {problem['msg'].removeprefix('Value error, ')}"
            for problem in error.errors(include_input=False)
        )
        raise SettingsError("\n".join(problems)) from None


def doubts(env_file: Path = ENV_FILE) -> list[str]:
    """Warnings about misspelt settings, and about a .env that Notepad saved as .env.txt."""
    names = [line.name for line in _lines(env_file) if line.assigns]
    found = list(_misspelt(dict.fromkeys([*names, *map(str.upper, os.environ)])))
    with_txt = env_file.with_name(f"{env_file.name}.txt")
    if with_txt.is_file() and not env_file.is_file():
        found.append(f"{with_txt} is ignored. Rename it to {env_file.name}.")
    if stray := _database_under_quotes():
        found.append(
            f"The database is in a folder or file with a quote in its name. Stop the bot, and move"
            f" it from {Path(stray).resolve()} to {_unquoted(stray)}."
        )
    return found


def _expanded(path: str) -> Path:
    return Path(os.path.expandvars(path)).expanduser()


def _unquoted(value: str) -> str:
    """Docker's --env-file and Windows' `set` pass quotes on as part of the value."""
    quoted = re.fullmatch(f"[{_QUOTES}](.*)[{_QUOTES}]", value.strip())
    return quoted[1] if quoted else value


def _database_under_quotes() -> str | None:
    """Version 0.1 took quotes as part of the path. A database that it made there stays in use."""
    value = os.environ.get(DATABASE, "").strip()
    with suppress(OSError):
        if value.startswith(tuple(_QUOTES)) and Path(os.path.expandvars(value)).is_file():
            return value
    return None


def _misspelt(names: Iterable[str]) -> Iterator[str]:
    endings = {name.removeprefix(PREFIX): name for name in NAMES} | {"TOKEN": TOKEN}
    for name in (name for name in names if name not in NAMES):
        if name.startswith(PREFIX):
            close = get_close_matches(name.removeprefix(PREFIX), endings, 1)
            advice = f"Did you mean {endings[close[0]]}?" if close else ".env.example lists them."
            yield f"{name} is not a setting, and is ignored. {advice}"
        elif close := get_close_matches(name, NAMES, 1, cutoff=0.85):
            yield f"{name} is not a setting, and is ignored. Did you mean {close[0]}?"


class _Line(NamedTuple):
    number: int
    name: str
    assigns: bool
    rest: str


def _lines(env_file: Path) -> Iterator[_Line]:
    """Lines are read apart, so that another program's unclosed quote cannot swallow ours."""
    try:
        saved = read_text(env_file) if env_file.is_file() else ""
    except (UnreadableError, OSError) as error:
        raise SettingsError(f"{env_file}: {error}") from None
    for number, line in enumerate(saved.split("\n"), 1):
        if found := _LINE.match(line.lstrip("\ufeff")):
            yield _Line(number, found[1].upper(), "=" in found[2], found[3].strip())


def _value(env_file: Path, line: _Line) -> str:
    """python-dotenv reads the quotes and comments. A backslash and a `$` stay as typed."""
    text = _CURLY_QUOTES.sub(r'"\1"', line.rest)
    if text.startswith(("'", '"')):
        text = text.replace("\\", "\\\\")  # "C:\new\table.db" holds no line break and no tab
    elif text.startswith("#"):
        text = ""
    stream = io.StringIO(f"{line.name}={text}")
    value = dotenv_values(stream=stream, interpolate=False).get(line.name)
    if value is None or not line.assigns:
        problem = f"write it as {line.name}=value, with any quotes in pairs"
        raise SettingsError(f"{env_file}, line {line.number}: {problem}")
    return value
