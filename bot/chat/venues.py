"""Which table a command or press is about: its channel's, or one of the person's private ones."""

from typing import Any

import discord

from bot.chat.request import Request, home_guild_of, venue_of
from bot.kit import buttons
from bot.kit.refusal import RefusalError
from bot.kit.screen import Press
from bot.runtime.language import tr
from bot.store.tables import TableStore
from bot.table.model import PRIVATE_ID, Table, Venue
from bot.table.refusal import Absence, NoTableError


class Venues:
    def __init__(self, tables: TableStore) -> None:
        self._tables = tables

    async def of(self, request: Request) -> Venue:
        """A press names its table. A command means the channel's, or else the one private table."""
        if request.table_id.startswith(PRIVATE_ID):
            venue = await self._tables.venue_of(request.table_id)
            if venue is None or venue.owner != request.user:
                raise NoTableError(Absence.OVER)
            return venue
        if request.table_id or (request.in_server and await self._tables.id_at(request.venue)):
            return request.venue
        match await self._tables.private_venues(request.user, request.home_guild):
            case [only]:
                return only
            case []:
                if not request.in_server:
                    raise NoTableError(Absence.NONE_HERE)
                return request.venue
        raise _several()

    async def to_play_at(self, request: Request) -> Venue:
        """Like `of`, for a change that must be shown. Refuses if the bot could not post there."""
        venue = await self.of(request)
        if not venue.private:
            request.require_can_post()
        return venue

    async def of_hand(self, request: Request, game: str | None = None) -> Venue:
        """Like `to_play_at`, but a typed command passes over a table where one has no seat."""
        own = [] if request.table_id else await self.own_tables(request.interaction, game)
        if own[1:]:
            raise _several()
        return own[0].venue if own and own[0].venue.private else await self.to_play_at(request)

    async def own_tables(
        self, interaction: discord.Interaction[Any], game: str | None = None
    ) -> list[Table]:
        """The channel's table if the person has a part in it, or else their private ones."""
        user, here = interaction.user.id, venue_of(interaction)
        tables = [
            table
            for table in await self._tables.open_of(user, home_guild_of(interaction))
            if user in table.named_users and game in (None, table.game)
        ]
        return [t for t in tables if t.venue == here] or [t for t in tables if t.venue.private]

    async def table_here(self, interaction: discord.Interaction[Any]) -> Table | None:
        """The channel's open table, to read."""
        return await self._tables.open_at(venue_of(interaction))

    async def named(self, press: Press) -> Table | None:
        """The table that a press names, to read, whether or not it is over."""
        return await self._tables.get(press.table)

    async def ended(self, request: Request) -> Table | None:
        """The private table that a press names, if it is the person's and is over."""
        if not request.table_id.startswith(PRIVATE_ID):
            return None
        table = await self._tables.get(request.table_id)
        return table if table and table.ended and table.venue.owner == request.user else None

    async def last_played(self, request: Request) -> Venue:
        """Where a Season last finished: in this channel, or at a private table of the person's."""
        channel = request.venue.channel if request.in_server else 0
        found = await self._tables.venue_last_played(channel, request.user, request.home_guild)
        return found or Venue(guild=request.home_guild, channel=channel)


def _several() -> RefusalError:
    return RefusalError(
        tr("You have several private tables. Open one, and play there."), buttons.MY_GAMES
    )
