"""The tutorial's game: two timed rounds, with a Tree scored by sacrifices and one by a Tool."""

from typing import Final

from data.bonsai.cards import LIMITS
from engine.bonsai import legality
from engine.bonsai.board import LATEST_RULES, OWN_DECK, Board, Gardener
from engine.bonsai.match import Match
from engine.bonsai.moves import parse_move
from engine.bonsai.referee import Referee
from engine.game import IllegalMoveError
from engine.randomness import Pick
from engine.tutorial import LEARNER, Script

ROUNDS: Final = 2
# Each deck from its top: the opening hand, and then the draws. They repeat to make up a full deck.
# The learner draws several copies of each card, which keeps the hand short to read.
_DECKS: Final = (
    (
        "red-maple deer-scarer deer-scarer burning-glass judges-bench silver-birch",
        "silver-birch silver-birch silver-trowel silver-trowel silver-trowel fine-watering-can",
        "whispering-campaign whispering-campaign whispering-campaign",
    ),
    (
        "wired-larch pea-catapult bamboo-rake ironwood ancient-yew",
        "forge-juniper copper-wire grafting-knife copper-beech red-maple",
    ),
)


def _deal() -> Match:
    decks = [" ".join(deck).split() * LIMITS.deck_size for deck in _DECKS]
    gardeners = [Gardener(OWN_DECK, deck=tuple(deck[: LIMITS.deck_size])) for deck in decks]
    board = Board(gardeners, LEARNER, timed=ROUNDS, rules=LATEST_RULES)
    referee = _referee(board)
    for chair, size in enumerate(LIMITS.opening_hands[len(gardeners)]):
        referee.draw(chair, size)
    referee.begin_turn()
    return Match(
        secret="tutorial",
        rivals=[False, True],
        wins=[0, 0],
        board=board,
        last_decks=["", ""],
        events=referee.events,
    )


def _play(match: Match, text: str, _: Pick) -> None:
    chair, move, referee = match.board.active, parse_move(text), _referee(match.board)
    if reason := legality.check(match.board, chair, move):
        raise IllegalMoveError(reason)
    referee.play(chair, move)
    match.events += referee.events


def _referee(board: Board) -> Referee:
    """One that deals from the top of each deck."""
    return Referee(board, lambda chair, drawn, deck: 0)


SCRIPT: Final = Script(_deal, _play, "bonsai", (19, 8))
