"""Bonsai!'s feats, the easiest first."""

from collections import Counter
from collections.abc import Iterable
from itertools import accumulate

from bot.kit.feats import Feat
from engine.bonsai import piles
from engine.bonsai.board import OWN_DECK, Event, What
from engine.bonsai.view import View


def _own(view: View, what: What) -> list[Event]:
    return [event for event in view.events if event.chair == view.chair and event.what is what]


def _scored(view: View) -> list[Event]:
    """A Tree that is too big is presented too, for nothing."""
    return [tree for tree in _own(view, What.PRESENTED) if tree.amount]


def _most(counts: Iterable[int]) -> int:
    return max(counts, default=0)


def _trees_in_a_turn(view: View) -> int:
    scored = _scored(view)
    turns = accumulate(int(event.what is What.TURN) for event in view.events)
    by_turn = Counter(turn for turn, e in zip(turns, view.events, strict=True) if e in scored)
    return _most(by_turn.values())


def _ornaments(view: View) -> int:
    return sum(not piece.is_tree for piece in view.board.pieces_of(view.chair or 0))


FEATS: tuple[Feat[View], ...] = (
    Feat("ornaments", _ornaments, 3, to_win=True),
    Feat("ambush", lambda view: sum(bool(fired.card) for fired in _own(view, What.FIRED)), 3),
    Feat("elements", lambda v: _most(len(piles.present(t.counters)) for t in _scored(v)), 4),
    Feat("grand_tree", lambda view: _most(tree.amount for tree in _scored(view)), 18),
    Feat("own_deck", lambda v: any(e.card == OWN_DECK for e in _own(v, What.DECK)), to_win=True),
    Feat("trees_in_a_turn", _trees_in_a_turn, 3),
)
