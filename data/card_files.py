"""What every game's card file shares: reading TOML as people type it, and saying what is wrong."""

import re
import tomllib
import unicodedata
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any, TypeVar

from pydantic import AfterValidator, BeforeValidator, Field, TypeAdapter, ValidationError

from data.files import DataFileError, UnreadableError, read_text

T = TypeVar("T")

# Only words of letters, so that a name cannot be read as markdown, a mention or a move.
_NAME = re.compile(r"[^\W\d_](?:[^\W\d_]|[ '’-])*")
_SYNONYMS = {"autumn": "fall"}
_UNKNOWN_KEY = ("extra_forbidden", "unexpected_keyword_argument")  # in a model, in a dataclass


def keyword(value: object) -> object:
    """A key, or a word from a fixed set, as the code spells it: "You plant" is "you_plant"."""
    if not isinstance(value, str):
        return value
    word = re.sub(r"[\s-]+", "_", value.strip().lower())
    return _SYNONYMS.get(word, word)


def _one_line(value: object) -> object:
    if not isinstance(value, str):
        return value
    return " ".join(unicodedata.normalize("NFC", value).split())


def _not_bool(value: object) -> object:
    if isinstance(value, bool):
        raise ValueError("must be a number")
    return value


Keyword = Annotated[T, BeforeValidator(keyword)]
Number = Annotated[int, BeforeValidator(_not_bool)]
Line = Annotated[str, Field(min_length=1), BeforeValidator(_one_line)]


def card_name(limit: int) -> AfterValidator:
    """The check on a `Line` that names a card."""

    def check(name: str) -> str:
        if len(name) > limit or not _NAME.fullmatch(name):
            raise ValueError(f"must be words of letters, {limit} characters at most")
        return name

    return AfterValidator(check)


def read_as(path: Path, shape: type[T]) -> T:
    with reading(path) as data:
        return TypeAdapter(shape).validate_python(data)


@contextmanager
def reading(path: Path) -> Iterator[dict[str, Any]]:
    """Gives the file's data. A ValueError in checking it becomes a DataFileError."""
    try:
        # Pasted text may hold no-break spaces, which look like ordinary ones and are not TOML.
        data = _tidy_keys(tomllib.loads(read_text(path).replace("\xa0", " ")))
        yield data
    except ValidationError as error:
        raise DataFileError(f"{path}: {_first_problem(error, data)}") from None
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise DataFileError(f"{path}: it is not TOML: {error}") from None
    except (UnreadableError, ValueError) as error:
        raise DataFileError(f"{path}: {error}") from None


def _tidy_keys(value: Any) -> Any:
    if isinstance(value, list):
        return [_tidy_keys(item) for item in value]
    if not isinstance(value, dict):
        return value
    for key, count in Counter(map(keyword, value)).items():
        if count > 1:
            owner = repr(value["name"]) if "name" in value else "it"
            raise ValueError(f"{owner} has a key twice, in different spellings: {key}")
    return {keyword(key): _tidy_keys(item) for key, item in value.items()}


def _first_problem(error: ValidationError, data: dict[str, Any]) -> str:
    # A misspelt key is reported as both unknown and missing. "Unknown" is the more helpful.
    first = min(error.errors(), key=lambda found: found["type"] not in _UNKNOWN_KEY)
    where = [part for part in first["loc"] if isinstance(part, str) and part != "[key]"]
    match first["loc"]:
        case [str(pile), int(index), *_]:
            card = data[pile][index]
            name = card.get("name") if isinstance(card, dict) else None
            named = isinstance(name, str) and name.strip() and name.isprintable()
            place = f"deck {index + 1}" if pile == "deck" else f"card {index + 1} of {pile}"
            where[0] = str(name).strip()[:40] if named else place
    reason, typed = first["msg"].removeprefix("Value error, "), first["input"]
    if first["type"] in _UNKNOWN_KEY:
        reason = "there is no such key"
    elif isinstance(typed, str | int | float) and repr(typed) not in reason:
        reason += f", not {typed!r:.40}"
    return ": ".join([*where, reason])
