"""The one way to load a Season for someone to look at. It refuses one that is still secret."""

from dataclasses import dataclass

from bot.services.features import Features
from bot.store.tables import TableStore
from bot.table.model import Mover, Table, Venue
from bot.table.refusal import Absence, NoTableError, SecretSeasonError


@dataclass
class Seasons:
    store: TableStore
    features: Features

    async def finished(self, table_id: str, number: int) -> Table:
        """The table as it stood when that Season finished."""
        return await self._revealed(await self.store.season(table_id, number))

    async def finished_or_current(self, table_id: str, number: int | None) -> Table:
        finished = await self.store.season(table_id, number) if number else None
        return await self._revealed(finished or await self.store.get(table_id))

    async def last_at(self, venue: Venue, number: int | None = None) -> Table | None:
        """A finished Season of the venue's newest Match that has one. By default, its last."""
        table = await self.store.last_season(venue, number)
        return table and await self._revealed(table)

    async def movers(self, table: Table) -> dict[int, list[Mover]]:
        return await self.store.movers(table)

    async def moves(self, table: Table) -> list[str]:
        return await self.store.moves(table)

    async def _revealed(self, table: Table | None) -> Table:
        if table is None or table.match is None:
            raise NoTableError(Absence.NOT_KEPT)
        # Only a finished Season gives its seed and its cards away.
        if table.fixture and table.match.to_act is None:
            organizer = self.features.organizer_of(table)
            if organizer and (until := await organizer.secret_until(table.fixture)) is not None:
                raise SecretSeasonError(until)
        return table
