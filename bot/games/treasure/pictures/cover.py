"""The game's picture in the hub."""

from bot.kit.pictures.cover import Cover, Figure
from bot.runtime.language import lazy

COVER = Cover(
    lazy("An open treasure chest among gems, a trap and a raccoon"),
    (
        Figure("treasure/ground", (450, 258), 900),
        Figure("treasure/trap", (105, 226), 130),
        Figure("treasure/gem", (265, 220), 92),
        Figure("treasure/mask", (575, 150), 124),
        Figure("treasure/chest", (450, 238), 230),
        Figure("treasure/gem", (665, 228), 76),
        Figure("treasure/shield", (795, 224), 124),
    ),
)
