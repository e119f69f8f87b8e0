"""The game's picture in the hub."""

from bot.kit.pictures.cover import Cover, Figure
from bot.runtime.language import lazy

COVER = Cover(
    lazy("Bonsai trees of five colours on a terrace"),
    (
        Figure("bonsai/terrace-wide", (450, 252), 900),
        Figure("bonsai/tree-water", (100, 230), 160),
        Figure("bonsai/tree-earth", (272, 230), 170),
        Figure("bonsai/tree-fire", (450, 232), 192),
        Figure("bonsai/tree-wood", (628, 230), 170),
        Figure("bonsai/tree-iron", (800, 230), 160),
    ),
)
