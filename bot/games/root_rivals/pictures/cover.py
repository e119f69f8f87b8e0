"""The game's picture in the hub."""

from bot.kit.pictures.cover import Cover, Figure
from bot.runtime.language import lazy

COVER = Cover(
    lazy("Oaks, roses and bamboo in a meadow, with a watering can"),
    (
        Figure("kit/meadow-spring", (450, 370), 900),
        Figure("root_rivals/bamboo-4", (85, 236), 180),
        Figure("root_rivals/rose-3", (235, 238), 150),
        Figure("root_rivals/oak-4", (450, 240), 206),
        Figure("root_rivals/oak-2", (745, 232), 170),
        Figure("root_rivals/rose-4", (620, 240), 165),
        Figure("root_rivals/bamboo-2", (850, 238), 150),
        Figure("root_rivals/tend", (335, 238), 84),
    ),
)
