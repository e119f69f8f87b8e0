"""News of the plant, as the facts from which its posts are worded."""

import secrets
from typing import Annotated, Any, Final, get_args

from pydantic import BaseModel, Field, PlainSerializer, PlainValidator, TypeAdapter

from bot.store.errors import NewerError
from engine.community.events import EraBegan, Event
from engine.community.plant import Cell

_EVENTS: Final[dict[str, TypeAdapter[Event]]] = {
    kind.__name__: TypeAdapter(kind) for kind in get_args(Event)
}


def _to_json(event: Event) -> dict[str, Any]:
    """Some kinds of event have the same fields. What fell is not kept, since no post tells it."""
    return vars(event) | {"kind": type(event).__name__, "falls": {}}


def _from_json(fields: Event | dict[str, Any]) -> Event:
    if not isinstance(fields, dict):
        return fields
    if fields["kind"] not in _EVENTS:
        raise NewerError
    return _EVENTS[fields["kind"]].validate_python(fields | {"falls": {}})


class PlantNews(BaseModel, frozen=True):
    """What someone did. It holds no words of ours, since its readers' languages may differ."""

    serial: int  # of its action, or 0 for the sowing
    user: int
    who: str
    at: float
    # None for the sowing.
    event: Annotated[Event, PlainValidator(_from_json), PlainSerializer(_to_json)] | None = None
    own_words: str = ""
    changed: list[Cell] = []
    first_fruit: bool = False
    # Tells a milestone's message from any other. It is random, since a restore repeats serials.
    mark: int = Field(default_factory=lambda: 2**30 + secrets.randbits(30))

    @property
    def is_milestone(self) -> bool:
        return self.first_fruit or self.event is None or isinstance(self.event, EraBegan)
