"""Illegal moves, in any game's Match."""

from copy import deepcopy

import pytest

from engine.game import IllegalMoveError


def refusal(match, move, chair=0):
    """Why a move is refused. It must not be on offer, and must change nothing."""
    before = deepcopy(match)
    with pytest.raises(IllegalMoveError) as raised:
        match.play(chair, move)
    assert match == before
    assert move not in match.legal_moves(chair)
    return raised.value.reason
