"""News of the plant, as the facts from which its posts are worded."""

from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import Annotated, Any, Final, Self, get_args

from pydantic import PlainSerializer, PlainValidator, TypeAdapter

from bot.features.community.screens.view import GardenView
from bot.store.errors import NewerError
from bot.table.names import without_links
from engine.community import events
from engine.community.garden import Garden
from engine.community.plant import Cell, Changes, Feature, cells_of

_EVENTS: Final[dict[str, TypeAdapter[events.Event]]] = {
    kind.__name__: TypeAdapter(kind) for kind in get_args(events.Event)
}


class ActionKind(StrEnum):
    CARE = auto()
    GROW = auto()
    FERTILIZE = auto()
    PLACE = auto()
    REMOVE_BUG = auto()
    PRUNE = auto()
    AGREE = auto()
    ERA = auto()


def _falls(event: events.Event) -> dict[Cell, Cell]:
    return event.falls if isinstance(event, events.Placed | events.BugRemoved) else {}


def _to_json(event: events.Event) -> dict[str, Any]:
    """Some kinds of event have the same fields, and a cell cannot be a key in JSON."""
    return vars(event) | {"kind": type(event).__name__, "falls": list(_falls(event).items())}


def _from_json(fields: dict[str, Any]) -> events.Event:
    if fields["kind"] not in _EVENTS:
        raise NewerError
    falls = {tuple(start): end for start, end in fields["falls"]}
    return _EVENTS[fields["kind"]].validate_python(fields | {"falls": falls})


@dataclass(frozen=True)
class PlantReport:
    """What someone did. It holds no words of ours, since its readers' languages may differ."""

    who: str
    # None for the sowing.
    event: Annotated[events.Event, PlainValidator(_from_json), PlainSerializer(_to_json)] | None
    # The garden after the action, less its members and all of the plant but the features that fell.
    garden: Garden = field(default_factory=Garden)
    own_words: str = ""
    leads_on: bool = False  # the step that follows this kind of action can now be taken
    changed: list[Cell] = field(default_factory=list)
    first_fruit: bool = False

    @property
    def is_milestone(self) -> bool:
        return self.first_fruit or self.event is None or isinstance(self.event, events.EraBegan)

    @classmethod
    def of(
        cls, who: str, event: events.Event, view: GardenView, changes: Changes, own_words: str = ""
    ) -> Self:
        garden = view.garden
        match event:
            case events.Cared():
                leads_on = garden.may_grow(view.day)
            case events.BugRemoved():
                leads_on = garden.may_fertilize(view.day)
            case _:
                leads_on = bool(garden.placeable(view.user))
        fallen = {cell: garden.plant[cell] for cell in _falls(event).values()}
        figures = Garden(fallen, garden.era, garden.points, garden.bags, garden.pile.copy())
        changed = [cell for cell, feature in changes if feature] or [cell for cell, _ in changes]
        fruited = isinstance(event, events.Placed) and event.feature is Feature.FRUIT
        first_fruit = fruited and len(cells_of(garden.plant, Feature.FRUIT)) == 1
        return cls(who, event, figures, without_links(own_words), leads_on, changed, first_fruit)
