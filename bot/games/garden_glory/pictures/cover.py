"""The game's picture in the hub."""

from bot.kit.pictures.cover import Cover, Figure
from bot.runtime.language import lazy

COVER = Cover(
    lazy("Flowers, strawberries, herbs and carrots in planters"),
    (
        Figure("kit/meadow-autumn", (450, 370), 900),
        Figure("garden_glory/herb-plant", (90, 200), 140),
        Figure("garden_glory/flower-plant", (225, 200), 170),
        Figure("garden_glory/vegetable-plant", (355, 204), 140),
        Figure("garden_glory/fruit-plant", (545, 200), 155),
        Figure("garden_glory/flower-plant", (680, 200), 140),
        Figure("garden_glory/vegetable-plant", (810, 204), 155),
        Figure("garden_glory/planter", (225, 254), 420),
        Figure("garden_glory/planter", (675, 254), 420),
    ),
)
