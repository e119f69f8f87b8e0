"""What a move would do if nobody reacted, in plain sentences, with any harm to the mover."""

from typing import NamedTuple

from bot.games.bonsai import words
from bot.games.bonsai.names import card_name
from bot.kit.game import Names
from bot.runtime.language import tr, tr_n
from data.bonsai.cards import CARDS
from data.bonsai.vocabulary import Counters
from engine.bonsai import piles
from engine.bonsai.board import Board, Event, Piece, What
from engine.bonsai.moves import Move
from engine.bonsai.referee import Referee


class Forecast(NamedTuple):
    points: int
    harms: list[str]  # to the mover's own garden
    effects: list[str]
    planted: Counters | None = None  # the piles of a card that it leaves newly planted

    @property
    def text(self) -> str:
        return words.fitted([*self.harms, *self.effects], 300, " ")


def of_move(board: Board, chair: int, move: Move, names: Names) -> Forecast:
    """An armed move is forecast as if it fired now."""
    referee = _rehearsal(board)
    referee.play(chair, move.bare)
    return _forecast(board, referee, chair, names)


def of_next_turn(board: Board, chair: int, names: Names) -> Forecast:
    """What the chair's own garden will do as its next Turn starts."""
    referee = _rehearsal(board)
    referee.board.turn += board.order_from(board.active).index(chair)
    referee.begin_turn()
    return _forecast(board, referee, chair, names)


def drawing(cards: int) -> str:
    return tr_n("You will draw {count} card.", "You will draw {count} cards.", cards)


def _rehearsal(board: Board) -> Referee:
    copy = board.copy()
    for gardener in copy.gardeners:
        gardener.armed = ()
    return Referee(copy)


def _forecast(before: Board, referee: Referee, chair: int, names: Names) -> Forecast:
    harms, scores, effects, points = [], [], [], 0
    for piece in referee.board.pieces.values():
        earlier = before.pieces.get(piece.id, piece._replace(piles=piece.printed.piles))
        if piece.piles != earlier.piles:
            name = words.piece_name(referee.board, piece)
            if piece.chair == chair and (harm := _harm(earlier, piece, name)):
                harms.append(harm)
            else:
                effects.append(_change(piece, name, None if piece.chair == chair else names))
    for event in referee.events:
        mine, card = event.chair == chair, card_name(event.card) if event.card in CARDS else ""
        if event.what in (What.PRESENTED, What.SCORED) and event.amount:
            points += event.amount * mine
            scores.append(_scoring(event, card, None if mine else names))
        elif mine and event.what is What.PRESENTED:
            harms.append(tr("Your {card} will leave, too big to score.", card=card))
        elif event.what is What.DIED:
            harms.append(tr("Your {card} will die, and score nothing.", card=card))
        elif text := _effect(event, card, names[event.chair].short):
            effects.append(text)
    planted = referee.board.pieces.get(before.planted_ever + 1)
    return Forecast(points, harms, scores + effects, planted.piles if planted else None)


def _harm(before: Piece, after: Piece, card: str) -> str | None:
    if after.is_tree and piles.overgrown(after.piles) and not piles.overgrown(before.piles):
        return tr("Your {card} will grow too big to score.", card=card)
    if after.idle and not before.idle:
        return tr("Your {card} will be unbalanced, and stop working.", card=card)
    return None


def _change(piece: Piece, card: str, rivals: Names | None) -> str:
    """`rivals` is given if the piece is not the mover's."""
    counters = words.plainly(piece.piles)
    if rivals:
        who = rivals[piece.chair].short
        if piles.overgrown(piece.piles):
            return tr(
                "{who}'s {card} will be too big, with {counters}.",
                who=who,
                card=card,
                counters=counters,
            )
        return tr("{who}'s {card} will have {counters}.", who=who, card=card, counters=counters)
    if piece.printed.if_balanced and not piece.idle:
        return tr("Your {card} will work, with {counters}.", card=card, counters=counters)
    if counters:
        return tr("Your {card} will have {counters}.", card=card, counters=counters)
    return tr("Your {card} will be empty.", card=card)


def _scoring(event: Event, card: str, rivals: Names | None) -> str:
    score = event.amount
    if rivals:
        who = rivals[event.chair].short
        return tr_n(
            "{who} will score {count} point.", "{who} will score {count} points.", score, who=who
        )
    if card:
        return tr_n(
            "Your {card} will score {count} point.",
            "Your {card} will score {count} points.",
            score,
            card=card,
        )
    return tr_n("You will score {count} point.", "You will score {count} points.", score)


def _effect(event: Event, card: str, who: str) -> str | None:
    match event.what:
        case What.PRESENTED:
            return tr("{who}'s {card} will leave, too big to score.", who=who, card=card)
        case What.BROKEN:
            return tr("{who}'s {card} will break.", who=who, card=card)
        case What.UPROOTED:
            return tr("Your {card} will leave the game.", card=card)
        case What.POOL if min(event.counters) < 0:
            lost = words.plainly(event.counters)
            return tr("{who}'s pool will lose {counters}.", who=who, counters=lost)
        case What.POOL | What.SACRIFICED:
            return tr("Your pool will gain {counters}.", counters=words.plainly(event.counters))
        case What.DREW:
            return drawing(event.amount)
    return None
