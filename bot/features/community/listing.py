"""The Community Garden, as the hub shows it."""

from bot.features.community.screens import buttons, words
from bot.kit.pictures.cover import read_cover
from bot.runtime.language import lazy
from bot.screens.hub import Listing

LISTING = Listing(
    title=words.TITLE,
    tagline=lazy("The server grows one plant"),
    length=lazy("1 min a day"),
    cover=read_cover("community", lazy("A seedling grows, buds, flowers and bears fruit")),
    play=buttons.SHOW,
    learn=buttons.RULES,
)
