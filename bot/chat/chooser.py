"""The one rule for which table a command or a press is about.

A press names its table. A command means the one table at which it could act, among the channel's
and the person's private ones. If there are several, the person is asked.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeAlias

import discord
from discord import app_commands

from bot.chat.request import Request, home_guild_of, venue_of
from bot.store.tables import TableStore
from bot.table.model import PRIVATE_ID, Table, Venue
from bot.table.refusal import Absence, NoTableError, WhichTableError

# Whether a command could act at a table. By default, it could where the person has a part.
CouldAct: TypeAlias = Callable[[Table], bool] | None


@dataclass
class TableChooser:
    tables: TableStore

    async def venue(self, request: Request, could: CouldAct = None) -> Venue:
        """A command that can raise WhichTableError needs a press of its own name, to repeat it."""
        if request.table_id.startswith(PRIVATE_ID):
            venue = await self.tables.venue_of(request.table_id)
            if venue is None or venue.owner != request.user:
                raise NoTableError(Absence.OVER)
            return venue
        if request.table_id:
            return request.venue
        nearby = await self._nearby(request.interaction)
        meant = _meant(nearby, request.user, could)
        if meant[1:]:
            raise WhichTableError(meant, *_as_typed(request.interaction))
        if not nearby:
            raise NoTableError(Absence.NONE_HERE)
        return (meant or nearby)[0].venue  # If it can act nowhere, the nearest table says why.

    async def venue_to_play_at(self, request: Request, could: CouldAct = None) -> Venue:
        """For a change that must be shown. Refuses if the bot could not post there."""
        venue = await self.venue(request, could)
        if not venue.private:
            request.require_can_post()
        return venue

    async def likeliest(
        self, interaction: discord.Interaction[Any], could: CouldAct = None
    ) -> Table | None:
        """For suggestions and answers that change nothing, so that nobody need be asked."""
        return next(iter(_meant(await self._nearby(interaction), interaction.user.id, could)), None)

    async def table_here(self, interaction: discord.Interaction[Any]) -> Table | None:
        """The channel's open table, to read."""
        return await self.tables.open_at(venue_of(interaction))

    async def named(self, table_id: str) -> Table | None:
        """To read, whether or not it is over."""
        return await self.tables.get(table_id)

    async def _nearby(self, interaction: discord.Interaction[Any]) -> list[Table]:
        """The channel's table comes first."""
        here = await self.table_here(interaction)
        private = await self.tables.private_of(interaction.user.id, home_guild_of(interaction))
        return [here, *private] if here else private


def _meant(nearby: list[Table], user: int, could: CouldAct) -> list[Table]:
    if any(user in each.named_users and not each.venue.private for each in nearby):
        # Someone who sits at the channel's table does not mean a private one that has gone idle.
        nearby = [each for each in nearby if not each.venue.private or each.parked_at is None]
    return [each for each in nearby if (could(each) if could else user in each.named_users)]


def _as_typed(interaction: discord.Interaction[Any]) -> tuple[str, list[str]]:
    """The command's name, and the value of each of its options."""
    command = interaction.command
    assert isinstance(command, app_commands.Command)
    return command.name, [getattr(interaction.namespace, p.name) or "" for p in command.parameters]
