"""The Community Garden, as the hub shows it."""

from bot.features.community.screens import buttons, words
from bot.kit.pictures.cover import Cover, Figure
from bot.runtime.language import lazy
from bot.screens.hub import Listing

_COVER = Cover(
    lazy("A seedling grows, buds, flowers and bears fruit"),
    (
        Figure("community/sky", (450, 620), 900),
        Figure("community/ground", (450, 296), 900),
        Figure("community/tip", (90, 226), 90),
        Figure("community/drop", (90, 120), 70),
        Figure("kit/sprout", (250, 230), 130),
        Figure("kit/sprout", (430, 232), 165),
        Figure("community/bud", (432, 128), 92),
        Figure("kit/sprout", (615, 234), 190),
        Figure("community/flower", (618, 116), 96),
        Figure("community/leaf-dark", (800, 220), 190),
        Figure("community/fruit", (770, 228), 86),
        Figure("community/bug", (850, 232), 60),
    ),
)

LISTING = Listing(
    title=words.TITLE,
    tagline=lazy("The server grows one plant"),
    length=lazy("1 min a day"),
    cover=_COVER,
    play=buttons.SHOW,
    learn=buttons.RULES,
)
