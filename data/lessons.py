"""The tutorials' lessons, read from data/tutorials/. The files' format is in docs/content.md."""

from functools import cache
from pathlib import Path

from pydantic import BaseModel, ConfigDict, TypeAdapter

from data.card_files import Line, reading

FOLDER = Path(__file__).with_name("tutorials")


class WrittenLesson(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    title: Line
    title_context: str = ""
    why: Line
    steps: tuple[str, ...] = ()
    aiming: str = ""
    setback: bool = False
    moves: tuple[str, ...] = ()


@cache
def read_lessons(game: str) -> dict[str, WrittenLesson]:
    with reading(FOLDER / f"{game}.toml") as lessons:
        return TypeAdapter(dict[str, WrittenLesson]).validate_python(lessons)
