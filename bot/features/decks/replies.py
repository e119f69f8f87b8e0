"""Showing a deck privately, with a picture of its cards."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.chat.faces import faces_picture
from bot.chat.request import Request
from bot.features.decks import builder, screens
from bot.features.decks.model import SavedDeck
from bot.games.bonsai.pictures.faces import card_face
from bot.kit.screen import Picture, Press, Screen
from bot.runtime.workers import Workers
from data.bonsai.cards import CARDS


@dataclass
class DeckReplies:
    workers: Workers

    async def deck(
        self, request: Request, press: Press, deck: SavedDeck, note: str | None = None
    ) -> None:
        if deck.is_draft:
            await self.builder(request, press, deck)
        else:
            picture = await self.cover(request, deck.cards)
            screen = screens.saved_deck(deck, picture, note, in_server=request.in_server)
            await show(request, press, screen)

    async def builder(
        self, request: Request, press: Press, deck: SavedDeck, touched: str = ""
    ) -> None:
        picture = await self.cover(request, deck.working[::-1])
        await show(request, press, builder.builder(deck, picture, touched))

    async def cover(self, request: Request, cards: Sequence[str]) -> Picture | None:
        """One row of faces: the first three different cards."""
        held = Counter(key for key in cards if key in CARDS)
        faces = [card_face(key, copies=held[key]) for key in list(held)[:3]]
        picture = await faces_picture(request, self.workers, *faces)
        return picture and replace(picture, ornament=True)


async def show(request: Request, press: Press, screen: Screen) -> None:
    """Screens that were reached from a hand keep its table, so that **Play** goes back there."""
    await request.show(replace(screen, table=press.table, turn=press.turn))
