"""Plants for tests and benchmarks, drawn in glyphs or grown by the rules, and loaded dice."""

import math
import random
from collections import Counter

from engine.community import plant
from engine.community.garden import Garden
from engine.community.plant import Feature
from engine.randomness import Stream

GLYPHS = dict(zip("&-o@*|B#", Feature, strict=True))


class Loaded(Stream):
    """Dice that show these numbers, and then ones."""

    def __init__(self, *numbers):
        self._numbers = iter(numbers)

    def below(self, limit):
        return next(self._numbers, 1) - 1


def drawn(picture, **stores):
    """A garden from rows of GLYPHS, top first. The lowest row is the root's."""
    rows = picture.split()[::-1]
    zero = rows[0].index("|")
    cells = {
        (x - zero, y): GLYPHS[glyph]
        for y, row in enumerate(rows)
        for x, glyph in enumerate(row)
        if glyph != "."
    }
    pile = Counter({Feature(name): count for name, count in stores.pop("pile", {}).items()})
    return Garden(cells, pile=pile, **stores)


def grown(size, seed=0):
    """A garden of `size` features, and its changes by day. Its people like a round crown."""
    chance, cells, growth = random.Random(seed), plant.seedling(), []
    room, soft, height = {near for cell in cells for near in plant.room_around(cells, cell)}, [], 3
    while len(cells) < size:
        [feature] = chance.choices(plant.PLACEABLE, (6, 5, 4, 3, 2, 1, 1))
        if feature is Feature.STEM:
            options = [(0, height)] if height < 2 + 1.2 * math.sqrt(len(cells)) or not room else []
        else:
            among = soft if feature in (Feature.FLOWER, Feature.FRUIT, Feature.BUG) else list(room)
            options = chance.sample(among, min(len(among), 30))
        if options := [cell for cell in options if not plant.objection(cells, feature, cell)]:
            cell = max(options, key=lambda cell: _appeal(cells, feature, cell) + chance.random())
            cells[cell] = feature
            room.discard(cell)
            height += feature is Feature.STEM
            if feature in (Feature.BRANCH, Feature.STEM):
                room.update(plant.room_around(cells, cell))
            else:
                soft.append(cell)
            growth.append((1 + len(growth) // 2, [(cell, feature)]))
    return Garden(cells), growth


def _appeal(cells, feature, cell):
    reach = math.sqrt(len(cells))
    crowd = sum(near in cells for near in plant.neighbours(cell))
    outside = max(0, math.hypot(cell[0] / 1.4, cell[1] - 0.85 * reach - 1) - 0.5 * reach)
    return (-crowd if feature is Feature.BRANCH else crowd / 4) - outside
