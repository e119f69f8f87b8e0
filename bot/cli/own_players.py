"""The arena's players that are given as FILE.py:FUNCTION."""

import inspect
import sys
import traceback
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import Any

from data.files import UnreadableError, read_text
from engine.arena import LineUpError
from engine.rules import Player

_OURS = ("bot.", "engine.")  # modules


def is_own(name: str) -> bool:
    return name.lower().endswith(".py") or name.rpartition(":")[0].lower().endswith(".py")


def load(names: Iterable[str]) -> dict[str, Player[Any]]:
    """Those of the players that are in files. Raises LineUpError."""
    return {name: _function(name) for name in names if is_own(name)}


def describe(error: BaseException) -> str:
    """Its traceback, less the frames that lead up to the player's own code."""
    frames = error.__traceback__
    while frames and frames.tb_frame.f_globals["__name__"].startswith(_OURS):
        frames = frames.tb_next
    return "".join(traceback.format_exception(type(error), error, frames)).rstrip()


def _function(name: str) -> Player[Any]:
    if name.lower().endswith(".py"):
        raise LineUpError(f"name the function too, as in {name}:choose")
    file, _, wanted = name.rpartition(":")
    if not (path := Path(file).expanduser()).is_file():
        raise LineUpError(f"there is no file {file}")
    function: Player[Any] | None = getattr(_module(path.resolve()), wanted, None)
    if not callable(function):
        raise LineUpError(f"{file} has no function {wanted!r}")
    try:
        inspect.signature(function).bind(None, "")
    except TypeError:
        raise LineUpError(f"{name} must take two arguments, a view and a seed") from None
    return function


@cache
def _module(path: Path) -> ModuleType:
    # Not under its own name, which may be that of a module in use, such as random.
    module = ModuleType(f"player_{path.stem}")
    module.__file__ = str(path)
    sys.modules[module.__name__] = module
    sys.path.append(str(path.parent))  # so that it can import the files beside it
    try:
        exec(compile(read_text(path), path, "exec"), vars(module))
    except UnreadableError as error:
        raise LineUpError(f"{path.name}: {error}") from None
    except (Exception, SystemExit) as error:
        raise LineUpError(f"{path.name} could not be loaded:\n{describe(error)}") from None
    return module
