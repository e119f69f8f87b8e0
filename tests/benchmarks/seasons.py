"""Playing a Season as a table does, for the benchmarks of the coach and of the ratings."""

from math import sqrt
from statistics import stdev

from engine.randomness import derive


def turns(match, players):
    """Play a Season, yielding each chair and its view before it moves. `players` is by chair."""
    number = 0
    while (chair := match.to_act) is not None:
        view, number = match.view(chair), number + 1
        yield chair, view
        match.play(chair, players[chair](view, derive(match.secret, "thought", number)))


def margin(values):
    """Half of the 95% interval of the mean of independent values."""
    return 1.96 * stdev(values) / sqrt(len(values))
