"""What a card may say. Every card is one trigger and a few effects from this vocabulary."""

import re
import unicodedata
from dataclasses import dataclass
from enum import IntEnum, StrEnum, auto
from functools import cached_property
from typing import Annotated, Final, TypeAlias

from pydantic import BeforeValidator, ConfigDict, Field, TypeAdapter, with_config

from data.card_files import Keyword, Line, Number, card_name, keyword

NAME_LIMIT: Final = 34  # a move that names the card must fit in a button


class Element(IntEnum):
    FIRE = 0
    WATER = 1
    EARTH = 2
    IRON = 3
    WOOD = 4

    @property
    def word(self) -> str:
        return self.name.lower()

    @property
    def title(self) -> str:
        return self.name.title()


ELEMENTS: Final = {element.word: element for element in Element}

Counters: TypeAlias = tuple[int, ...]  # by Element
NOTHING: Final[Counters] = (0,) * len(Element)


class Kind(StrEnum):
    TREE = auto()
    ORNAMENT = auto()
    TOOL = auto()
    EVENT = auto()


class Trigger(StrEnum):
    # For Trees and Ornaments in a garden:
    PLANTED = auto()
    PRESENTED = auto()
    DAWN = auto()  # the start of its owner's turn
    YOU_PLANT = auto()
    YOU_PRESENT = auto()
    # For Tools and Events, which may then be played only at that moment:
    POOLED = auto()
    RIVAL_PLANTS = auto()
    RIVAL_PRESENTS = auto()


class Do(StrEnum):
    ADD = auto()
    REMOVE = auto()
    EXCUSE = auto()  # count a Tree as balanced although it is a few counters off
    GAIN = auto()
    DRAIN = auto()
    DRAW = auto()
    SCORE = auto()
    BREAK = auto()
    OFFER = auto()  # move counters from this Ornament to another piece, balancing one of them


class Pile(StrEnum):
    """Selects piles by size. A tie goes to the first in the order of Element."""

    LARGEST = auto()
    SMALLEST = auto()
    EACH = auto()


class Target(StrEnum):
    THIS = auto()
    THAT = auto()  # the Tree that was just planted
    OWN = auto()
    RIVAL = auto()
    ANY = auto()
    GARDEN = auto()
    RIVALS = auto()
    ALL = auto()


CHOSEN: Final = (Target.OWN, Target.RIVAL, Target.ANY)

_TRIGGERS: Final = {
    Kind.TREE: (None, Trigger.PLANTED, Trigger.PRESENTED, Trigger.DAWN),
    Kind.ORNAMENT: (Trigger.PLANTED, Trigger.DAWN, Trigger.YOU_PLANT, Trigger.YOU_PRESENT),
    Kind.TOOL: (None, Trigger.POOLED, Trigger.RIVAL_PLANTS, Trigger.RIVAL_PRESENTS),
    Kind.EVENT: (None, Trigger.POOLED, Trigger.RIVAL_PLANTS, Trigger.RIVAL_PRESENTS),
}
_PILES: Final[dict[Do, tuple[Element | Pile | None, ...]]] = {
    Do.ADD: (*Element, *Pile),
    Do.REMOVE: (*Element, Pile.LARGEST, Pile.EACH),
    Do.EXCUSE: (*Element,),
    Do.GAIN: (*Element,),
    Do.DRAIN: (*Element, Pile.LARGEST),
}
_TARGETS: Final[dict[Do, tuple[Target | None, ...]]] = {
    Do.ADD: (*Target,),
    Do.REMOVE: (*Target,),
    Do.EXCUSE: (*Target,),
    Do.BREAK: (Target.RIVAL,),
}


def key_of(name: str) -> str:
    """A name without its case, accents or punctuation: "Tun Szu's Ambush" is tun-szus-ambush."""
    plain = re.sub(
        r"['’‘`´\u0300-\u036f]", "", unicodedata.normalize("NFKD", name.replace("´", ""))
    )
    return "-".join(re.findall(r"[^\W_]+", plain.casefold()))


def require(holds: object, problem: str) -> None:
    if not holds:
        raise ValueError(problem)


def _element(typed: object) -> Element:
    word = keyword(typed)
    require(isinstance(word, str) and word in ELEMENTS, f"{typed!r} is not an element")
    return ELEMENTS[str(word)]


def _pile(typed: object) -> Element | Pile:
    return Pile(str(word)) if (word := keyword(typed)) in tuple(Pile) else _element(typed)


def _counters(table: object) -> Counters:
    if not isinstance(table, dict):
        raise ValueError("counters are written as { fire = 2, water = 1 }")
    counts = {_element(word): count for word, count in _COUNTS.validate_python(table).items()}
    return tuple(counts.get(element, 0) for element in Element)


Count: TypeAlias = Annotated[Number, Field(ge=1)]
_COUNTS: Final = TypeAdapter(dict[str, Count])
_Element: TypeAlias = Annotated[Element, BeforeValidator(_element)]
_Counters: TypeAlias = Annotated[Counters, BeforeValidator(_counters)]


@with_config(ConfigDict(extra="forbid"))
@dataclass(frozen=True)
class Effect:
    do: Keyword[Do]
    amount: Annotated[Count, Field(le=6)] = 1
    pile: Annotated[Element | Pile | None, BeforeValidator(_pile)] = None
    target: Keyword[Target] | None = None
    up_to: bool = False  # the player chooses the amount
    new: bool = False  # it may start a pile that the Tree does not have

    def __post_init__(self) -> None:
        require(self.pile in _PILES.get(self.do, (None,)), f'"{self.do}" cannot have that pile')
        targets = _TARGETS.get(self.do, (None,))
        require(self.target in targets, f'"{self.do}" cannot have that target')
        require(not self.up_to or self.do in (Do.ADD, Do.REMOVE), '"up_to" needs add or remove')
        starts = self.do is Do.ADD and isinstance(self.pile, Element)
        require(starts or not self.new, '"new" needs an element to add')


@with_config(ConfigDict(extra="forbid"))
@dataclass(frozen=True)
class Card:
    name: Annotated[Line, card_name(NAME_LIMIT)]
    kind: Kind
    symbols: Annotated[tuple[_Element, ...], Field(min_length=1, max_length=2)]
    flavour: Annotated[Line, Field(max_length=200)]
    piles: _Counters = NOTHING
    cost: _Counters = NOTHING
    when: Keyword[Trigger] | None = None
    watches: _Element | None = None  # the element that `pooled` waits for
    if_balanced: bool = False
    effects: tuple[Effect, ...] = ()
    brief: Annotated[str, Field(max_length=60)] = ""  # its effects in few words, for the hand
    short: Annotated[str, Field(max_length=24)] = ""  # in fewer still, for a full hand

    def __post_init__(self) -> None:
        require(len(set(self.symbols)) == len(self.symbols), "its symbols must differ")
        require(self.when in _TRIGGERS[self.kind], f"no {self.kind} has that trigger")
        pooled = self.when is Trigger.POOLED
        require(pooled == (self.watches is not None), '"pooled" and "watches" go together')
        require(self.kind is Kind.ORNAMENT or not self.if_balanced, "only Ornaments stay balanced")
        if self.stays:
            require(len(set(self.piles) - {0}) > 1, "it needs two or more piles, not all equal")
            require(bool(self.when) == bool(self.effects), "a trigger and effects go together")
            require(not self.aim and not self.most, "a triggered effect cannot ask for a choice")
        else:
            require(self.effects and not any(self.piles), "it needs effects, and no piles")
        chosen = {(e.target, e.do is Do.BREAK) for e in self.effects if e.target in CHOSEN}
        require(len(chosen) < 2, "its effects must agree on what is chosen")
        require(sum(effect.up_to for effect in self.effects) < 2, 'it may have one "up_to"')
        for effect in self.effects:
            self._check(effect)

    def _check(self, effect: Effect) -> None:
        growing = self.kind is Kind.TREE and self.when is not Trigger.PRESENTED
        require(growing or effect.target is not Target.THIS, '"this" needs a Tree in a garden')
        planting = self.when in (Trigger.YOU_PLANT, Trigger.RIVAL_PLANTS)
        require(planting or effect.target is not Target.THAT, '"that" needs a Tree to be planted')
        if effect.do is Do.OFFER:
            alone = self.kind is Kind.ORNAMENT and len(self.effects) == 1 and not self.if_balanced
            require(alone and self.when is Trigger.DAWN, '"offer" stands alone, at dawn')

    @cached_property
    def key(self) -> str:
        return key_of(self.name)

    @cached_property
    def stays(self) -> bool:
        """Whether the card stays in a garden, rather than leaving the game once played."""
        return self.kind in (Kind.TREE, Kind.ORNAMENT)

    @cached_property
    def is_trap(self) -> bool:
        """Whether it is a Tool or an Event that waits for a trigger."""
        return not self.stays and self.when is not None

    @cached_property
    def aim(self) -> Effect | None:
        """The effect whose target the player chooses."""
        return next((effect for effect in self.effects if effect.target in CHOSEN), None)

    @cached_property
    def most(self) -> int:
        """The largest amount that the player may choose, or 0 if there is no such choice."""
        return next((effect.amount for effect in self.effects if effect.up_to), 0)

    @cached_property
    def needs_garden(self) -> bool:
        return self.stays or any(effect.target is Target.GARDEN for effect in self.effects)

    @cached_property
    def offers(self) -> bool:
        return any(effect.do is Do.OFFER for effect in self.effects)
