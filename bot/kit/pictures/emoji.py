"""A drawing as the picture of an emoji."""

from io import BytesIO
from typing import Final

import resvg_py
from PIL import Image, ImageFilter

from bot.kit.pictures import palette
from data import artwork

SIDE: Final = 128  # Discord's size
RIM: Final = 4


def draw_emoji(drawing: str) -> bytes:
    """A PNG that the drawing fills. A pale rim sets its dark outline off from a dark theme."""
    png = resvg_py.svg_to_bytes(artwork.svg(drawing), width=2 * SIDE, skip_system_fonts=True)
    art = Image.open(BytesIO(png)).convert("RGBA")
    art = art.crop(art.getbbox())
    art.thumbnail((SIDE - 2 * RIM, SIDE - 2 * RIM))
    centred = Image.new("RGBA", (SIDE, SIDE))
    centred.paste(art, ((SIDE - art.width) // 2, (SIDE - art.height) // 2))
    spread = centred.getchannel("A").filter(ImageFilter.GaussianBlur(RIM / 2))
    rim = Image.new("RGBA", (SIDE, SIDE), palette.CREAM)
    rim.putalpha(spread.point(lambda alpha: min(255, 12 * alpha)))
    file = BytesIO()
    Image.alpha_composite(rim, centred).save(file, "PNG")
    return file.getvalue()
