"""What the rivals may remark on: a Swap, and a bumper sale."""

from collections.abc import Iterator

from bot.kit.incidents import Incident, IncidentKind
from engine.garden_glory.moves import Verb
from engine.garden_glory.view import View

_BUMPER = 45  # points in one sale


def incidents(view: View) -> Iterator[Incident]:
    for deed in view.story:
        if deed.move.verb is Verb.SWAP:
            yield Incident(IncidentKind.THEFT, deed.chair, deed.move.target, odds=60)
        elif deed.points >= _BUMPER:
            yield Incident(IncidentKind.FEAT, deed.chair, odds=40)
