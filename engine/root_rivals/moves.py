"""Moves, and how a record writes them."""

from enum import StrEnum
from typing import NamedTuple

from engine.game import MalformedError
from engine.root_rivals import cards
from engine.root_rivals.cards import Card


class Action(StrEnum):
    GARDEN = "garden"
    CRAFT = "craft"
    TEND = "tend"
    WORKBENCH = "workbench"  # a Craft whose card is played at once


class Move(NamedTuple):
    action: Action
    card: Card = ""  # the card played, or the one crafted
    # From 0: (plot,), a Graft's (from, into), a Spade's (gardener, plot), or a Fence's ().
    target: tuple[int, ...] = ()
    ingredients: tuple[Card, ...] = ()  # sorted, so that a pair has one spelling

    def __str__(self) -> str:
        if self.action is Action.TEND:
            return "tend"
        if self.action is Action.CRAFT:
            return " ".join(("craft", self.card, *self.ingredients))
        numbers = (str(index + 1) for index in self.target)
        if self.action is Action.WORKBENCH:
            return " ".join(("workbench", self.card, *self.ingredients, *numbers))
        return " ".join((*_verb(self.card), *numbers))


TEND = Move(Action.TEND)
# Aliases for the inner loops, because looking up an enum member is slow before Python 3.12.
CRAFTING, TENDING, AT_WORKBENCH = Action.CRAFT, Action.TEND, Action.WORKBENCH


def garden_move(card: Card, *target: int) -> Move:
    return Move(Action.GARDEN, card, target)


def craft_move(product: Card, first: Card, second: Card) -> Move:
    return Move(Action.CRAFT, product, (), tuple(sorted((first, second))))


def target_shape(card: Card) -> tuple[tuple[str, int], ...]:
    """For each number in a card's target, what it names and how many values it can take."""
    plot = ("plot", cards.PLOTS)
    match card:
        case cards.FENCE:
            return ()
        case cards.GRAFT:
            return (plot, plot)
        case cards.SPADE:
            return (("gardener", cards.GARDENERS), plot)
    return (plot,)


def parse_card(text: str) -> Card:
    card = "".join(text.lower().split())
    if card not in cards.CARDS:
        raise MalformedError(f"{text[:30]!r} is not a card")
    return card


def parse_target(card: Card, numbers: list[str]) -> tuple[int, ...]:
    shape = target_shape(card)
    if len(numbers) != len(shape):
        wanted = " and ".join(f"a {noun} number" for noun, _ in shape) or "no target"
        raise MalformedError(f"{card} takes {wanted}")
    for number, (noun, count) in zip(numbers, shape, strict=True):
        if number not in map(str, range(1, count + 1)):
            raise MalformedError(f"there is no {noun} {number[:10]!r}: they are 1 to {count}")
    return tuple(int(number) - 1 for number in numbers)


def parse_move(text: str) -> Move:
    """Read a move as a record writes it, in any letter case and spacing."""
    match text.lower().split():
        case ["tend"]:
            return TEND
        case ["craft", product, first, second] if product in cards.CRAFTED:
            return craft_move(product, parse_card(first), parse_card(second))
        case ["craft", *_]:
            raise MalformedError(f"craft takes one of {', '.join(cards.CRAFTED)}, then two cards")
        case ["workbench", product, first, second, *numbers] if product in cards.CRAFTED:
            craft = craft_move(product, parse_card(first), parse_card(second))
            return craft._replace(action=Action.WORKBENCH, target=parse_target(product, numbers))
        case ["workbench", *_]:
            raise MalformedError(
                f"workbench takes one of {', '.join(cards.CRAFTED)}, two cards, then its target"
            )
        case [("plant" | "scion") as verb, name, *numbers]:
            card = parse_card(name)
            if _verb(card) != (verb, card):
                raise MalformedError(f"{card} is not a {verb}")
            return garden_move(card, *parse_target(card, numbers))
        case [card, *numbers] if card in cards.ITEMS or card in cards.CRAFTED:
            return garden_move(card, *parse_target(card, numbers))
    raise MalformedError(f"{text[:40]!r} is not a move")


def _verb(card: Card) -> tuple[str, ...]:
    if card in cards.PLANTS:
        return ("plant", card)
    return ("scion", card) if card in cards.SCIONS else (card,)
