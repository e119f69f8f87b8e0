"""Finding a person's tables, and tables with a free chair, in the channels that they can see."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from bot.chat.request import Request
from bot.chat.visibility import Visibility
from bot.store.tables import TableStore
from bot.table import directory
from bot.table.directory import Involvement, ListedTable
from bot.table.model import Table

PAST_MATCHES = 20
_TRIES = 3  # of the tables that wait for someone, to find one that they can see


class DirectoryPage(NamedTuple):
    entries: list[ListedTable]
    more: bool


class _Candidate(NamedTuple):
    table: str
    channel: int  # 0 for a private table, which only its owner's list holds
    entry: ListedTable | None = None  # Someone else's table is loaded only to be shown.


@dataclass
class Directory:
    """However many tables a server has, only a person's own and one page of others are loaded."""

    tables: TableStore
    visibility: Visibility

    async def page(
        self, request: Request, start: int, size: int, *, mine: bool = True
    ) -> DirectoryPage:
        """The person's tables, unless `mine` is False, and then those that they could join."""
        own = await self._own(request)
        candidates = [*(own if mine else ()), *await self._vacant(request, own)]
        entries = await self._confirmed(request, candidates[start : start + size])
        return DirectoryPage(entries, more=len(candidates) > start + size)

    async def first_of_each(self, request: Request, size: int) -> list[ListedTable]:
        own = await self._own(request)
        vacant = await self._vacant(request, own)
        return await self._confirmed(request, own[:size] + vacant[:size])

    async def past(self, request: Request) -> list[tuple[float, Table]]:
        """The person's last finished Matches here, each with when it ended."""
        # Some of those found may be Matches to which they were only invited.
        found = await self.tables.ended_of(request.user, request.home_guild, 2 * PAST_MATCHES)
        return [(at, table) for at, table in found if request.user in table.people][:PAST_MATCHES]

    async def next_waiting(self, request: Request, after: Table) -> Table | None:
        """The most pressing other table where it is the person's Turn, and others wait."""
        waiting = [
            entry.table
            for table_id, channel, entry in await self._own(request)
            if entry and entry.status is Involvement.MY_TURN and table_id != after.id and channel
        ]
        for table in waiting[:_TRIES]:
            if await self.visibility.sees(request, table.venue.channel):
                return table
        return None

    async def _own(self, request: Request) -> list[_Candidate]:
        user, guild = request.user, request.home_guild
        tables = [
            table for table in await self.tables.open_of(user, guild) if not table.venue.private
        ]
        tables += await self.tables.private_of(user, guild)
        return [
            _Candidate(entry.table.id, entry.table.venue.channel, entry)
            for entry in directory.mine(tables, request.user)
            if entry.table.venue.private
            or self.visibility.known(request, entry.table.venue.channel) is not False
        ]

    async def _vacant(self, request: Request, own: Sequence[_Candidate]) -> list[_Candidate]:
        """Tables in channels that may be hidden come last, so that they do not fill the page."""
        if not request.in_server:
            return []
        skipped = {candidate.table for candidate in own}
        found: dict[bool | None, list[_Candidate]] = {True: [], None: [], False: []}
        for table_id, channel in await self.tables.vacant(request.guild):
            if table_id not in skipped:
                found[self.visibility.known(request, channel)].append(_Candidate(table_id, channel))
        return found[True] + found[None]

    async def _confirmed(
        self, request: Request, candidates: Sequence[_Candidate]
    ) -> list[ListedTable]:
        seen = await asyncio.gather(*(self._sees(request, each) for each in candidates))
        visible = [each for each, sees in zip(candidates, seen, strict=True) if sees]
        others = await self.tables.some([each.table for each in visible if not each.entry])
        # One may have filled up since, or not been saved since vacancies were first recorded.
        free = [
            ListedTable(table, Involvement.FREE_CHAIR)
            for table in others
            if directory.vacancy(table) and not table.keeps_out(request.user)
        ]
        return [each.entry for each in visible if each.entry] + free

    async def _sees(self, request: Request, candidate: _Candidate) -> bool:
        return not candidate.channel or await self.visibility.sees(request, candidate.channel)
