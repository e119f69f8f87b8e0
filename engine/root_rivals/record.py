"""The Season record: writing one, and playing one back against the rules."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain
from operator import not_
from typing import Annotated, Final, Literal

from pydantic import AfterValidator, BeforeValidator, Field

from engine.randomness import Pick, commitment, deal_pick
from engine.records import Envelope, RecordedMove, RecordError, located, recorded, tidy
from engine.root_rivals import cards
from engine.root_rivals.cards import Card
from engine.root_rivals.moves import parse_card, parse_move
from engine.root_rivals.season import Season, turn_pick
from engine.root_rivals.setup import Setup

GAME: Final = "root-rivals"

_Card = Annotated[str, AfterValidator(parse_card)]
_ONE_EACH = Field(min_length=cards.GARDENERS, max_length=cards.GARDENERS)


class Record(Envelope):
    """Each kind of Season has a format of its own, so that no reader applies the wrong rules."""

    game: Annotated[Literal["root-rivals"], BeforeValidator(tidy)]
    format: Literal[1, 2, 3]
    gardeners: Annotated[list[str], _ONE_EACH]
    hands: Annotated[list[list[_Card]], _ONE_EACH]
    turns: list[RecordedMove[_Card]]
    workbench: Annotated[bool | None, Field(exclude_if=not_)] = False
    setup: Annotated[Setup | None, Field(exclude_if=not_)] = None


def write(season: Season, names: Sequence[str], seed: str) -> dict[str, object]:
    return Record(
        game=GAME,
        format=_format(season),
        seed=seed,
        commitment=commitment(seed),
        gardeners=list(names),
        hands=list(map(list, season.dealt)),
        turns=[RecordedMove[_Card](move=str(t.move), draws=list(t.draws)) for t in season.turns],
        workbench=season.workbench,
        setup=season.setup,
    ).model_dump()


def replay(record: Record) -> Season:
    """The position after the last Turn. Raises RecordError at the record's first fault."""
    if record.format != _format(record) or (record.workbench and record.setup):
        raise RecordError('"format"', 'it is 2 with "workbench", 3 with a "setup", and otherwise 1')
    seed, setup, hands = record.seed, record.setup, record.hands
    dealing = deal_pick(seed) if seed else None
    season = _set_up(setup, hands, dealing) if setup else _deal(hands, dealing)
    season.workbench = bool(record.workbench)
    for index, turn in enumerate(record.turns):
        with located(where := f"Turn {index + 1}"):
            move = parse_move(turn.move)
        seeded = turn_pick(seed, season.turn) if seed else None
        with located(f"{where} ({move})"), recorded(turn.draws, seeded) as pick:
            season.play(move, pick)
    return season


def _format(played: Season | Record) -> Literal[1, 2, 3]:
    return 2 if played.workbench else 3 if played.setup else 1


def _set_up(setup: Setup, hands: list[list[Card]], seeded: Pick | None) -> Season:
    if any(len(hand) != cards.HAND_SIZE for hand in hands):
        raise RecordError("the hands", f"each is {cards.HAND_SIZE} cards")
    with located("the hands"), recorded(list(chain(*hands)), seeded) as pick:
        return Season.set_up(setup, pick)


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
    with recorded(dealt, None) as pick:
        return Season.deal(pick)
