"""What a move would do if nobody reacted, in plain sentences, with any harm to the mover."""

from collections.abc import Iterator
from typing import Final, NamedTuple

from bot.games.bonsai import event_text, words
from bot.games.bonsai.names import card_name
from bot.games.bonsai.story import SCORING
from bot.kit.game import Names
from bot.kit.phrases import Sentences
from data.bonsai.vocabulary import Counters
from engine.bonsai import piles
from engine.bonsai.board import Board, Piece
from engine.bonsai.moves import Move
from engine.bonsai.referee import Referee

# An outcome that has no sentence here goes without saying.
_FOR_MOVER: Final = Sentences("bonsai", "mover_will", ("who", "card", "counters"))
_FOR_RIVAL: Final = Sentences("bonsai", "rival_will", ("who", "card", "counters"))
_HARMS: Final = ("overgrown", "stopped", "too_big", "died")


class Forecast(NamedTuple):
    points: int
    harms: list[str]  # to the mover's own garden
    effects: list[str]
    planted: Counters | None = None  # the piles of a card that it leaves newly planted

    @property
    def text(self) -> str:
        return words.fitted([*self.harms, *self.effects], 300, " ")


def forecast(board: Board, chair: int, move: Move | None, names: Names) -> Forecast:
    """An armed move is forecast as if it fired now. None stands for the chair's next dawn."""
    referee = Referee(after := board.copy())
    for gardener in after.gardeners:
        gardener.armed = ()
    if move:
        referee.play(chair, move.bare)
    else:
        after.turn += board.order_from(board.active).index(chair)
        referee.begin_turn()

    harms, scores, effects = list[str](), list[str](), list[str]()
    for outcome, owner, card, counters, count in _outcomes(board, referee):
        if outcome in (wording := _FOR_MOVER if owner == chair else _FOR_RIVAL):
            who, amounts = names[owner].short, words.plainly(counters)
            told = wording.say(outcome, count, who=who, card=card, counters=amounts)
            if owner == chair and outcome in _HARMS:
                harms.append(told)
            else:
                (scores if outcome in SCORING else effects).append(told)
    planted = after.pieces.get(board.planted_ever + 1)
    points = after.scores[chair] - board.scores[chair]
    return Forecast(points, harms, scores + effects, planted.piles if planted else None)


def drawing(cards: int) -> str:
    return _FOR_MOVER.say("drew", cards)


def _outcomes(before: Board, referee: Referee) -> Iterator[tuple[str, int, str, Counters, int]]:
    """Each as its sentence's key, the chair that it befalls, and its card, counters and number."""
    for piece in referee.board.pieces.values():
        earlier = before.pieces.get(piece.id, piece._replace(piles=piece.printed.piles))
        if piece.piles != earlier.piles:
            name = words.piece_name(referee.board, piece)
            yield _change(earlier, piece), piece.chair, name, piece.piles, 0
    for e in referee.events:
        yield event_text.key_of(e), e.chair, card_name(e.card), e.counters, e.amount


def _change(before: Piece, after: Piece) -> str:
    if after.is_tree and piles.overgrown(after.piles):
        return "still_overgrown" if piles.overgrown(before.piles) else "overgrown"
    if after.idle and not before.idle:
        return "stopped"
    if after.printed.if_balanced and not after.idle:
        return "working"
    return "changed" if any(after.piles) else "emptied"
