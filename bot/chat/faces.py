"""Card faces as a picture for a private reply."""

from functools import partial

from bot.chat.request import Request
from bot.kit.pictures.canvas import EXTENSION
from bot.kit.pictures.faces import CardFace, alt_text, draw
from bot.kit.screen import Picture
from bot.runtime.workers import Workers


async def faces_picture(request: Request, workers: Workers, *faces: CardFace) -> Picture | None:
    """One face in full, or several on a sheet. None if the reply must do with words."""
    if not (faces and await request.wants_pictures()):
        return None
    drawn = await workers.draw(partial(draw, faces), request.user)
    return Picture(f"cards.{EXTENSION}", drawn, alt_text(faces)) if drawn else None
