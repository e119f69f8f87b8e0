"""The one way to load a Season for someone to look at. It refuses one that is still secret."""

from dataclasses import dataclass

from bot.services.features import Features
from bot.store.stores import Stores
from bot.table.model import Mover, Phase, Table, Venue
from bot.table.refusal import Absence, NoSuchSeasonError, NoTableError, SecretSeasonError


@dataclass
class Seasons:
    store: Stores
    features: Features

    async def finished(self, table_id: str, number: int) -> Table:
        """The table as it stood when that Season finished."""
        return await self._revealed(await self.store.tables.season(table_id, number))

    async def finished_or_current(self, table_id: str, number: int | None) -> Table:
        """For Details and the Log, which show a finished Season's seed."""
        finished = await self.store.tables.season(table_id, number) if number else None
        table = await self._revealed(finished or await self.store.tables.get(table_id))
        await self.disclose(table)
        return table

    async def latest(
        self, user: int, place: Venue, number: int | None = None, *, own: bool = False
    ) -> Table:
        """The Season that finished last, in this place or at a private table of the person's.

        With a `number`, it is that Season of the latest Match that got so far. With `own`, one that
        the person played comes first. A secret one gives way to the channel's.
        """
        lasts = await self.store.tables.last_seasons(user, place.guild, place.channel)
        found = [table for table in lasts if table.season >= (number or 0)]
        if not found:
            raise NoSuchSeasonError(max(lasts, key=lambda table: table.season, default=None))
        if own:
            found = [table for table in found if user in table.people] or found
        first, *others = found
        try:
            return await self.finished(first.id, number or first.season)
        except SecretSeasonError:
            if not others:
                raise
            return await self.finished(others[0].id, number or others[0].season)

    async def disclose(self, table: Table) -> None:
        """Call it before showing a seed or hidden cards. The deal cannot be reused after that."""
        if table.venue.private and not table.fixture and table.phase is Phase.BETWEEN:
            await self.store.seals.note_disclosed(table)
            await self._revealed(table)  # It may have been sealed since it was loaded.

    async def movers(self, table: Table) -> dict[int, list[Mover]]:
        return await self.store.tables.movers(table)

    async def _revealed(self, table: Table | None) -> Table:
        if table is None or table.match is None:
            raise NoTableError(Absence.NOT_KEPT)
        # Only a finished Season gives its seed and its cards away.
        finished = table.match.to_act is None
        if finished and (fixture := table.fixture or await self.store.seals.fixture_of(table)):
            organizer = self.features.organizer_of(table.model_copy(update={"fixture": fixture}))
            if organizer and (until := await organizer.secret_until(fixture)) is not None:
                raise SecretSeasonError(until)
        return table
