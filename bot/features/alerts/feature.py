"""Looking for a game, as the core sees it."""

import logging
from collections.abc import Sequence
from functools import partial

from bot.chat.errors import NETWORK_ERRORS
from bot.chat.members import IDS_PER_REQUEST
from bot.core import Core
from bot.features.alerts import screens
from bot.features.alerts.store import AlertStore
from bot.kit.screen import Screen
from bot.kit.topics import Book, read_topics, table_pages
from bot.runtime.clock import MINUTE
from bot.screens.extras import Extra
from bot.services.features import Feature, Menus, Reader
from bot.table.directory import Vacancy, vacancy
from bot.table.model import Table

log = logging.getLogger(__name__)

SETTLE_SECONDS = 20  # after a lobby's last change, for its options to be chosen
STALE_SECONDS = 30 * MINUTE  # After a restart, an older lobby is no longer news.
MOST_TOLD = 10  # of one table


class Alerts(Feature):
    name = "alerts"
    cogs = ("cogs.alerts:AlertsCog",)
    menus = Menus(server_buttons=[screens.ALERTS])

    @classmethod
    def rules(cls) -> Book:
        return table_pages(read_topics("alerts", alerts=screens.ALERTS))

    def __init__(self, core: Core) -> None:
        self.core = core
        self.store = AlertStore(core.database, core.shards)

    def resume(self) -> None:
        self.core.jobs.start("search for new lobbies", self._catch_up)

    async def withdraw(self, guild: int, user: int) -> None:
        await self.store.choose(guild, user, ())

    async def extras(self, table: Table, reader: Reader | None) -> Sequence[Extra]:
        if table.match is None:
            self._tell_soon(table.id)
        return ()

    async def choices(self, guild: int, user: int, games: Sequence[str] | None) -> Screen:
        """A person's screen, after any change to the `games` that they want to hear of."""
        if games is not None:
            await self.store.choose(guild, user, games)
        pings = (await self.core.store.preferences.get(user)).pings
        return screens.choice_screen(await self.store.games_of(guild, user), pings=pings)

    async def _catch_up(self) -> None:
        for table_id in await self.store.lobbies_since(self.core.clock.now() - STALE_SECONDS):
            self._tell_soon(table_id)

    def _tell_soon(self, table_id: str) -> None:
        at = self.core.clock.now() + SETTLE_SECONDS
        self.core.jobs.schedule(f"alert of table {table_id}", at, partial(self._tell, table_id))

    async def _tell(self, table_id: str) -> None:
        """Like a reminder, an alert is recorded before it is sent, and never tried again."""
        core, table = self.core, await self.core.store.tables.get(table_id)
        if not table or vacancy(table) is not Vacancy.LOBBY or not await core.posts.is_shown(table):
            return
        if not (users := await self._audience(table)) or not await self.store.claim(table.id):
            return
        if users := await core.reminders.to_ping(users, by=table.people[0], most=MOST_TOLD):
            try:
                async with core.languages.of_server(table.venue.guild):
                    await core.delivery.send(table.venue, screens.alert(table, users))
            except NETWORK_ERRORS as error:
                log.warning("The alert of table %s could not be sent: %s", table.id, error)

    async def _audience(self, table: Table) -> list[int]:
        guild, channel = table.venue.guild, table.venue.channel
        asked = await self.store.looking_for(guild, table.game, IDS_PER_REQUEST)
        asked = [u for u in asked if u not in table.named_users and not table.keeps_out(u)]
        members = await self.core.members.fetch(guild, asked) if asked else {}
        for user in set(asked) - members.keys():
            await self.withdraw(guild, user)
        known = partial(self.core.visibility.known_for, channel_id=channel)
        return [user for user in asked if user in members and known(members[user])]
