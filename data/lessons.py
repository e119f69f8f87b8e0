"""The tutorials' lessons, read from data/tutorials/. The files' format is in docs/content.md."""

from functools import cache
from pathlib import Path

from pydantic import BaseModel

from data.card_files import Line, read_as

FOLDER = Path(__file__).with_name("tutorials")


class WrittenLesson(BaseModel, frozen=True, extra="forbid"):
    title: Line
    title_context: str = ""
    why: Line
    steps: tuple[str, ...] = ()
    aiming: str = ""
    setback: bool = False
    moves: tuple[str, ...] = ()


@cache
def read_lessons(game: str) -> dict[str, WrittenLesson]:
    return read_as(FOLDER / f"{game}.toml", dict[str, WrittenLesson])
