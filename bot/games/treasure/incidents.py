"""What the rivals may remark on: thefts, Traps, tricks, and a Protect that pays off."""

from collections.abc import Iterator

from bot.kit.incidents import Incident, IncidentKind
from engine.treasure.events import What
from engine.treasure.view import View


def incidents(view: View) -> Iterator[Incident]:
    for event in view.events:
        match event.what:
            case What.STOLE:
                yield Incident(IncidentKind.THEFT, event.chair, event.rival, odds=20)
            case What.STALLED | What.DISCARDED:
                yield Incident(IncidentKind.MEDDLING, event.chair, event.rival, odds=10)
            case What.TRAPPED:
                yield Incident(IncidentKind.MISHAP, event.chair, odds=20)
            case What.TRAP_BLOCKED:
                yield Incident(IncidentKind.FEAT, event.chair, odds=20)
            case What.STEAL_BLOCKED if event.rival is not None:
                yield Incident(IncidentKind.FEAT, event.rival, odds=20)
