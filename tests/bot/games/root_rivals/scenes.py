"""Positions to draw, for the tests and the benchmark."""

import random
from dataclasses import replace
from io import BytesIO

from PIL import Image, ImageChops

from bot.kit.text import Name
from engine.root_rivals import cards, effects
from engine.root_rivals.garden import Garden, Plot
from engine.root_rivals.match import Gardener, Match
from engine.root_rivals.moves import parse_move
from engine.root_rivals.personalities import Personality

NAMES = [*map(Name, ("Ada", "Bramble", "Clementine", "Old Moss"))]
ODD_NAMES = [*map(Name, ("W" * 32, "Жанна-Мария 🌹", "שלום", "Nguyễn Thị Ánh"))]


def played(seed, turns=cards.TURNS):
    """A Match after some random Turns, in which the first chair is a person's."""
    match, chance = Match.start(str(seed), [False, True, True, True], {}), random.Random(seed)
    for _ in range(turns):
        moves = match.legal_moves(match.to_act)
        # Recipes outnumber the other moves, and would leave the gardens bare.
        weights = [0.1 if move.startswith("craft") else 1 for move in moves]
        match.play(match.to_act, chance.choices(moves, weights)[0])
    return match


def with_gardens(view, gardens):
    return replace(view, season=replace(view.season, gardens=tuple(gardens)))


def crowded(turns=26):
    """Every mark at once, deep into a rich Match."""

    def built(plant, growth, fertilizer):
        return Plot(plant, growth, fertilizer, greenhouse=True, mulched=True)

    gardens = (
        Garden((built("bamboo", 41, 2), built("rose", 33, 1), built("oak", 104, 3)), fenced=True),
        Garden((built("rose", 7, 0), Plot("rose", 13, 1), Plot("rose", 21, mulched=True))),
        Garden((Plot(enriched=True), Plot("oak", 22), built(None, 0, 1)), fenced=True),
        Garden((Plot("bamboo", 1), Plot("oak", 15, 2), Plot("bamboo", 17, greenhouse=True))),
    )
    gardeners = tuple(
        Gardener(purse, personality, trophies)
        for purse, personality, trophies in zip(
            (248, 131, 9, 100), Personality, (37, 12, 0, 51), strict=True
        )
    )
    view = with_gardens(played(1, turns).view(None), gardens)
    return replace(view, season_number=100, gardeners=gardeners)


def finished(scores):
    """A Harvest Day with the given scores, in turn order."""
    gardens = (Garden((Plot("oak", score), Plot(), Plot())) for score in scores)
    return with_gardens(played(2).view(None), gardens)


def after(*moves):
    """The table after some moves, whether or not the hands held their cards."""
    view = played(0, 0).view(None)
    moves = tuple(map(parse_move, moves))
    last = effects.events(moves, effects.Start())[-1]
    gardens = effects.after_turn(last.after, last.turn)
    return replace(view, season=replace(view.season, moves=moves, gardens=gardens))


def with_gardener(view, index, **changes):
    gardeners = list(view.gardeners)
    gardeners[index] = replace(gardeners[index], **changes)
    return replace(view, gardeners=tuple(gardeners))


def opened(picture):
    return Image.open(BytesIO(picture))


def seen_on_a_phone(first, second):
    """How many pixels clearly differ, in greyscale and 300 px wide."""
    small = [opened(picture).convert("L").reduce(3) for picture in (first, second)]
    return sum(ImageChops.difference(*small).histogram()[40:])
