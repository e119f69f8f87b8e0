"""What happened, in whole sentences, worded for whoever reads it."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import groupby

from bot.games.treasure import words
from bot.kit import occupants
from bot.kit.game import Names
from bot.kit.icons import leading_icon
from bot.kit.phrases import Sentences
from bot.kit.text import sentences
from engine.treasure.events import Event, What
from engine.treasure.view import View

_BLANKS = ("who", "rival", "card", "gift")
_TO_ONLOOKER = Sentences("treasure", "to_onlooker", _BLANKS)
_TO_ACTOR = Sentences("treasure", "to_actor", _BLANKS)
_TO_TARGET = Sentences("treasure", "to_target", _BLANKS)


def credited(view: View, names: Names) -> tuple[View, Names]:
    """For telling events: the view and names as `occupants.credited` gives them."""

    def renumbered(event: Event, number: occupants.Renumber) -> Event:
        rival = None if event.rival is None else number(event.rival)
        return event._replace(chair=number(event.chair), rival=rival)

    events, everyone = occupants.credited(view.events, names, renumbered)
    return replace(view, events=tuple(events)), everyone


def turns(events: Iterable[Event]) -> list[list[Event]]:
    return [list(turn) for _, turn in groupby(events, lambda event: event.turn)]


def brief_text(turn: Sequence[Event], names: Names, me: int | None = None) -> str:
    """One Turn without reshuffles, and without another's draw unless nothing else happened."""
    events = [event for event in turn if event.what is not What.RESHUFFLED]
    notable = [event for event in events if event.what is not What.DREW or event.chair == me]
    return full_text(notable or events, names, me)


def full_text(turn: Sequence[Event], names: Names, me: int | None = None) -> str:
    """One Turn's events. The chair `me` is called "you"."""
    told = []
    for what, group in groupby(turn, lambda event: event.what):
        events = list(group)
        if what in (What.DREW, What.TOOK, What.GAVE):
            told.append(_sentence(events, names, me))
        else:
            told += [_sentence([event], names, me) for event in events]
    return sentences(*(leading_icon(sentence, "treasure") for sentence in told))


def _sentence(events: Sequence[Event], names: Names, me: int | None) -> str:
    """One sentence for events that differ only in their cards."""
    event = events[0]
    wording = _TO_ONLOOKER
    if me is not None and me in (event.chair, event.rival):
        wording = _TO_ACTOR if me == event.chair else _TO_TARGET
    if event.what not in wording:
        return ""
    return wording.say(
        event.what,
        who=f"**{names[event.chair]}**",
        rival="" if event.rival is None else str(names[event.rival]),
        card=words.card_names(each.card for each in events if each.card) if event.card else "",
        gift=words.NAMES[event.gift] if event.gift else "",
    )
