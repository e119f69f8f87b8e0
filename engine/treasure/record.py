"""The game record, format 1: writing one, and playing one back against the rules and its seed."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Annotated, Final, Literal

from pydantic import BaseModel, BeforeValidator, Field

from engine.game import IllegalMoveError, MalformedError
from engine.randomness import commitment
from engine.records import Envelope, Playback, RecordError, tidy
from engine.treasure.cards import DEALT, SEATS, TARGETS, Card, Options
from engine.treasure.game import Game, Pick, deal_pick, move_pick
from engine.treasure.moves import parse_move
from engine.treasure.view import Setting, View

GAME: Final = "treasure"
FORMAT: Final = 1

_Card = Annotated[Card, BeforeValidator(tidy)]
_Hand = Annotated[list[_Card], Field(min_length=DEALT, max_length=DEALT)]


class RecordedMove(BaseModel):
    move: str
    draws: list[_Card] = []


class Record(Envelope):
    game: Annotated[Literal["treasure"], BeforeValidator(tidy)]
    format: Literal[1]
    target: int = Field(default=TARGETS[0], ge=TARGETS[0], le=TARGETS[-1])
    more_actions: bool = False
    players: list[str] = Field(min_length=SEATS[0], max_length=SEATS[-1])
    first: int = 1
    hands: list[_Hand]
    moves: list[RecordedMove]


def write(game: Game, names: Sequence[str], seed: str) -> dict[str, object]:
    return Record(
        game=GAME,
        format=FORMAT,
        seed=seed,
        commitment=commitment(seed),
        target=game.options.target,
        more_actions=game.options.more_actions,
        players=list(names),
        first=game.first + 1,
        hands=game.dealt,
        moves=[RecordedMove(move=move, draws=draws) for move, draws in game.played],
    ).model_dump(mode="json")


def play_back(data: object) -> Playback[View]:
    """The position after the last move. Raises RecordError at the first thing that cannot be."""
    record = Record.model_validate(data)
    record.check_seed()
    game = _deal(record)
    for index, played in enumerate(record.moves):
        seeded = move_pick(record.seed, index) if record.seed else None
        with _drawing(f"move {index + 1}", played.draws, seeded) as pick:
            game.play(parse_move(played.move), pick)

    to_act, size = game.to_act, len(record.players)
    # A record holds one game, and nothing of the Match around it.
    seed = record.seed if to_act is None else None
    setting = Setting(1, (0,) * size, (False,) * size, record.commitment or "", seed)
    position: dict[str, object] = {
        "round": game.round,
        "to_act": None if to_act is None else to_act + 1,
        "scores": game.scores,
        "legal": [str(move) for move in game.legal_moves()],
    }
    view = View.of(game, to_act, setting)
    return Playback(record.players, to_act, view, position, record.seed_hash)


def _deal(record: Record) -> Game:
    size = len(record.players)
    if len(record.hands) != size:
        raise RecordError('"hands"', f"there must be one for each of the {size} players")
    if not 1 <= record.first <= size:
        raise RecordError('"first"', f"it is a player's number, from 1 to {size}")
    dealt = [card for hand in record.hands for card in hand]
    with _drawing("the deal", dealt, deal_pick(record.seed) if record.seed else None) as pick:
        return Game.deal(Options(record.target, record.more_actions), size, record.first - 1, pick)


@contextmanager
def _drawing(where: str, draws: Sequence[Card], seeded: Pick | None) -> Iterator[Pick]:
    """A Pick of exactly the cards that the record names, if they are there and the seed agrees."""
    numbered = enumerate(draws, 1)

    def pick(pile: Sequence[Card]) -> int:
        number, card = next(numbered, (0, None))
        if card is None:
            raise MalformedError(f"too few draws: it takes more than {len(draws)}")
        if card not in pile:
            raise MalformedError(f"card {number} is {card}, but there is none to take")
        if seeded and (due := pile[seeded(pile)]) != card:
            raise MalformedError(f"card {number} is {card}, but the seed gives {due}")
        return pile.index(card)

    try:
        yield pick
    except (MalformedError, IllegalMoveError) as error:
        raise RecordError(where, error) from None
    if spare := next(numbered, None):
        raise RecordError(where, f"too many draws: it takes {spare[0] - 1}")
