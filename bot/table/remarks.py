"""What the rivals have said in a Match. The words are in `data/voices.toml`."""

from enum import StrEnum, auto
from typing import NamedTuple

from pydantic import BaseModel


class Occasion(StrEnum):
    """As the rival who speaks sees it."""

    WON = auto()
    BEATEN = auto()
    STOLE = auto()
    MEDDLED = auto()
    ROBBED = auto()
    CROSSED = auto()
    PROUD = auto()
    IMPRESSED = auto()
    SORRY = auto()
    LEADING = auto()  # in its record against that person
    TRAILING = auto()


class Record(NamedTuple):
    """The Seasons that a person finished ahead of one rival, behind it, and level with it."""

    ahead: int = 0
    behind: int = 0
    level: int = 0


class Line(NamedTuple):
    rival: str
    occasion: Occasion
    number: int  # among that rival's lines for the occasion


class Remark(NamedTuple):
    line: Line
    to: int  # a chair
    # For a remark on their record: the Seasons in which each finished ahead of the other.
    mine: int = 0
    yours: int = 0


class Chatter(BaseModel):
    remark: Remark | None = None  # it stands until the next public move
    said: list[Line] = []  # in this Match, each listed once
    said_in: dict[int, int] = {}  # by place in `said`, the last Season in which it was said

    # The table when the rivals last looked.
    season: int = 0
    incidents: int = 0  # how many the Season had had
    interjections: int = 0  # how many of those had drawn a remark
