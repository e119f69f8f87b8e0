"""What the faces of Garden Glory's plants, Bundles and tokens show."""

from collections import Counter
from typing import Final

from bot.games.garden_glory import words
from bot.kit.pictures import palette
from bot.kit.pictures.faces import CardFace, gist_face
from bot.kit.text import joined, points
from bot.runtime.language import tr, tr_as
from engine.garden_glory.cards import BUNDLES, PLANTS, Kind, Token

_ART: Final = "garden_glory/faces"
_FRAMES: Final = dict(zip(Kind, palette.FRAMES, strict=True))


def plant_face(key: str) -> CardFace:
    plant = PLANTS[key]
    seasons = joined((words.SEASON_NAMES[season] for season in plant.seasons), "or")
    return CardFace(
        words.plant_name(key),
        str(words.KIND_NAMES[plant.kind]).capitalize(),
        _FRAMES[plant.kind],
        art=(f"{_ART}/{key}", f"{_ART}/_{plant.kind}"),
        rules=words.yield_text(key),
        # Translators: When a card may be planted, as in "In season: Spring or Summer".
        footer=tr("In season: {seasons}", seasons=seasons),
        symbols=[f"garden_glory/{plant.kind}"],
        values=[("garden_glory/hourglass", str(plant.growth)), ("kit/coin", str(plant.points))],
    )


def bundle_face(key: str) -> CardFace:
    bundle = BUNDLES[key]
    return CardFace(
        words.bundle_name(key),
        tr_as("kind of card", "Bundle"),
        palette.FADED_INK,
        art=(f"{_ART}/{key}", f"{_ART}/_bundle"),
        rules=tr("Sell together: {plants}", plants=words.needs_text(key)),
        footer=f"+{points(bundle.points)}",
        cost=[(f"garden_glory/{kind}", str(n)) for kind, n in Counter(bundle.needs).items()],
        values=[("kit/coin", f"+{bundle.points}")],
    )


def token_face(token: Token) -> CardFace:
    name, kind = words.TOKEN_NAMES[token], tr_as("kind of card", "Token")
    return gist_face(f"{_ART}/_{token}", name, kind, palette.FADED_INK, words.TOKEN_GISTS[token])
