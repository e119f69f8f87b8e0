"""One scene of each picture, and the small reference image that it must look like.

After changing a picture on purpose, run `make references` and look at what changed.
"""

import random
from functools import cache
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageChops, ImageFilter

from bot.features.community.pictures.portrait import draw_portrait
from bot.features.community.pictures.window import Window
from bot.games.bonsai.pictures import table as bonsai
from bot.games.garden_glory.pictures import result as glory_result
from bot.games.garden_glory.pictures import table as glory
from bot.games.root_rivals.pictures import harvest
from bot.games.root_rivals.pictures import table as root_rivals
from bot.games.treasure.pictures import table as treasure
from bot.kit.text import Name
from engine.bonsai.match import Match as BonsaiMatch
from tests.bot.games.root_rivals.scenes import played
from tests.engine.bonsai.positions import fill, position, put
from tests.engine.community.plants import drawn
from tests.engine.garden_glory.positions import at_random
from tests.engine.treasure.positions import finished

FOLDER = Path(__file__).with_name("references")
# Pictures are compared at the size that a phone shows, slightly blurred. That hides how a
# library's version smooths an edge, and leaves a missing digit plain to see.
_SHRINK = 3
_CLEARLY = 40  # of 255, in any colour
TOLERANCE = 4  # pixels that may clearly differ

NAMES = [Name("Ada"), Name("Briar", rival=True), Name("Clementine"), Name("Moss", rival=True)]
PLANT = """
    ..@.|.*..
    .o--|--o.
    ....|.B..
    ..&-|-&..
    ....|....
"""


def _bonsai_table():
    match = position()
    put(match, 0, "red-maple")
    put(match, 0, "ironwood")
    put(match, 1, "trident-maple")
    fill(match, 0, water=2, fire=1)
    fill(match, 1, wood=3)
    return match.view(None)


def _bonsai_result():
    match, chance = BonsaiMatch.start("secret", [False] * 2, {}), random.Random(0)
    while (chair := match.to_act) is not None:
        match.play(chair, chance.choice(match.legal_moves(chair)))
    return match.view(None)


@cache
def scenes():
    """By name, a drawing function and its arguments."""
    glory_views = at_random(5, 3, quick=1).public_history()
    treasure_views = finished(0, 3).public_history()
    garden = drawn(PLANT, pile={"leaf": 2, "branch": 1}, points=12)
    # Wood attaches only to older wood, so it must have grown from the Stem outwards.
    garden.plant = dict(sorted(garden.plant.items(), key=lambda item: abs(item[0][0])))
    games = {
        "root-rivals-table": (root_rivals.draw_table, played(3, 21).view(None), NAMES),
        "root-rivals-result": (harvest.draw_harvest, played(3).view(None), NAMES),
        "garden-glory-table": (glory.draw_table, glory_views[-12], NAMES[:3]),
        "garden-glory-result": (glory_result.draw_result, glory_views[-1], NAMES[:3]),
        "treasure-table": (treasure.draw_table, treasure_views[-8], NAMES[:3]),
        "treasure-result": (treasure.draw_table, treasure_views[-1], NAMES[:3]),
        "bonsai-table": (bonsai.draw_table, _bonsai_table(), NAMES[:2]),
        "bonsai-result": (bonsai.draw_table, _bonsai_result(), NAMES[:2]),
    }
    return games | {"community": (draw_portrait, garden.plant, Window.whole(garden.plant))}


def draw(name):
    function, *arguments = scenes()[name]
    return Image.open(BytesIO(function(*arguments)))


def difference(name, picture):
    """How many pixels clearly differ from the reference. All do if the size is another."""
    small = picture.reduce(_SHRINK)
    with Image.open(FOLDER / f"{name}.jpg") as reference:
        if small.size != reference.size:
            return small.width * small.height
        blurred = [image.filter(ImageFilter.GaussianBlur(0.7)) for image in (small, reference)]
    red, green, blue = ImageChops.difference(*blurred).split()
    return sum(ImageChops.lighter(ImageChops.lighter(red, green), blue).histogram()[_CLEARLY:])


def main():
    FOLDER.mkdir(exist_ok=True)
    for name in scenes():
        draw(name).reduce(_SHRINK).save(FOLDER / f"{name}.jpg", quality=88, subsampling="4:4:4")


if __name__ == "__main__":
    main()
