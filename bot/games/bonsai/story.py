"""Groups events into news items, each a card with its effects."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from enum import IntEnum, auto
from functools import reduce
from typing import Final

from bot.kit import occupants
from bot.kit.game import Names
from data.bonsai.cards import CARDS
from engine.bonsai import piles
from engine.bonsai.board import Event, What
from engine.bonsai.view import View

SCORING: Final = (What.PRESENTED, What.SCORED)
_ROUTINE: Final = {What.SACRIFICED, What.PILES, What.POOL, What.DREW}
_MOVES: Final = {What.DECK, What.PLANTED, What.PLAYED, What.UPROOTED, What.MOVED}
_CHOSEN: Final = {*_MOVES, What.SACRIFICED, What.PILES}


class Importance(IntEnum):
    """How much an item matters to the table, from most to least."""

    ATTACK = auto()  # it touched another player, or was sprung on their Turn
    SCORE = auto()
    PLAY = auto()
    ROUTINE = auto()


@dataclass
class NewsItem:
    """A move, or a card acting by itself, with the effects of that card."""

    actor: int  # whose move or Turn set it off
    sprung: bool  # it is an armed play, or follows from one
    first: Event
    effects: list[Event] = field(default_factory=list)
    scoring_cards: Sequence[str] = ()  # if it stands for several scores, the card behind each

    @property
    def events(self) -> list[Event]:
        return [self.first, *self.effects]

    @property
    def card(self) -> str:
        """The card whose effects belong to this item."""
        acts = self.first.what in (What.PLAYED, What.FIRED, What.PLANTED)
        return self.first.card if acts else self.first.cause

    @property
    def chosen(self) -> bool:
        """Whether it is a move that the player made on their own Turn."""
        return not self.sprung and not self.first.cause and self.first.what in _CHOSEN

    @property
    def fired_as_turn_ended(self) -> bool:
        """An armed play does so unless it waits for a trigger."""
        card = CARDS.get(self.first.card)
        return self.first.what is What.FIRED and not (card and card.when)

    @property
    def importance(self) -> Importance:
        kinds = {event.what for event in self.events}
        if What.FIRED in kinds or any(event.chair != self.actor for event in self.events):
            return Importance.ATTACK
        if kinds & {What.PRESENTED, What.SCORED, What.DIED}:
            return Importance.SCORE
        return Importance.ROUTINE if kinds <= _ROUTINE else Importance.PLAY


def credited(view: View, names: Names) -> tuple[Sequence[Event], Names]:
    return occupants.credited(
        view.events, names, lambda event, number: event._replace(chair=number(event.chair))
    )


def turns(events: Iterable[Event]) -> list[list[Event]]:
    """Split the events into turns, each starting with its TURN event."""
    split: list[list[Event]] = []
    for event in events:
        if event.what is What.TURN:
            split.append([])
        split[-1].append(event)
    return split


def news_items(turn: Sequence[Event]) -> list[NewsItem]:
    active = actor = turn[0].chair
    found: list[NewsItem] = []
    sprung = False
    for event in turn[1:]:
        last = found[-1] if found else None
        if event.what is What.FIRED:
            actor, sprung = event.chair, True
        elif event.chair == active and event.what in _CHOSEN and not event.cause:
            actor, sprung = active, False
        if last and event.what is last.first.what is What.SACRIFICED:
            last.first = event._replace(counters=piles.plus(last.first.counters, event.counters))
        elif last and _follows(event, last):
            last.effects.append(event)
        else:
            found.append(NewsItem(actor, sprung, event))
    return found


def _follows(event: Event, item: NewsItem) -> bool:
    if item.card:
        return event.cause == item.card
    armed_counters = item.first.what is What.FIRED and event.what is What.PILES
    return armed_counters and not item.effects


def newsworthy(turn: Sequence[NewsItem]) -> list[NewsItem]:
    """A Turn's items without the routine ones, which the picture shows, unless all are routine."""
    scored = {e.card for item in turn for e in item.events if e.what is What.PRESENTED}
    plays = (item for item in turn if item.importance is Importance.PLAY)
    # The planting of a Tree that has scored already is no news.
    stale = [item for item in plays if item.first.what is What.PLANTED and item.card in scored]
    news = [item for item in turn if item.importance < Importance.ROUTINE and item not in stale]
    return news or [item for item in turn if item.chosen]


def with_points_summed(told: Sequence[NewsItem], chairs: Iterable[int]) -> list[NewsItem]:
    """Make one item of each chair's several scores, so that short news never gives only some."""
    return reduce(_summed, chairs, list(told))


def _summed(told: list[NewsItem], chair: int) -> list[NewsItem]:
    def scores(event: Event) -> bool:
        return event.chair == chair and event.what in SCORING and event.amount > 0

    found = [event for item in told for event in item.events if scores(event)]
    if len(found) < 2:
        return told
    total = Event(What.SCORED, chair, amount=sum(event.amount for event in found))
    last = max(index for index, item in enumerate(told) if any(map(scores, item.events)))
    summed = []
    for index, item in enumerate(told):
        if rest := [event for event in item.events if not scores(event)]:
            summed.append(replace(item, first=rest[0], effects=rest[1:]))
        if index == last:
            cards = [event.card or event.cause for event in found]
            summed.append(NewsItem(chair, False, total, scoring_cards=cards))
    return summed
