"""The stages, read from data/journey/. The files' format is in docs/content.md."""

from enum import StrEnum, auto
from functools import cache
from pathlib import Path
from typing import Annotated, Final, Self

from pydantic import AfterValidator, BaseModel, Field, PlainValidator, TypeAdapter, model_validator

import data
from bot.features.journey import aims
from bot.features.journey.aims import Aim, Figures
from bot.kit.phrases import Message
from bot.runtime.language import Lazy
from bot.table.names import RIVAL_NAMES
from data.card_files import Keyword, Line, Number, reading
from engine.game import Level
from engine.root_rivals import cards, stakes
from engine.root_rivals.match import Gardener, Match
from engine.root_rivals.personalities import Personality
from engine.root_rivals.season import SeasonView
from engine.root_rivals.setup import SetGardener, Setup

FOLDER: Final = Path(data.__file__).with_name("journey")
PLAYER: Final = "you"
MOST_STARS: Final = 3
LONGEST_PATH: Final = 6  # Four such paths still fit the map, and Discord's menu of 25.
_LINE: Final[TypeAdapter[str]] = TypeAdapter(Annotated[Line, Field(max_length=300)])


class Element(StrEnum):
    """The elements that the paths are named for."""

    FIRE = auto()
    EARTH = auto()
    AIR = auto()
    WATER = auto()


def _checked_aims(wanted: dict[Aim, int]) -> dict[Aim, int]:
    for aim, least in wanted.items():
        if (least > 1) != (aim in aims.COUNTED) or least < 1:
            kind = "a number over 1" if aim in aims.COUNTED else "true"
            raise ValueError(f"{aim} must be {kind}")
    return wanted


def _translated(written: object) -> Lazy:
    return Message(_LINE.validate_python(written), "journey").lazy({"stakes": stakes})


_Aims = Annotated[dict[Aim, int], Field(min_length=1), AfterValidator(_checked_aims)]
_Words = Annotated[Lazy, PlainValidator(_translated)]


class StageGardener(SetGardener, frozen=True, extra="forbid"):
    personality: Keyword[Personality | None] = None
    purse: Annotated[Number, Field(ge=0, le=999)] = stakes.FIRST_PURSE


class JourneyStage(BaseModel, frozen=True, extra="forbid"):
    key: str  # its file's name, under which progress is stored
    path: Keyword[Element]
    number: Annotated[Number, Field(ge=1, le=LONGEST_PATH)]
    element: _Words
    virtue: _Words
    host: Line
    before: _Words
    after: _Words
    nudge: _Words
    stronger_nudge: _Words
    goal: _Aims
    two_stars: _Aims
    three_stars: _Aims
    solution: tuple[Line, ...]  # The tests play it.
    week: Annotated[Number, Field(ge=1, le=cards.WEEKS)]
    level: Keyword[Level]
    seed: Line
    gardeners: dict[str, StageGardener]  # by name, in turn order

    @model_validator(mode="after")
    def _can_be_played(self) -> Self:
        if len(self.gardeners) != cards.GARDENERS or PLAYER not in self.gardeners:
            raise ValueError(f"it needs {cards.GARDENERS} gardeners, one of them named {PLAYER}")
        for name, gardener in self.gardeners.items():
            if name != PLAYER and name.title() not in RIVAL_NAMES:
                raise ValueError(f"no rival is named {name!r}")
            if (name == PLAYER) != (gardener.personality is None):
                raise ValueError(f"{name}: each rival needs a personality, and the player has none")
        if self.host not in RIVAL_NAMES or self.host.lower() not in self.gardeners:
            raise ValueError(f"the host must be a rival at the table, not {self.host!r}")
        return self

    @property
    def chair(self) -> int:
        """The player's."""
        return list(self.gardeners).index(PLAYER)

    @property
    def tiers(self) -> tuple[Figures, ...]:
        return self.goal, self.two_stars, self.three_stars

    def deal(self) -> Match:
        setup = Setup.model_validate({"week": self.week, "gardeners": [*self.gardeners.values()]})
        gardeners = [Gardener(each.purse, each.personality) for each in self.gardeners.values()]
        return Match.set_up(self.seed, setup, gardeners)

    def measure(self, season: SeasonView) -> Figures:
        return aims.measure(season, self.chair, [each.purse for each in self.gardeners.values()])

    def stars(self, season: SeasonView) -> int:
        return aims.stars(self.measure(season), self.tiers) if season.to_act is None else 0


@cache
def read_stages(folder: Path = FOLDER) -> dict[str, JourneyStage]:
    """By key, path after path."""
    places: dict[tuple[int, int], JourneyStage] = {}
    for file in sorted(folder.glob("[!._]*.toml")):
        with reading(file) as written:
            if not (file.stem.isalnum() and len(file.stem) <= 30):
                raise ValueError("its name must be one word, of 30 letters at most")
            stage = JourneyStage.model_validate(written | {"key": file.stem})
            stage.deal()  # It refuses cards that the deck does not have.
            other = places.setdefault((list(Element).index(stage.path), stage.number), stage)
            if other is not stage:
                raise ValueError(f"{other.key} is already number {stage.number} on its path")
    return {stage.key: stage for _, stage in sorted(places.items())}
