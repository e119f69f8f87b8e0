"""What has happened, as deeds, and those in words. A card is always told with its effects."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from enum import IntEnum, auto
from itertools import groupby
from typing import Final

from bot.games.bonsai import event_text, words
from bot.games.bonsai.names import card_name
from bot.kit.game import Names
from engine.bonsai import piles
from engine.bonsai.board import Event, What

SCORING: Final = (What.PRESENTED, What.SCORED)
_CHOSEN: Final = (
    What.DECK,
    What.SACRIFICED,
    What.PLANTED,
    What.PLAYED,
    What.PILES,
    What.UPROOTED,
    What.MOVED,
)


class Rank(IntEnum):
    """How much a deed matters to the table, from most to least."""

    ATTACK = auto()  # it touched another player, or was sprung on their Turn
    SCORE = auto()
    PLAY = auto()
    ROUTINE = auto()


@dataclass
class Deed:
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
        """The card whose effects belong to this deed."""
        acts = self.first.what in (What.PLAYED, What.FIRED, What.PLANTED)
        return self.first.card if acts else self.first.cause

    @property
    def chosen(self) -> bool:
        """Whether it is a move that the player made on their own Turn."""
        return not self.sprung and not self.first.cause and self.first.what in _CHOSEN

    @property
    def rank(self) -> Rank:
        kinds = {event.what for event in self.events}
        if What.FIRED in kinds or any(event.chair != self.actor for event in self.events):
            return Rank.ATTACK
        if kinds & {What.PRESENTED, What.SCORED, What.DIED}:
            return Rank.SCORE
        return (
            Rank.PLAY
            if kinds - {What.SACRIFICED, What.PILES, What.POOL, What.DREW}
            else Rank.ROUTINE
        )


def turns(events: Iterable[Event]) -> list[list[Event]]:
    """Split the events into turns, each starting with its TURN event."""
    split: list[list[Event]] = []
    for event in events:
        if event.what is What.TURN:
            split.append([])
        split[-1].append(event)
    return split


def deeds(turn: Sequence[Event]) -> list[Deed]:
    active = actor = turn[0].chair
    found: list[Deed] = []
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
            found.append(Deed(actor, sprung, event))
    return found


def _follows(event: Event, deed: Deed) -> bool:
    if deed.card:
        return event.cause == deed.card
    armed_counters = deed.first.what is What.FIRED and event.what is What.PILES
    return armed_counters and not deed.effects


def newsworthy(turn: Sequence[Deed]) -> list[Deed]:
    """A Turn without its routine, which shows on the table, unless that was all of it."""
    scored = {e.card for deed in turn for e in deed.events if e.what is What.PRESENTED}
    news = [
        deed
        for deed in turn
        if deed.rank is not Rank.ROUTINE
        and not (deed.rank is Rank.PLAY and deed.first.what is What.PLANTED and deed.card in scored)
    ]
    return news or [deed for deed in turn if deed.chosen]


def with_points_summed(told: Sequence[Deed], chairs: Iterable[int]) -> list[Deed]:
    """Make one deed of each chair's several scores, so that short news never gives only some."""
    summed = list(told)
    for chair in chairs:
        summed = _summed(summed, chair)
    return summed


def _summed(told: list[Deed], chair: int) -> list[Deed]:
    def scores(event: Event) -> bool:
        return event.chair == chair and event.what in SCORING and event.amount > 0

    found = [event for deed in told for event in deed.events if scores(event)]
    if len(found) < 2:
        return told
    total = Event(What.SCORED, chair, amount=sum(event.amount for event in found))
    last = max(index for index, deed in enumerate(told) if any(map(scores, deed.events)))
    summed = []
    for index, deed in enumerate(told):
        if rest := [event for event in deed.events if not scores(event)]:
            summed.append(replace(deed, first=rest[0], effects=rest[1:]))
        if index == last:
            cards = [event.card or event.cause for event in found]
            summed.append(Deed(chair, False, total, scoring_cards=cards))
    return summed


def told(deed: Deed, names: Names, reader: int | None = None, *, limit: int = 300) -> str:
    """A deed in at most `limit` characters. The chair `reader` is addressed as "you"."""
    if deed.scoring_cards:
        chair = deed.first.chair
        who = None if chair == reader else names[chair]
        return event_text.of_scores(who, deed.first.amount, deed.scoring_cards)
    label = f"**{card_name(deed.first.cause)}**:" if deed.first.cause else None
    sentences = []
    for event, alike in groupby(deed.events, key=_likeness):
        first, *others = alike
        trees = 1 + len(others) if event.what is What.PILES else 1
        # Two copies of an Ornament acting on one Tree look the same as one acting on two.
        if trees > 1 and not deed.first.cause:
            sentences.append(_sentence(first, names, reader, trees))
        else:
            sentences += (_sentence(each, names, reader) for each in (first, *others))
    return words.fitted(filter(None, (label, *sentences)), limit, " ")


def _likeness(event: Event) -> Event:
    return event._replace(card="")


def _sentence(event: Event, names: Names, reader: int | None, trees: int = 1) -> str:
    if event.chair == reader:
        return event_text.of_reader(event, trees)
    return event_text.of_another(event, names[event.chair], trees)
