"""Finding a person's tables, and tables with a free chair, in the channels that they can see."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import compress

from bot.chat.request import Request
from bot.chat.visibility import Visibility
from bot.store.tables import TableStore, Vacant
from bot.table import directory
from bot.table.directory import Involvement, ListedTable
from bot.table.model import Table

PAST_MATCHES = 20
_TRIES = 3  # of the tables that wait for someone, to find one that they can see


@dataclass
class Directory:
    """However many tables a server has, only a person's own and one page of others are loaded."""

    tables: TableStore
    visibility: Visibility

    async def page(
        self, request: Request, start: int, size: int, *, mine: bool = True
    ) -> tuple[list[ListedTable], bool]:
        """The person's tables, unless `mine` is False, and then those that they could join.

        Also returns whether there are more.
        """
        own = await self._own(request)
        vacant = await self._vacant(request, own)
        own, end = own if mine else [], start + size
        others = vacant[max(0, start - len(own)) : max(0, end - len(own))]
        more = len(own) + len(vacant) > end
        return await self._confirmed(request, own[start:end], others), more

    async def first_of_each(self, request: Request, size: int) -> list[ListedTable]:
        own = await self._own(request)
        return await self._confirmed(request, own[:size], (await self._vacant(request, own))[:size])

    async def past(self, request: Request) -> list[tuple[float, Table]]:
        """The person's last finished Matches here, each with when it ended."""
        # Some of those found may be Matches to which they were only invited.
        found = await self.tables.ended_of(request.user, request.home_guild, 2 * PAST_MATCHES)
        return [(at, table) for at, table in found if request.user in table.people][:PAST_MATCHES]

    async def next_waiting(self, request: Request, after: Table) -> Table | None:
        """The most pressing other table where it is the person's Turn, and others wait."""
        turns = (e.table for e in await self._own(request) if e.status is Involvement.MY_TURN)
        waiting = [table for table in turns if table.id != after.id and not table.venue.private]
        for table in waiting[:_TRIES]:
            if await self.visibility.sees(request, table.venue.channel):
                return table
        return None

    async def _own(self, request: Request) -> list[ListedTable]:
        user, guild, known = request.user, request.home_guild, self.visibility.known
        public = (t for t in await self.tables.open_of(user, guild) if not t.venue.private)
        shown = [table for table in public if known(request, table.venue.channel) is not False]
        return directory.mine([*shown, *await self.tables.private_of(user, guild)], user)

    async def _vacant(self, request: Request, own: Sequence[ListedTable]) -> list[Vacant]:
        """Tables in channels that may be hidden come last, so that they do not fill the page."""
        if not request.in_server:
            return []
        skipped = {entry.table.id for entry in own}
        found: dict[bool | None, list[Vacant]] = {True: [], None: [], False: []}
        for vacant in await self.tables.vacant(request.guild):
            if vacant.table not in skipped:
                found[self.visibility.known(request, vacant.channel)].append(vacant)
        return found[True] + found[None]

    async def _confirmed(
        self, request: Request, own: Sequence[ListedTable], vacant: Sequence[Vacant]
    ) -> list[ListedTable]:
        """Those that the person can see. Only now are other people's tables loaded."""
        # One may have filled up since, or not been saved since vacancies were first recorded.
        free = [
            ListedTable(table, Involvement.FREE_CHAIR)
            for table in await self.tables.some([each.table for each in vacant])
            if directory.vacancy(table) and not table.keeps_out(request.user)
        ]
        entries = [*own, *free]
        seen = await asyncio.gather(*(self._sees(request, entry.table) for entry in entries))
        return list(compress(entries, seen))

    async def _sees(self, request: Request, table: Table) -> bool:
        return table.venue.private or await self.visibility.sees(request, table.venue.channel)
