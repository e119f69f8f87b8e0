"""Card faces as a picture for a private reply."""

from dataclasses import replace
from functools import partial

from bot.chat.request import Request
from bot.kit.pictures.canvas import EXTENSION
from bot.kit.pictures.faces import CardFace, alt_text, draw
from bot.kit.screen import Faces, Picture, Screen
from bot.runtime.workers import Workers


async def faces_picture(request: Request, workers: Workers, *faces: CardFace) -> Picture | None:
    """One face in full, or several on a sheet. None if the reply must do with words."""
    if not (faces and await request.wants_pictures()):
        return None
    drawn = await workers.draw(partial(draw, faces), request.user)
    return Picture(f"cards.{EXTENSION}", drawn, alt_text(faces)) if drawn else None


async def with_faces_drawn(request: Request, workers: Workers, screen: Screen) -> Screen:
    """The screen with a picture in place of its `Faces`, which its words can do without."""
    parts = list(screen.parts)
    for index, part in enumerate(parts):
        if isinstance(part, Faces):
            picture = await faces_picture(request, workers, *part.cards)
            parts[index] = picture and replace(picture, ornament=True)
    return replace(screen, parts=parts)
