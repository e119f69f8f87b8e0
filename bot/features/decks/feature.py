"""Decks, as the core sees them."""

from collections.abc import Sequence

from bot.core import Core
from bot.features.decks import album, gallery
from bot.features.decks.model import DRAFT_DAYS
from bot.features.decks.replies import DeckReplies
from bot.features.decks.service import DeckService
from bot.features.decks.store import DRAFTS, DeckStore
from bot.features.decks.trials import Trials
from bot.kit.text import Name
from bot.runtime.clock import DAY
from bot.screens.extras import Extra
from bot.services.features import Feature, Reader
from bot.store.writing import Write
from bot.table.model import Table
from bot.table.outcome import Outcome
from engine.bonsai.match import Match


class Decks(Feature):
    name = "decks"
    cogs = (
        "cogs.decks:DecksCog",
        "cogs.deck_builder:DeckBuilderCog",
        "cogs.deck_lists:DeckListsCog",
    )
    takes_finished_seasons = True
    periods = (("draft_period", DRAFT_DAYS),)

    def __init__(self, core: Core) -> None:
        self.core = core
        self.store = DeckStore(core.database)
        self.service = DeckService(self.store, core.clock)
        self.replies = DeckReplies(core.workers)
        self.albums = album.AlbumStore(core.database)
        self.trials = Trials(core.workers, core.clock)

    async def sweep(self) -> None:
        await self.core.retention.expire(DRAFTS, DRAFT_DAYS * DAY)

    async def take_season(self, outcome: Outcome, played: Table) -> Write:
        if not isinstance(played.match, Match):
            return ()
        return list(album.earnings(outcome, played.match, album.game_id(played)))

    async def extras(self, table: Table, reader: Reader | None) -> Sequence[Extra]:
        if not isinstance(table.match, Match):
            return ()
        people = [(seat.name, seat.user) for seat in table.seats if seat.user and not seat.guest]
        albums = [(Name(name), await self.albums.of(user)) for name, user in people]
        return gallery.news(albums, album.game_id(table))
