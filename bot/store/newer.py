"""Telling a document that a newer release wrote from a damaged one.

During an upgrade, two releases share one database. The older must not set aside what it does not
understand, nor rewrite it without the fields that it does not know.
"""

from collections.abc import Callable, Collection, Mapping
from typing import Any, TypeVar

from pydantic import ValidationError

from bot.store.errors import NewerError

T = TypeVar("T")

_UNKNOWN_FIELD = ("extra_forbidden", "unexpected_keyword_argument")  # of a model, of a dataclass
_UNKNOWN_VALUE = ("enum", "literal_error", "union_tag_invalid")


def read(validate_json: Callable[..., T], document: str, retired: Collection[str] = ()) -> T:
    """Raises NewerError, or ValidationError if the document is damaged.

    `retired` are the fields that only older releases wrote, as paths like "chatter.turn".
    """
    try:
        return validate_json(document, extra="forbid", context={"extra": "forbid"})
    except ValidationError as error:
        problems = [each for each in error.errors() if not _is_retired(each, retired)]
    # Another format may differ in any way, so its other problems say nothing.
    new_format = any((p["loc"], p["type"]) == (("format",), "literal_error") for p in problems)
    if new_format or (problems and all(map(_is_unknown, problems))):
        raise NewerError({str(part) for each in problems for part in each["loc"][:1]})
    return validate_json(document)


def _is_retired(problem: Mapping[str, Any], retired: Collection[str]) -> bool:
    path = ".".join(part for part in problem["loc"] if isinstance(part, str))
    return problem["type"] in _UNKNOWN_FIELD and path in retired


def _is_unknown(problem: Mapping[str, Any]) -> bool:
    unknown_game = problem["loc"] == ("game",) and problem["type"] == "value_error"
    return unknown_game or problem["type"] in (*_UNKNOWN_FIELD, *_UNKNOWN_VALUE)
