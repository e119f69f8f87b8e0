"""Made-up positions. Chair 0 is to act."""

from data.bonsai.cards import CARDS
from data.bonsai.vocabulary import Element
from engine.bonsai.board import Piece
from engine.bonsai.match import Match

FILLER = "concave-cutters"


def counters(**counts):
    return tuple(counts.get(element.word, 0) for element in Element)


def position(*hands, chairs=2, **options):
    """Each hand is its cards with spaces between. Every deck holds a Tree, and then filler."""
    match = Match.start("secret", [False] * chairs, options)
    match.board.first = 0
    match.events[0] = match.events[0]._replace(chair=0)
    for chair, gardener in enumerate(match.board.gardeners):
        gardener.deck_name = "monsoon"
        gardener.hand = tuple(sorted(hands[chair].split())) if chair < len(hands) else ()
        gardener.deck, gardener.discards = (FILLER,) * 30, ("ironwood",)
    return match


def put(match, chair, card, garden=0, **piles):
    """Into a garden, with its printed piles unless others are given. Returns "#id"."""
    board = match.board
    board.planted_ever += 1
    amounts = counters(**piles) if piles else CARDS[card].piles
    board.pieces[board.planted_ever] = Piece(board.planted_ever, chair, card, amounts, garden)
    return f"#{board.planted_ever}"


def fill(match, chair, **pool):
    match.board.gardeners[chair].pool = counters(**pool)
