"""The game record, format 1: writing one, and playing one back against the rules and its seed."""

from collections.abc import Sequence
from typing import Annotated, Final, Literal

from pydantic import BeforeValidator, Field

from engine.randomness import commitment, deal_pick
from engine.records import Envelope, Playback, RecordedMove, RecordError, located, recorded, tidy
from engine.series import Setting
from engine.treasure.cards import DEALT, SEATS, TARGETS, Card, Options
from engine.treasure.game import Game, move_pick
from engine.treasure.moves import parse_move
from engine.treasure.view import View

GAME: Final = "treasure"

_Card = Annotated[Card, BeforeValidator(tidy)]
_Hand = Annotated[list[_Card], Field(min_length=DEALT, max_length=DEALT)]


class Record(Envelope):
    game: Annotated[Literal["treasure"], BeforeValidator(tidy)]
    format: Literal[1]
    target: int = Field(default=TARGETS[0], ge=TARGETS[0], le=TARGETS[-1])
    more_actions: bool = False
    players: list[str] = Field(min_length=SEATS[0], max_length=SEATS[-1])
    first: int = 1
    hands: list[_Hand]
    moves: list[RecordedMove[_Card]]


def write(game: Game, names: Sequence[str], seed: str) -> dict[str, object]:
    return Record(
        game=GAME,
        format=1,
        seed=seed,
        commitment=commitment(seed),
        target=game.options.target,
        more_actions=game.options.more_actions,
        players=list(names),
        first=game.first + 1,
        hands=game.dealt,
        moves=[RecordedMove[_Card](move=move, draws=draws) for move, draws in game.played],
    ).model_dump(mode="json")


def play_back(data: object) -> Playback[View]:
    """The position after the last move. Raises RecordError at the record's first fault."""
    record = Record.model_validate(data)
    game = _deal(record)
    for index, played in enumerate(record.moves):
        seeded = move_pick(record.seed, index) if record.seed else None
        with located(f"move {index + 1}"), recorded(played.draws, seeded) as pick:
            game.play(parse_move(played.move), pick)

    to_act = game.to_act
    setting = Setting.of_record(record, len(record.players), finished=to_act is None)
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
    seeded = deal_pick(record.seed) if record.seed else None
    with located("the deal"), recorded(dealt, seeded) as pick:
        return Game.deal(Options(record.target, record.more_actions), size, record.first - 1, pick)
