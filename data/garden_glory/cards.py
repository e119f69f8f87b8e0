"""The plant cards and Bundles: reading cards.toml, and refusing a set that cannot be played."""

import re
import unicodedata
from collections import Counter
from enum import StrEnum, auto
from functools import cached_property
from pathlib import Path
from typing import Annotated, Final, Self

from pydantic import BaseModel, Field, model_validator

from data.card_files import Keyword, Line, Number, card_name, read_as

PATH: Final = Path(__file__).with_name("cards.toml")
PILE_SIZE: Final = 12
BUNDLE_COUNT: Final = 10
NAME_LIMIT: Final = 20


class Season(StrEnum):
    SPRING = auto()
    SUMMER = auto()
    FALL = auto()
    WINTER = auto()


class Kind(StrEnum):
    HERB = auto()
    FLOWER = auto()
    VEGETABLE = auto()
    FRUIT = auto()


def key_of(name: str) -> str:
    """A name as moves and records spell it: "Sweet Pea" is "sweet-pea"."""
    return "-".join(re.split(r"[\s'’-]+", unicodedata.normalize("NFC", name).strip().lower()))


class _Card(BaseModel, frozen=True, extra="forbid"):
    name: Annotated[Line, card_name(NAME_LIMIT)]
    points: Annotated[Number, Field(ge=1, le=99)]

    @cached_property
    def key(self) -> str:
        return key_of(self.name)


class Plant(_Card, frozen=True):
    kind: Annotated[Keyword[Kind], Field(alias="type")]
    growth: Annotated[Number, Field(ge=1, le=3)]
    seasons: Annotated[list[Keyword[Season]], Field(min_length=1)]


class Bundle(_Card, frozen=True):
    needs: Annotated[list[Keyword[Kind]], Field(min_length=1)]


class CardSet(BaseModel, frozen=True, extra="forbid"):
    places: Annotated[Number, Field(ge=2, le=5)]
    copies: Annotated[Number, Field(ge=1, le=4)]
    spring: list[Plant]
    summer: list[Plant]
    fall: list[Plant]
    winter: list[Plant]
    bundles: list[Bundle]

    @property
    def piles(self) -> dict[Season, list[Plant]]:
        return dict(zip(Season, (self.spring, self.summer, self.fall, self.winter), strict=True))

    @model_validator(mode="after")
    def _playable(self) -> Self:
        for season, pile in self.piles.items():
            if len(pile) != PILE_SIZE:
                raise ValueError(f"{season} has {len(pile)} cards, and needs {PILE_SIZE}")
            if not any(season in plant.seasons for plant in pile):
                raise ValueError(f"{season} has no card that may be planted in {season}")
        if len(self.bundles) != BUNDLE_COUNT:
            raise ValueError(f"there are {len(self.bundles)} bundles, and must be {BUNDLE_COUNT}")
        cards: list[_Card] = [*(p for pile in self.piles.values() for p in pile), *self.bundles]
        keys = Counter(card.key for card in cards)
        for card in cards:
            if keys[card.key] > 1:
                raise ValueError(f"{card.name}: two cards have this name")
        for bundle in self.bundles:
            self._check_achievable(bundle)
        return self

    def _check_achievable(self, bundle: Bundle) -> None:
        """Reject a Bundle that cannot be claimed with one copy of each card and no token."""
        if len(bundle.needs) > self.places:
            raise ValueError(
                f"{bundle.name}: it needs {len(bundle.needs)} plants in one sale,"
                f" and a Planter Box has {self.places} places"
            )
        plantable = Counter(
            plant.kind
            for season, pile in self.piles.items()
            for plant in pile
            # Winter is over before its slowest plants are ripe.
            if season in plant.seasons and (season is not Season.WINTER or plant.growth < 3)
        )
        for kind, count in Counter(bundle.needs).items():
            if plantable[kind] < count:
                raise ValueError(
                    f"{bundle.name}: it needs {count} of type {kind},"
                    f" and {plantable[kind]} can be grown in season"
                )


def load(path: Path = PATH) -> CardSet:
    """Read the card set. Raises DataFileError, naming the first card at fault."""
    return read_as(path, CardSet)
