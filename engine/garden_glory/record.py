"""The game record, format 1: writing one, and playing one back against the rules."""

from collections.abc import Sequence
from typing import Annotated, Final, Literal

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field

from data.garden_glory.cards import key_of
from engine.garden_glory import cards, legality
from engine.garden_glory.game import Game, move_pick
from engine.garden_glory.moves import parse_move
from engine.garden_glory.position import Setup
from engine.garden_glory.view import View
from engine.randomness import commitment, deal_pick
from engine.records import Envelope, Playback, RecordedMove, RecordError, located, recorded, tidy
from engine.series import Setting

GAME: Final = "garden-glory"

_Key = Annotated[str, AfterValidator(key_of)]


class Deal(BaseModel):
    first: int  # from 1
    tokens: list[_Key]
    bundles: list[_Key]
    hands: list[list[_Key]]
    draw: _Key


class Record(Envelope):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    game: Annotated[Literal["garden-glory"], BeforeValidator(tidy)]
    format: Literal[1]
    cards: Annotated[str | None, BeforeValidator(tidy)] = None
    quick: bool = False
    single: bool = False
    players: Annotated[list[str], Field(min_length=2, max_length=4)]
    deal: Deal
    moves: list[RecordedMove[_Key]]


def write(game: Game, names: Sequence[str], seed: str) -> dict[str, object]:
    dealt, chairs = iter(game.dealt), range(game.setup.players)
    deal = Deal(
        first=int(next(dealt)),
        tokens=[next(dealt) for _ in chairs],
        bundles=[next(dealt) for _ in range(cards.FACE_UP)],
        hands=[[next(dealt) for _ in range(cards.SEASON_HAND)] for _ in chairs],
        draw=next(dealt),
    )
    return Record(
        game=GAME,
        format=1,
        seed=seed,
        commitment=commitment(seed),
        cards=game.edition,
        quick=game.setup.quick,
        single=game.setup.single,
        players=list(names),
        deal=deal,
        moves=[RecordedMove[_Key](move=each.move, draws=list(each.draws)) for each in game.events],
    ).model_dump()


def replay(record: Record) -> Game:
    """The game after the last move. Raises RecordError at the record's first fault."""
    if record.cards not in (None, cards.EDITION):
        raise RecordError("the cards", f"it was played with another set than {cards.EDITION}")
    seed, game = record.seed, _deal(record)
    for index, entry in enumerate(record.moves):
        with located(where := f"move {index + 1}"):
            move = parse_move(entry.move)
        seeded = move_pick(seed, index) if seed else None
        with located(f"{where} ({move})"), recorded(entry.draws, seeded) as pick:
            game.play(game.chair, move, pick)
    return game


def play_back(data: object) -> Playback[View]:
    record = Record.model_validate(data)
    game, players = replay(record), len(record.players)
    to_act, position = game.to_act, game.position(game.to_act)
    view = View.of(game, to_act, Setting.of_record(record, players, finished=to_act is None))
    summary: dict[str, object] = {
        "season": position.season.value,
        "round": min(position.round + 1, position.setup.rounds),
        "to_act": None if to_act is None else to_act + 1,
        "actions": position.actions,
        "scores": position.scores,
        "boxes": [[plant and plant._asdict() for plant in seat.box] for seat in position.seats],
        "tokens": [list(seat.tokens) for seat in position.seats],
        "bundles": list(position.offers),
        "legal": [str(move) for move in legality.legal_moves(position)],
    }
    return Playback(record.players, to_act, view, summary, record.seed_hash)


def _deal(record: Record) -> Game:
    deal, players = record.deal, len(record.players)
    shape = (len(deal.tokens), len(deal.bundles), [len(hand) for hand in deal.hands])
    if shape != (players, cards.FACE_UP, [cards.SEASON_HAND] * players):
        rule = f"it is {cards.FACE_UP} Bundles, and a token and {cards.SEASON_HAND} cards a player"
        raise RecordError("the deal", rule)
    hands = [card for hand in deal.hands for card in hand]
    dealt = [str(deal.first), *deal.tokens, *deal.bundles, *hands, deal.draw]
    seeded = deal_pick(record.seed) if record.seed else None
    with located("the deal"), recorded(dealt, seeded) as pick:
        return Game.deal(Setup(players, record.quick, record.single), pick)
