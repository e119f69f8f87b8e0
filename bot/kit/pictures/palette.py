"""The colours of every picture. The SVG drawings use the same values."""

from typing import Final

INK: Final = "#3b2a20"
FADED_INK: Final = "#6b5440"
CREAM: Final = "#fff6e0"
PARCHMENT: Final = "#ecdab4"
FOREST: Final = "#27493a"
MOSS: Final = "#3f6b3a"
LEAF: Final = "#8cc152"
GOLD: Final = "#ffcb47"
SILVER: Final = "#dde2e0"
BRONZE: Final = "#e5ab74"
WOOD: Final = "#d9a066"
BERRY: Final = "#b8322f"

# By seat. Each seat has a shape too, so that nothing depends on colour.
SEATS: Final = ("#c8452f", "#2b72b0", "#87489c", "#1f7d68")
# For a game's kinds of card, which each face also names.
FRAMES: Final = ("#4a7f3c", "#7b4a94", "#2f6c9e", "#b5452f")
