"""The Season record: writing one, and playing one back against the rules."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain
from typing import Annotated, Final, Literal, TypeAlias

from pydantic import AfterValidator, BaseModel, BeforeValidator, Field

from engine.game import MalformedError
from engine.randomness import Pick, commitment, deal_pick
from engine.records import Complaints, Envelope, RecordError, located, recorded, tidy
from engine.root_rivals import cards
from engine.root_rivals.cards import Card
from engine.root_rivals.moves import parse_card, parse_move
from engine.root_rivals.season import Season, turn_pick
from engine.root_rivals.setup import Setup

GAME: Final = "root-rivals"

_Card = Annotated[str, AfterValidator(parse_card)]
_ONE_EACH = Field(min_length=cards.GARDENERS, max_length=cards.GARDENERS)
_COMPLAINTS = Complaints(
    too_few=f"a gardener draws back to {cards.HAND_SIZE} cards",
    too_many="the hand is full after {drawn}",
    impossible="impossible draw: the deck holds no {card}",
)


class RecordedTurn(BaseModel):
    move: str
    draws: list[_Card] = []


class _Season(Envelope):
    game: Annotated[Literal["root-rivals"], BeforeValidator(tidy)]
    gardeners: Annotated[list[str], _ONE_EACH]
    hands: Annotated[list[list[_Card]], _ONE_EACH]
    turns: list[RecordedTurn]


class PrintedRecord(_Season):
    format: Literal[1]


class WorkbenchRecord(_Season):
    """A format of its own: a reader of format 1 would ignore the key, and apply the wrong rules."""

    format: Literal[2]
    workbench: Literal[True]


class SetRecord(_Season):
    format: Literal[3]
    setup: Setup


Record: TypeAlias = PrintedRecord | WorkbenchRecord | SetRecord


def read(data: object) -> Record:
    if isinstance(data, dict) and data.get("workbench"):
        return WorkbenchRecord.model_validate(data)
    if isinstance(data, dict) and (data.get("setup") or data.get("format") == 3):
        return SetRecord.model_validate(data)
    return PrintedRecord.model_validate(data)


def write(season: Season, names: Sequence[str], seed: str) -> dict[str, object]:
    rules: dict[str, object] = {"format": 1}
    if season.workbench:
        rules = {"format": 2, "workbench": True}
    elif season.setup:
        rules = {"format": 3, "setup": season.setup}
    played = {
        "game": GAME,
        "gardeners": names,
        "hands": season.dealt,
        "turns": [{"move": str(move), "draws": draws} for move, draws in season.turns],
        "seed": seed,
        "commitment": commitment(seed),
    }
    return read(rules | played).model_dump()


def replay(record: Record) -> Season:
    """The position after the last Turn. Raises RecordError at the record's first fault."""
    record.check_seed()
    seed = record.seed
    dealing = deal_pick(seed) if seed else None
    if isinstance(record, SetRecord):
        season = _set_up(record, dealing)
    else:
        season = _deal(record.hands, dealing)
    season.workbench = isinstance(record, WorkbenchRecord)
    for index, turn in enumerate(record.turns):
        with located(where := f"Turn {index + 1}"):
            move = parse_move(turn.move)
        seeded = turn_pick(seed, season.turn) if seed else None
        with located(f"{where} ({move})"), recorded(turn.draws, seeded, _COMPLAINTS) as pick:
            season.play(move, pick)
    return season


def _set_up(record: SetRecord, seeded: Pick | None) -> Season:
    with located("the hands"):
        if any(len(hand) != cards.HAND_SIZE for hand in record.hands):
            raise MalformedError(f"each is {cards.HAND_SIZE} cards")
        with recorded(list(chain(*record.hands)), seeded, _COMPLAINTS) as pick:
            return Season.set_up(record.setup, pick)


def _deal(hands: list[list[Card]], seeded: Pick | None) -> Season:
    dealt: list[Card] = []
    for number, hand in enumerate(hands, 1):
        plants = [card for card in hand if card in cards.PLANTS]
        items = [card for card in hand if card in cards.ITEMS]
        counts = (len(plants), len(items), len(hand))
        if counts != (cards.OPENING_PLANTS, cards.OPENING_ITEMS, cards.HAND_SIZE):
            rule = f"a deal is {cards.OPENING_PLANTS} Plants and {cards.OPENING_ITEMS} Items"
            raise RecordError(f"hand {number}", rule)
        dealt += plants + items
    for card, count in Counter(dealt).items():
        if count > cards.COPIES[card]:
            problem = f"they hold {count} {card}, and the deck has {cards.COPIES[card]}"
            raise RecordError("the hands", problem)
    if seeded:
        for number, (hand, due) in enumerate(zip(hands, Season.deal(seeded).dealt, strict=True), 1):
            if sorted(hand) != sorted(due):
                raise RecordError(f"hand {number}", f"the seed deals {', '.join(due)}")
    with recorded(dealt, None, _COMPLAINTS) as pick:
        return Season.deal(pick)
