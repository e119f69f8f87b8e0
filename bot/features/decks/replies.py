"""Showing the screens of decks, with their cards drawn."""

from dataclasses import dataclass, replace

from bot.chat.faces import with_faces_drawn
from bot.chat.request import Request
from bot.features.decks import builder, screens
from bot.features.decks.model import SavedDeck
from bot.kit.screen import Press, Screen
from bot.runtime.workers import Workers


@dataclass
class DeckReplies:
    workers: Workers

    async def show(self, request: Request, press: Press, screen: Screen) -> None:
        """A screen that was reached from a hand keeps its table, so that **Play** returns there."""
        drawn = await with_faces_drawn(request, self.workers, screen)
        await request.show(replace(drawn, table=press.table, turn=press.turn))

    async def deck(
        self, request: Request, press: Press, deck: SavedDeck, note: str | None = None
    ) -> None:
        """A deck that is not ready to play opens in the builder."""
        saved = screens.saved_deck(deck, note, in_server=request.in_server)
        await self.show(request, press, builder.builder(deck) if deck.is_draft else saved)
