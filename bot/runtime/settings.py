"""The host's settings, from the environment or from .env in the working directory."""

import io
import os
import re
from collections.abc import Iterable, Iterator, Mapping
from difflib import get_close_matches
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated, Literal, NamedTuple

import platformdirs
from dotenv.parser import Binding, parse_stream
from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    IPvAnyAddress,
    SecretStr,
    ValidationError,
    ValidationInfo,
    field_validator,
)

from bot.runtime.postgres_url import EXAMPLE, PostgresUrl, is_address
from bot.runtime.shards import Shards
from data.files import UnreadableError, read_text

PREFIX = "ROOT_RIVALS_"
TOKEN = "DISCORD_TOKEN"
DATABASE = f"{PREFIX}DATABASE"
CONTACT = f"{PREFIX}CONTACT"
ENV_FILE = Path(".env")
CONTACT_LIMIT = 200  # characters
CENTURY_DAYS = 36500
DEFAULT_DATABASE = platformdirs.user_data_path("root-rivals", appauthor=False) / "root-rivals.db"
USUAL_GLOBAL_LIMIT = 50  # calls a second, for a bot that Discord has not granted more

_QUOTES = "\"'“”„‘’"
# In a line of .env, what is between the `=` and any comment.
_VALUE = re.compile(r"""(?<==)(?:[ \t]*(?:'.*?'|".*?")|.*?)(?=[ \t]+#|[ \t]*$)""", re.M)
_VARIABLE = re.compile(r"\$\w+|\$\{\w+\}|%[A-Za-z_]\w*%")
# Other programs' ways to name a variable, and a variable's bare name.
_PLACEHOLDER = re.compile(r"\$[{(]|\{\{|^[A-Z]+(?:_[A-Z]+)+$")
# What Windows forbids in a name, or a start like `host:5432` or `host=db` that is not a drive.
_NOT_A_PATH = re.compile(r'[\0-\x1f<>"|*]|\w\w://|^(?![A-Za-z]:[\\/])[^\\/]*[:=]')
_ONLY_SQLITE = "the bot backs up only SQLite. Unset this, and schedule pg_dump"


class SettingsError(Exception):
    """What is wrong with a setting, in words for the host."""


class Retention(NamedTuple):
    match_days: int = 90  # after a Match ends or parks
    server_days: int = 30  # after a server removes the bot


class Backups(NamedTuple):
    keep: int  # days
    folder: Path | None  # None for `backups`, beside the database


def bare_token(text: str) -> str:
    if pasted := re.fullmatch(r"(?i:bot\s+)?([!-~]+)", text.strip(f"{_QUOTES} ")):
        return pasted[1]
    raise ValueError("a token is one run of letters, digits and dots")


Token = Annotated[SecretStr | None, BeforeValidator(bare_token)]
LogLevel = Annotated[Literal["debug", "info", "warning", "error"], BeforeValidator(str.lower)]
Host = Annotated[
    IPvAnyAddress,
    BeforeValidator(lambda host: "127.0.0.1" if host.lower() == "localhost" else host),
]


class Settings(BaseModel):
    model_config = ConfigDict(alias_generator=lambda name: PREFIX + name.upper())

    token: Token = Field(default=None, alias=TOKEN)
    contact: str | None = Field(default=None, max_length=CONTACT_LIMIT)  # as the host typed it
    database: Path | PostgresUrl = DEFAULT_DATABASE
    keep_backups: int = Field(default=7, ge=0, le=CENTURY_DAYS)
    backup_folder: Path | None = None
    log_level: LogLevel = "info"
    keep_match_days: int = Field(default=Retention().match_days, ge=1, le=CENTURY_DAYS)
    keep_server_days: int = Field(default=Retention().server_days, ge=1, le=CENTURY_DAYS)
    health_port: int | None = Field(default=None, ge=1, le=65535)
    health_host: Host = Field(default="127.0.0.1", validate_default=True)
    shards: Annotated[Shards | None, BeforeValidator(Shards.parse)] = None
    global_limit: int = Field(default=USUAL_GLOBAL_LIMIT, ge=1, le=100_000)

    @property
    def retention(self) -> Retention:
        return Retention(self.keep_match_days, self.keep_server_days)

    @property
    def backups(self) -> Backups | None:
        return Backups(self.keep_backups, self.backup_folder) if self.keep_backups else None

    @field_validator("database", mode="plain")
    @classmethod
    def _locate(cls, text: str, info: ValidationInfo) -> Path | PostgresUrl:
        return located(text, info.context or os.environ)

    @field_validator("keep_backups")
    @classmethod
    def _only_of_a_file(cls, keep: int, info: ValidationInfo) -> int:
        if keep and isinstance(info.data.get("database"), PostgresUrl):
            raise ValueError(_ONLY_SQLITE)
        return keep

    @field_validator("backup_folder", mode="plain")
    @classmethod
    def _only_with_backups(cls, folder: str, info: ValidationInfo) -> Path:
        if isinstance(info.data.get("database"), PostgresUrl):
            raise ValueError(_ONLY_SQLITE)
        if info.data.get("keep_backups") == 0:
            raise ValueError(f"no backup is made while {PREFIX}KEEP_BACKUPS is 0")
        return _path(_filled_in(folder, info.context or os.environ), "write a folder's path")


NAMES = [str(field.alias) for field in Settings.model_fields.values()]
_NAMES_A_SETTING = re.compile(rf"^[^#=\n]*\b({'|'.join(NAMES)})\b", re.I | re.M)


def located(text: str, variables: Mapping[str, str] = os.environ) -> Path | PostgresUrl:
    """The database that a host means by this text.

    Raises ValueError, which never repeats the text, since it may hold a password.
    """
    if text.startswith("psql ") or re.search(r"[\s=]\W?postgres(?:ql)?://", text):
        raise ValueError(f"give only the address, as in {EXAMPLE}")
    if not is_address(text):  # A `$` in a password is not a variable.
        text = _filled_in(text, variables)
    if is_address(text):
        if re.search(r"\$\{.+\}", text):
            raise ValueError("a variable was not filled in. Write the whole address itself")
        return PostgresUrl(text)
    path = _path(text, f"write a file's path, or an address like {EXAMPLE}")
    if os.path.isdir(path):  # noqa: PTH112 (it never raises)
        raise ValueError(f"{path} is a folder; name a file in it")
    return path


def load(env_file: Path = ENV_FILE) -> Settings:
    for name, value in os.environ.items():
        # A contact may well name a #channel.
        if name.upper() in NAMES and name.upper() != CONTACT and re.search(r"(?:^|\s)#", value):
            raise SettingsError(
                f"{name}: its value holds a comment, as Docker's --env-file passes one on."
                " Put the comment on a line of its own."
            )
    found = variables(env_file)
    try:
        return Settings.model_validate(found, context=found)
    except ValidationError as error:
        # Without the values, since one may be the token.
        problems = (
            f"{problem['loc'][0]}: {problem['msg'].removeprefix('Value error, ')}"
            for problem in error.errors(include_input=False)
        )
        raise SettingsError("\n".join(problems)) from None


def save(values: Mapping[str, str], env_file: Path = ENV_FILE) -> None:
    """Set these, keep every other line, and leave the file readable by its owner alone."""
    target = env_file.resolve()  # It may be a link.
    if not (values or (target.is_file() and target.stat().st_mode & 0o077)):
        return
    try:
        # Written aside and then moved, so that a full disk loses nothing.
        with TemporaryDirectory(prefix=".env-", dir=target.parent) as folder:
            new = Path(folder, "new")
            new.write_text(_with_values(env_file, values), encoding="utf-8")
            new.chmod(0o600)
            if os.name == "posix" and target.exists():
                os.chown(new, target.stat().st_uid, -1)  # Under sudo, it stays the bot's.
            new.replace(target)
    except OSError as error:
        raise SettingsError(f"Cannot write {target}: {error.strerror}") from None


def doubts(env_file: Path = ENV_FILE) -> list[str]:
    """Warnings about misspelt settings, and about a .env that Notepad saved as .env.txt."""
    found = list(_misspelt(variables(env_file)))
    with_txt = env_file.with_name(f"{env_file.name}.txt")
    if with_txt.is_file() and not env_file.is_file():
        found.append(f"{with_txt} is ignored. Rename it to {env_file.name}.")
    return found


def notes(env_file: Path = ENV_FILE) -> list[str]:
    """What may well be meant, and so is no fault."""
    found = variables(env_file)
    if DATABASE in found or not found.get("DATABASE_URL", "").startswith("postgres"):
        return []
    return [f"The bot uses SQLite, not DATABASE_URL. To use that, set {DATABASE}=$DATABASE_URL"]


def variables(env_file: Path = ENV_FILE) -> dict[str, str]:
    """The environment wins over the file, and an empty value counts as not set."""
    pairs = [*_saved(env_file).items(), *os.environ.items()]
    return {name.upper(): bare for name, value in pairs if (bare := _unquoted(value))}


def _saved(env_file: Path) -> dict[str, str]:
    """Refuses a line that names a setting and cannot be read. Other programs' lines may be odd."""
    saved = {}
    for name, value, original, _ in _entries(env_file):
        named = _NAMES_A_SETTING.search(original.string)
        if named and (name != named[1] or value is None or "\n" in value):
            line = original.line + original.string.count("\n", 0, named.start())
            advice = f"write it as {named[1].upper()}=value, and close every quote up to here"
            raise SettingsError(f"{env_file}, line {line}: {advice}")
        if name and value is not None:
            saved[name] = value.replace("\0", "\\")
    return saved


def _entries(env_file: Path) -> Iterator[Binding]:
    try:
        text = read_text(env_file) if env_file.is_file() else ""
    except (UnreadableError, OSError) as error:
        raise SettingsError(f"{env_file}: {error}") from None
    # python-dotenv would find a line break in "C:\new.db", so NUL stands in for each backslash.
    return parse_stream(io.StringIO(text.replace("\\", "\0")))


def _with_values(env_file: Path, values: Mapping[str, str]) -> str:
    text, unwritten = "", dict(values)
    for entry in _entries(env_file):
        name, line = (entry.key or "").upper(), entry.original.string
        if name in values and (old := _VALUE.search(line)):
            line = line[: old.start()] + _quoted(values[name]) + line[old.end() :]
            unwritten.pop(name, None)
        text += line.replace("\0", "\\")
    if text and not text.endswith("\n"):
        text += "\n"
    return text + "".join(f"{name}={_quoted(value)}\n" for name, value in unwritten.items())


def _quoted(value: str) -> str:
    if re.fullmatch(r"[\w@./:+-]+", value):
        return value
    return f'"{value}"' if "'" in value else f"'{value}'"


def _unquoted(value: str) -> str:
    """Docker's --env-file and Windows' `set` pass quotes on as part of the value."""
    quoted = re.fullmatch(f"[{_QUOTES}](.*)[{_QUOTES}]", value.strip())
    return (quoted[1] if quoted else value).strip()


def _filled_in(text: str, variables: Mapping[str, str]) -> str:
    def value_of(variable: re.Match[str]) -> str:
        return variables.get(variable[0].strip("${}%").upper()) or variable[0]

    return _VARIABLE.sub(value_of, text)


def _path(text: str, advice: str) -> Path:
    if _VARIABLE.search(text) or _PLACEHOLDER.search(text):
        raise ValueError("a variable was not filled in. Set it and write $NAME, or write its value")
    if text != text.strip(f"{_QUOTES}`"):
        raise ValueError("a quote at one end has no partner, or is of the wrong kind")
    if _NOT_A_PATH.search(text):
        raise ValueError(advice)
    try:
        os.fsencode(text)
        return Path(text).expanduser()
    except UnicodeEncodeError:
        raise ValueError("this system's locale cannot spell it. Set LC_ALL=C.UTF-8") from None
    except RuntimeError as error:
        raise ValueError(str(error)) from None


def _misspelt(names: Iterable[str]) -> Iterator[str]:
    endings = {name.removeprefix(PREFIX): name for name in NAMES} | {"TOKEN": TOKEN}
    for name in (name for name in names if name not in NAMES):
        if name.startswith(PREFIX):
            close = get_close_matches(name.removeprefix(PREFIX), endings, 1)
            advice = f"Did you mean {endings[close[0]]}?" if close else ".env.example lists them."
            yield f"{name} is not a setting, and is ignored. {advice}"
        elif close := get_close_matches(name, NAMES, 1, cutoff=0.85):
            yield f"{name} is not a setting, and is ignored. Did you mean {close[0]}?"
