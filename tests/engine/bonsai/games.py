"""Whole games between AI players."""

import time

from engine.arena import MOVE_CAP, RANDOM
from engine.bonsai.match import Match
from engine.bonsai.rules import RULES
from engine.game import leaders
from engine.randomness import Stream, derive


def play(players, secret, timings=None):
    """A finished game, with `players` in turn order, and each one's part of the win."""
    match = Match.start(secret, [False] * len(players), {})
    order = match.turn_order()
    for number in range(MOVE_CAP):
        if (chair := match.to_act) is None:
            won = leaders(match.board.scores)
            return match, [(chair in won) / len(won) for chair in order]
        name, seed = players[order.index(chair)], derive(secret, "move", number)
        if name == RANDOM:
            move = Stream(seed, RANDOM).choice(match.legal_moves(chair))
        elif timings is None:
            move = RULES.players[name](match.view(chair), seed)
        else:
            view, began = match.view(chair), time.process_time()
            move = RULES.players[name](view, seed)
            timings[name].append(1000 * (time.process_time() - began))
        match.play(chair, move)
    raise AssertionError(f"The game of {secret!r} did not end.")
