"""What the rivals may remark on: a poaching, and a garden that gains a shelter."""

from collections.abc import Iterator

from bot.kit.incidents import Incident, IncidentKind
from engine.root_rivals import cards
from engine.root_rivals.match import MatchView


def incidents(view: MatchView) -> Iterator[Incident]:
    for event in view.season.events:
        move, chair = event.move, view.chairs[event.gardener]
        before, after = event.before[event.gardener], event.after[event.gardener]
        if move.card == cards.SPADE and move.target:
            yield Incident(IncidentKind.THEFT, chair, view.chairs[move.target[0]])
        elif (move.card in (cards.FENCE, cards.GREENHOUSE) and after != before) or (
            after.monoculture and not before.monoculture
        ):
            yield Incident(IncidentKind.FEAT, chair, odds=40)
