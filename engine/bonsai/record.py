"""The game record, format 1: writing one, and playing one back against the rules."""

from collections.abc import Sequence
from typing import Annotated, Final, Literal

from pydantic import AfterValidator, BaseModel, BeforeValidator, Field

from data.bonsai.cards import LIMITS
from data.bonsai.vocabulary import key_of
from engine.bonsai import legality
from engine.bonsai.board import FIRST_RULES, LATEST_RULES, MOST_GARDENS, SEATS, Board, Gardener
from engine.bonsai.moves import LAST_DECK, parse_move
from engine.bonsai.referee import Pick, Referee, first_chair, seeded
from engine.bonsai.view import View, stocks
from engine.game import IllegalMoveError, MalformedError, leaders
from engine.randomness import commitment
from engine.records import Envelope, Playback, RecordError, located, recorded, tidy
from engine.series import Setting

GAME: Final = "bonsai"
FORMAT: Final = 1


class RecordedMove(BaseModel):
    player: int  # from 1
    move: str
    draws: list[Annotated[str, AfterValidator(key_of)]] = []


class Record(Envelope):
    game: Annotated[Literal["bonsai"], BeforeValidator(tidy)]
    format: Literal[1]
    players: Annotated[list[str], Field(min_length=SEATS[0], max_length=SEATS[-1])]
    first: int
    timed: Annotated[int, Field(ge=0, le=LIMITS.rounds)] = 0
    gardens: Annotated[int, Field(ge=1, le=MOST_GARDENS)] = 1
    rules: Annotated[int, Field(ge=FIRST_RULES, le=LATEST_RULES)] = FIRST_RULES
    moves: list[RecordedMove]


def write(
    board: Board, moves: Sequence[tuple[int, str]], names: Sequence[str], seed: str
) -> dict[str, object]:
    record = Record(
        game=GAME,
        format=FORMAT,
        players=list(names),
        first=board.first + 1,
        timed=board.timed,
        gardens=board.gardens,
        rules=board.rules,
        moves=[],
        seed=seed,
        commitment=commitment(seed),
    )

    def recording(chair: int, drawn: int, deck: Sequence[str]) -> int:
        index = seeded(seed)(chair, drawn, deck)
        record.moves[-1].draws.append(deck[index])
        return index

    referee = _opening(record, recording)
    for chair, move in moves:
        record.moves.append(RecordedMove(player=chair + 1, move=move))
        referee.play(chair, parse_move(move))
    return record.model_dump()


def play_back(data: object) -> Playback[View]:
    """The position after the last move. Raises RecordError at the record's first fault."""
    record = Record.model_validate(data)
    referee = _replay(record)
    board, to_act = referee.board, referee.board.to_act
    won = leaders(board.scores) if board.over else []
    wins = tuple(int(chair in won) for chair in range(len(record.players)))
    setting = Setting.of_record(record, len(record.players), finished=board.over)
    view = View(
        chair=to_act,
        board=board.known_to(to_act),
        stocks=stocks(board),
        events=tuple(referee.events),
        setting=setting._replace(wins=wins),
    )
    position: dict[str, object] = {
        "round": board.round,
        "to_act": None if to_act is None else to_act + 1,
        "scores": board.scores,
        "pools": [list(gardener.pool) for gardener in board.gardeners],
        "pieces": [
            {"id": p.id, "player": p.chair + 1, "card": p.card, "piles": list(p.piles)}
            | {"garden": p.garden + 1}
            for p in board.pieces.values()
        ],
        "legal": [str(move) for move in legality.legal_moves(board, board.active)],
    }
    return Playback(record.players, to_act, view, position, record.seed_hash)


def _opening(record: Record, pick: Pick) -> Referee:
    gardeners = [Gardener() for _ in record.players]
    board = Board(gardeners, record.first - 1, record.timed, record.gardens, rules=record.rules)
    referee = Referee(board, pick)
    referee.begin_turn()
    return referee


def _replay(record: Record) -> Referee:
    seed, count = record.seed, len(record.players)
    if not 1 <= record.first <= count:
        raise RecordError('"first"', f"players are numbered 1 to {count}")
    if seed and (first := first_chair(seed, count) + 1) != record.first:
        raise RecordError('"first"', f"the seed has player {first} go first")

    def checked(chair: int, drawn: int, deck: Sequence[str]) -> int:
        """Draws what the move being made has `listed`."""
        card = deck[index := listed(deck)]
        if seed and (due := deck[seeded(seed)(chair, drawn, deck)]) != card:
            raise MalformedError(f"the record draws {card}, but the seed draws {due}")
        return index

    referee = _opening(record, checked)
    for number, step in enumerate(record.moves, 1):
        with located(where := f"move {number}"):
            move = parse_move(step.move)
        with located(f"{where} ({str(move)[:60]})"), recorded(step.draws, None) as listed:
            if not 1 <= step.player <= count:
                raise MalformedError(f"players are numbered 1 to {count}")
            if move.card == LAST_DECK:
                raise IllegalMoveError(legality.Reason.NO_LAST_DECK)
            if reason := legality.check(referee.board, step.player - 1, move):
                raise IllegalMoveError(reason)
            referee.play(step.player - 1, move)
    return referee
