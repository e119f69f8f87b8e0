"""Positions to start a test from, and ways to move on from them."""

from copy import deepcopy
from dataclasses import replace

import pytest

from engine.game import IllegalMoveError
from engine.root_rivals.garden import Garden, Plot
from engine.root_rivals.match import Match
from engine.root_rivals.moves import TEND, parse_move
from engine.root_rivals.season import Season, Turn

BARE = Plot()
NAMES = ["Ann", "Bo", "Cy", "Di"]


def garden(*plots, fenced=False):
    return Garden((*plots, BARE, BARE, BARE)[:3], fenced)


def position(*plots, hand="", week=1, rival=None, fenced=False):
    """The first gardener's Turn, with Oaks filling up the hands. `rival` is the second's garden."""
    hands = [[*hand.split(), *["oak"] * 5][:5], *(["oak"] * 5 for _ in range(3))]
    return Season(
        dealt=tuple(map(tuple, hands)),
        hands=hands,
        deck=["oak"] * 12,
        gardens=(garden(*plots, fenced=fenced), rival or garden(), garden(), garden()),
        turns=[Turn(TEND, ())] * 4 * (week - 1),
    )


def play(season, move):
    """Make a move. Each draw takes the pile's first card."""
    season.play(parse_move(move), lambda pile: 0)
    return season


def idle(season, turns):
    """Let Turns pass without touching a garden: there is no passing, so the rest Tend bare soil."""
    for _ in range(turns):
        gardener = season.to_act
        if not season.gardens[gardener].growth:
            play(season, "tend")
        else:
            season.hands[gardener][:2] = ["graft", "graft"]
            play(season, "craft fence graft graft")
    return season


def week(season, move):
    """Put the move's card in the first gardener's hand, play it, and finish the Week."""
    if card := parse_move(move).card:
        season.hands[0][0] = card
    return idle(play(season, move), 3)


def plots(season, gardener=0):
    return season.gardens[gardener].plots


def growth(season, gardener=0):
    return [plot.growth for plot in plots(season, gardener)]


def offered(season, verb):
    return {text for text in map(str, season.legal_moves()) if text.startswith(verb)}


def refusal(season, move):
    """Why a move is refused. It must not be on offer, and must change nothing."""
    assert parse_move(move) not in season.legal_moves()
    before = deepcopy(season)
    with pytest.raises(IllegalMoveError) as refused:
        play(season, move)
    assert season == before
    return refused.value.reason


def new_match(rivals=(False, True, True, True), secret="secret", **options):
    return Match.start(secret, rivals, options)


def harvest(match, scores):
    """Finish the Season with these scores, by chair."""
    while match.season.turn < 31:
        match.play(match.to_act, "tend")
    # The last Turn's Tend adds 1.
    oaks = [Plot("oak", scores[chair] - (chair == match.to_act)) for chair in match.order]
    match.season.gardens = tuple(map(garden, oaks))
    match.play(match.to_act, "tend")
    return match


def adjust(match, **columns):
    """Set the gardeners' fields, by chair."""
    for name, values in columns.items():
        pairs = zip(match.gardeners, values, strict=True)
        match.gardeners = [replace(gardener, **{name: value}) for gardener, value in pairs]
    return match


def column(match, name):
    return [getattr(gardener, name) for gardener in match.gardeners]
