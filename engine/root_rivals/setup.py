"""A Season that starts from a set position instead of a deal. The rules are the same."""

import re
from collections import Counter
from functools import cache
from typing import Annotated, Self

from pydantic import AfterValidator, BaseModel, BeforeValidator, Field, model_validator

from engine.game import MalformedError
from engine.root_rivals import cards
from engine.root_rivals.cards import Card
from engine.root_rivals.effects import Start
from engine.root_rivals.garden import Garden, Plot
from engine.root_rivals.moves import parse_card

_PLANT = rf"({'|'.join(cards.PLANTS)}) (\d\d?)"
_PLOT = re.compile(rf"(?:empty|enriched|{_PLANT})((?: fertilizer| greenhouse| mulched)*)")
# What the deck holds after a deal. Only so many cards can be set aside to be drawn.
_DECK_SIZE = sum(cards.COPIES.values()) - cards.GARDENERS * cards.HAND_SIZE


@cache
def parse_plot(text: str) -> Plot:
    """Reads "empty", "enriched" or "rose 9", and then any marks."""
    if not (found := _PLOT.fullmatch(text)):
        raise MalformedError(f'{text[:40]!r} is not a plot, such as "empty" or "rose 9 greenhouse"')
    plant, growth, marks = found[1], int(found[2] or 0), found[3]
    if plant and growth < cards.BASE[plant]:
        raise MalformedError(f"{text[:40]!r} is below its base of {cards.BASE[plant]}")
    return Plot(
        plant,
        growth,
        fertilizer=marks.count("fertilizer"),
        greenhouse="greenhouse" in marks,
        mulched="mulched" in marks,
        enriched=text.startswith("enriched"),
    )


def _checked_plot(text: str) -> str:
    parse_plot(text := " ".join(text.lower().split()))
    return text


_Plot = Annotated[str, AfterValidator(_checked_plot)]
# A list, or one string with spaces between the cards.
_Cards = Annotated[
    tuple[Annotated[Card, AfterValidator(parse_card)], ...],
    BeforeValidator(lambda value: value.split() if isinstance(value, str) else value),
]


class SetGardener(BaseModel, frozen=True):
    plots: tuple[_Plot, _Plot, _Plot] = ("empty",) * cards.PLOTS
    fenced: bool = False
    hand: Annotated[_Cards, Field(max_length=cards.HAND_SIZE)] = ()  # The deal fills it up.
    draws: _Cards = ()  # set aside from the deck: this gardener draws them first, and knows them

    @property
    def garden(self) -> Garden:
        return Garden(tuple(map(parse_plot, self.plots)), self.fenced)


class Setup(BaseModel, frozen=True):
    week: Annotated[int, Field(ge=1, le=cards.WEEKS)] = 1
    gardeners: tuple[SetGardener, SetGardener, SetGardener, SetGardener]  # in turn order

    @model_validator(mode="after")
    def _fits_the_deck(self) -> Self:
        for card, copies in cards.COPIES.items():
            if (count := self._placed[card]) > copies:
                raise ValueError(f"it uses {count} {card}, and the deck has {copies}")
        if sum(len(gardener.draws) for gardener in self.gardeners) > _DECK_SIZE:
            raise ValueError(f"at most {_DECK_SIZE} draws can be set")
        return self

    @property
    def start(self) -> Start:
        gardens = tuple(gardener.garden for gardener in self.gardeners)
        return Start((self.week - 1) * cards.GARDENERS, gardens)

    @property
    def deck(self) -> list[Card]:
        """The cards that it does not place, sorted."""
        return sorted((Counter(cards.COPIES) - self._placed).elements())

    @property
    def _placed(self) -> Counter[Card]:
        return Counter(card for each in self.gardeners for card in (*each.hand, *each.draws))
