"""The one source of legality: why a move cannot be made, and the moves that can."""

from collections.abc import Iterator
from enum import StrEnum, auto
from itertools import product
from typing import NamedTuple

from data.bonsai.cards import CARDS, DECKS
from data.bonsai.vocabulary import Card, Counters, Do, Effect, Kind, Target, Trigger
from engine.bonsai import piles
from engine.bonsai.board import Board, Moment, Piece
from engine.bonsai.moves import END, Arming, Move, Verb, parse_move


class Reason(StrEnum):
    GAME_OVER = auto()
    NOT_YOUR_TURN = auto()
    CHOOSE_A_DECK = auto()
    DECK_CHOSEN = auto()
    NO_LAST_DECK = auto()
    NOT_IN_HAND = auto()
    ONE_COUNTER_A_CARD = auto()
    NO_SUCH_SYMBOL = auto()
    WRONG_KIND = auto()
    ONE_TREE_A_TURN = auto()
    CANNOT_PAY = auto()
    NO_SUCH_GARDEN = auto()
    BAD_TARGET = auto()
    BAD_AMOUNT = auto()
    NOT_THE_MOMENT = auto()
    NO_EFFECT = auto()
    NOT_YOURS = auto()
    NEW_ELEMENT = auto()
    BELOW_A_PILE = auto()
    NOT_AT_DAWN = auto()
    BALANCES_NOTHING = auto()
    NOT_OVERGROWN = auto()
    WRONG_PILE = auto()
    NOTHING_TO_UNDO = auto()
    TOO_MANY_UNDOS = auto()
    TOO_MANY_ARMINGS = auto()


class Source(NamedTuple):
    """Where an effect comes from, and the choices that were made for it."""

    chair: int
    card: str
    garden: int = 0
    piece: int = 0  # the id of the piece that the card's text refers to, or that was chosen
    amount: int = 0


def check(board: Board, chair: int, move: Move) -> Reason | None:
    if board.over:
        return Reason.GAME_OVER
    if not move.arming and chair != board.active:
        return Reason.NOT_YOUR_TURN
    chosen = bool(board.gardeners[chair].deck_name)
    if move.verb is Verb.DECK:
        return Reason.DECK_CHOSEN if chosen else None
    if not chosen:
        return Reason.CHOOSE_A_DECK
    if move.arming:
        return check_form(board, chair, move) if move.arming is Arming.ARM else None
    return check_action(board, chair, move)


def check_action(board: Board, chair: int, move: Move) -> Reason | None:
    """Why the move cannot be made now, or None if it can. It ignores whose turn it is."""
    match move.verb:
        case Verb.SACRIFICE:
            return _check_sacrifice(board, chair, move)
        case Verb.PLANT | Verb.PLAY | Verb.ADD | Verb.BALANCE:
            return check_form(board, chair, move) or _check_now(board, chair, move)
        case Verb.OFFER:
            return _check_offer(board, move)
        case Verb.UPROOT | Verb.MOVE:
            return _check_digging(board, chair, move)
        case Verb.UNDO:
            return Reason.NOTHING_TO_UNDO  # a Board has no history; the Match handles undo
    return None


def check_form(board: Board, chair: int, move: Move) -> Reason | None:
    """Check that the card and its target exist, but not the price or the timing.

    This is all that a move needs in order to be armed.
    """
    if move.verb in (Verb.ADD, Verb.BALANCE):
        piece = board.pieces.get(move.piece)
        if piece is None or piece.chair != chair:
            return Reason.NOT_YOURS
        added = price(board, move)
        if min(added) < 0:
            return Reason.BELOW_A_PILE
        if any(more and not count for more, count in zip(added, piece.piles, strict=True)):
            return Reason.NEW_ELEMENT
        return None if any(added) else Reason.NO_EFFECT
    card = CARDS[move.card]
    if move.card not in board.gardeners[chair].hand:
        return Reason.NOT_IN_HAND
    if card.stays != (move.verb is Verb.PLANT):
        return Reason.WRONG_KIND
    if move.garden >= (board.gardens if card.needs_garden else 1):
        return Reason.NO_SUCH_GARDEN
    if move.piece not in _targets(board, chair, card):
        return Reason.BAD_TARGET
    return None if move.amount in _amounts(card) else Reason.BAD_AMOUNT


def price(board: Board, move: Move) -> Counters:
    """What a card or a counter move takes from the pool."""
    if move.verb is Verb.BALANCE:
        return piles.lacks(board.pieces[move.piece].piles, move.amount)
    return CARDS[move.card].cost if move.card else move.counters


def cue(board: Board, chair: int, card: Card) -> Moment | None:
    """The moment that lets a card with a trigger be played now."""
    for moment in board.moments:
        pooled = moment.trigger is Trigger.POOLED
        if moment.trigger is card.when and (
            moment.subject == card.watches if pooled else moment.chair != chair
        ):
            return moment
    return None


def source_of(board: Board, chair: int, move: Move) -> Source:
    card = CARDS[move.card]
    moment = cue(board, chair, card) if card.when is Trigger.RIVAL_PLANTS else None
    piece = move.piece or (moment.subject if moment else 0)
    return Source(chair, move.card, move.garden, piece, move.amount)


def reached(board: Board, effect: Effect, source: Source) -> list[Piece]:
    """The pieces that an effect applies to."""
    match effect.target:
        case Target.GARDEN:
            return [tree for tree in board.trees(source.chair) if tree.garden == source.garden]
        case Target.RIVALS:
            return [p for p in board.pieces.values() if p.is_tree and p.chair != source.chair]
        case Target.ALL:
            return [piece for piece in board.pieces.values() if piece.is_tree]
    piece = board.pieces.get(source.piece)
    return [piece] if piece else []


def _check_now(board: Board, chair: int, move: Move) -> Reason | None:
    card = CARDS.get(move.card)
    if card and card.kind is Kind.TREE and board.tree_planted:
        return Reason.ONE_TREE_A_TURN
    if card and not card.stays:
        if card.when and not cue(board, chair, card):
            return Reason.NOT_THE_MOMENT
        source = source_of(board, chair, move)
        if not any(_has_effect(board, effect, source) for effect in card.effects):
            return Reason.NO_EFFECT
    paid = piles.covers(board.gardeners[chair].pool, price(board, move))
    return None if paid else Reason.CANNOT_PAY


def _has_effect(board: Board, effect: Effect, source: Source) -> bool:
    match effect.do:
        case Do.ADD | Do.REMOVE:
            trees = reached(board, effect, source)
            return any(piles.changed(t.piles, effect, source.amount) != t.piles for t in trees)
        case Do.EXCUSE:
            trees = reached(board, effect, source)
            return any(piles.excused(tree.piles, effect) is not None for tree in trees)
        case Do.DRAIN:
            pools = (board.gardeners[rival].pool for rival in board.order_from(source.chair)[1:])
            return any(any(piles.drained(pool, effect)) for pool in pools)
    return True


def _check_sacrifice(board: Board, chair: int, move: Move) -> Reason | None:
    held = board.gardeners[chair].hand
    given = [card for card, _ in move.sacrifices]
    for card, element in move.sacrifices:
        if card not in held:
            return Reason.NOT_IN_HAND
        if element not in CARDS[card].symbols:
            return Reason.NO_SUCH_SYMBOL
        if given.count(card) > held.count(card):
            return Reason.ONE_COUNTER_A_CARD
    return None


def _check_offer(board: Board, move: Move) -> Reason | None:
    giver, taker = board.pieces.get(move.piece), board.pieces.get(move.to)
    if giver is None or giver.id not in board.offers:
        return Reason.NOT_AT_DAWN
    if not taker or taker is giver or (taker.chair, taker.garden) != (giver.chair, giver.garden):
        return Reason.BAD_TARGET
    if not any(move.counters) or not piles.covers(giver.piles, move.counters):
        return Reason.BAD_AMOUNT
    after = (piles.minus(giver.piles, move.counters), piles.plus(taker.piles, move.counters))
    return None if any(map(piles.balanced, after)) else Reason.BALANCES_NOTHING


def _check_digging(board: Board, chair: int, move: Move) -> Reason | None:
    tree = board.pieces.get(move.piece)
    if tree is None or tree.chair != chair or not tree.is_tree:
        return Reason.NOT_YOURS
    if move.verb is Verb.UPROOT:
        if not piles.overgrown(tree.piles):
            return Reason.NOT_OVERGROWN
        least = piles.TOO_BIG_ABOVE + 1
    elif move.garden == tree.garden or move.garden >= board.gardens:
        return Reason.NO_SUCH_GARDEN
    else:
        least = max(tree.piles)
    return None if move.element is None or tree.piles[move.element] >= least else Reason.WRONG_PILE


def legal_moves(board: Board, chair: int) -> list[Move]:
    """Every legal move, with sacrifices and additions listed one counter at a time.

    A single move may still combine several counters. On a chair's own turn, arming is listed only
    for cards that wait for a trigger.
    """
    gardener = board.gardeners[chair]
    if not gardener.deck_name:
        moves = [Move(Verb.DECK, key) for key in DECKS]
    else:
        arms = armable(board, chair)
        if chair == board.active:
            arms = [move for move in arms if move.card and CARDS[move.card].when]
        moves = [
            END,
            *_actions(board, chair),
            *(move.armed for move in arms if str(move) not in gardener.armed),
            *(parse_move(move).disarmed for move in gardener.armed),
        ]
    return [move for move in moves if not check(board, chair, move)]


def armable(board: Board, chair: int) -> list[Move]:
    hand = dict.fromkeys(board.gardeners[chair].hand)
    moves = [move for key in hand if not CARDS[key].stays for move in uses(board, chair, key)]
    moves += [move for piece in board.pieces_of(chair) for move in counter_moves(piece)]
    return [move for move in moves if not check_form(board, chair, move)]


def uses(board: Board, chair: int, key: str) -> list[Move]:
    """Every set of choices that a card could be played with, legal now or not."""
    card = CARDS[key]
    verb = Verb.PLANT if card.stays else Verb.PLAY
    gardens = range(board.gardens if card.needs_garden else 1)
    return [
        Move(verb, key, piece, amount=amount, garden=garden)
        for piece, amount, garden in product(_targets(board, chair, card), _amounts(card), gardens)
    ]


def counter_moves(piece: Piece) -> list[Move]:
    moves = [Move(Verb.BALANCE, piece=piece.id, amount=size) for size in piles.sizes(piece.piles)]
    singles = map(piles.only, piles.present(piece.piles))
    return moves + [Move(Verb.ADD, piece=piece.id, counters=single) for single in singles]


def digging(board: Board, tree: Piece) -> list[Move]:
    """The legal ways to uproot a Tree or to move it."""
    elements = piles.present(tree.piles)
    moves = [Move(Verb.UPROOT, piece=tree.id, element=e) for e in (*elements, None)]
    moves += [
        Move(Verb.MOVE, piece=tree.id, garden=garden, element=element)
        for garden, element in product(range(board.gardens), elements)
    ]
    return [move for move in moves if not _check_digging(board, tree.chair, move)]


def offers(board: Board, giver: Piece, takers: list[Piece]) -> list[Move]:
    """Every legal offer from `giver` to one of `takers`.

    An offer must balance one of the two pieces, so only amounts that leave that piece's piles empty
    or of equal size are tried.
    """
    moves: dict[Move, None] = {}
    for taker in takers:
        for size in range(1, max(piles.plus(giver.piles, taker.piles)) + 1):
            emptying = [{have, have - size} for have in giver.piles]
            filling = [{size - have} if have else {0, size} for have in taker.piles]
            for choices in (emptying, filling):
                possible = [
                    sorted(amount for amount in amounts if 0 <= amount <= have)
                    for amounts, have in zip(choices, giver.piles, strict=True)
                ]
                for counters in product(*possible):
                    moves[Move(Verb.OFFER, piece=giver.id, to=taker.id, counters=counters)] = None
    return [move for move in moves if not _check_offer(board, move)]


def _actions(board: Board, chair: int) -> Iterator[Move]:
    for key in dict.fromkeys(board.gardeners[chair].hand):
        yield from (Move(Verb.SACRIFICE, sacrifices=((key, e),)) for e in CARDS[key].symbols)
        yield from uses(board, chair, key)
    for piece in board.pieces_of(chair):
        yield from counter_moves(piece)
        if piece.is_tree:
            yield from digging(board, piece)
        elif piece.id in board.offers:
            yield from offers(board, piece, board.pieces_of(chair))


def _targets(board: Board, chair: int, card: Card) -> list[int]:
    if (aim := card.aim) is None:
        return [0]
    return [
        piece.id
        for piece in board.pieces.values()
        if piece.is_tree != (aim.do is Do.BREAK)
        and (aim.target is Target.ANY or (piece.chair == chair) == (aim.target is Target.OWN))
    ]


def _amounts(card: Card) -> range:
    return range(min(1, card.most), card.most + 1)
