"""What the rivals may remark on: a fine Tree, and a card played against another player."""

from collections.abc import Iterator

from bot.games.bonsai import story
from bot.kit.incidents import Incident, IncidentKind
from engine.bonsai.board import What
from engine.bonsai.view import View

_FINE = 10  # points for one Tree


def incidents(view: View) -> Iterator[Incident]:
    for turn in story.turns(view.events):
        for item in story.news_items(turn):
            yield from _of(item)


def _of(item: story.NewsItem) -> Iterator[Incident]:
    # An Ornament that acts by itself may belong to anyone, so only a played card has a culprit.
    played = item.first.what in (What.PLAYED, What.FIRED)
    for event in item.events:
        if event.what is What.PRESENTED and event.amount >= _FINE:
            yield Incident(IncidentKind.FEAT, event.chair, odds=20)
        elif played and event.chair != item.actor and event.what in (What.PILES, What.BROKEN):
            yield Incident(IncidentKind.MEDDLING, item.actor, event.chair, odds=15)
