"""Reading record files, for `replay` and `advise`."""

import json
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

import click
from pydantic import ValidationError

from bot.games.catalog import GAMES
from bot.kit.text import clipped, spoken, unmarked
from bot.table.names import one_line
from data.files import UnreadableError, read_text
from engine.catalog import RULES
from engine.game import IllegalMoveError
from engine.records import Playback, RecordError, tidy

FILES = click.argument("files", nargs=-1, required=True, type=Path, metavar="FILE...")
AS_JSON = click.option("--json", "as_json", is_flag=True, help="Print one line of JSON a file.")


def each_record(paths: Iterable[Path], describe: Callable[[Path, str, Playback[Any]], str]) -> None:
    """Print each file's description, or a one-line error. Exit with 1 if any file failed."""
    failed = False
    for path in paths:
        try:
            click.echo(describe(path, *_play_back(path)))
        except UnreadableError as error:
            click.echo(f"{path}: {clipped(one_line(str(error)), 300)}", err=True)
            failed = True
    if failed:
        raise SystemExit(1)


def for_terminal(markdown: str) -> str:
    return unmarked(spoken(markdown))


def _play_back(path: Path) -> tuple[str, Playback[Any]]:
    data = _read_json(path)
    game = tidy(data.get("game"))
    if not isinstance(game, str) or game not in RULES:
        raise UnreadableError(f'"game" must be one of: {", ".join(RULES)}')
    try:
        return game, RULES[game].replay(data)
    except ValidationError as error:
        first = error.errors()[0]
        # Show list positions counted from 1.
        where = " ".join(str(p + 1) if isinstance(p, int) else f'"{p}"' for p in first["loc"])
        reason = first["msg"].removeprefix("Value error, ")
        if first["type"] == "literal_error":  # or else "1" would be told that it should be 1
            reason += f", not {json.dumps(first['input'])}"
        raise UnreadableError(f"{where}: {reason}") from None
    except RecordError as error:
        problem = error.problem
        if isinstance(problem, IllegalMoveError):
            problem = for_terminal(str(GAMES[game].refusals[problem.reason]))
        raise UnreadableError(f"{error.where}: {problem}") from None


def _read_json(path: Path) -> dict[str, object]:
    try:
        data = json.loads(read_text(path), object_pairs_hook=_tidy_keys)
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        raise UnreadableError(f"it is not JSON: {error.msg} ({where})") from None
    except (RecursionError, ValueError):
        raise UnreadableError("it is nested too deeply, or holds an absurd number") from None
    if not isinstance(data, dict):
        raise UnreadableError("a record is a JSON object, in { and }")
    return data


def _tidy_keys(pairs: list[tuple[str, object]]) -> dict[str, object]:
    tidied: dict[str, object] = {}
    for key, value in pairs:
        if (key := str(tidy(key))) in tidied:
            raise UnreadableError(f'"{key}" is given twice')
        tidied[key] = value
    return tidied
