"""Tournaments, and the titles won in them."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.features.tournaments.model import Title, TitleKind, Tournament, TournamentRefusalError
from bot.runtime.clock import Clock
from bot.runtime.locks import Locks
from bot.runtime.shards import Shards
from bot.store.base import Store
from bot.store.database import Database
from bot.store.documents import Documents
from bot.store.writing import Statement, checked, marks, sql

_TOURNAMENTS = Documents(
    Tournament, "tournaments", "tournament", owners="guild", retired=("post.shown", "post.replaced")
)
_NOT_SHOWN = {"post", "checkpoint", "alerts"}  # A change to these leaves its post as it is.
_THEIRS = 'id IN (SELECT tournament FROM entrants WHERE "user" = ?)'
_UPDATE = (
    "UPDATE tournaments SET open = ?, owed = ?, updated_at = ?, version = ?, tournament = ?"
    " WHERE id = ? AND version = ?"
)
_INSERT = (
    "INSERT INTO tournaments (open, owed, updated_at, version, tournament, id, guild, channel)"
    " VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING"
)


def awarding(title: Title) -> Statement:
    return sql(f"INSERT INTO titles VALUES ({marks(title)}) ON CONFLICT DO NOTHING", *title)


class TournamentStore(Store):
    def __init__(self, database: Database, shards: Shards, clock: Clock) -> None:
        super().__init__(database, shards)
        self._clock, self._locks = clock, Locks()

    async def find(self, id_: str) -> Tournament | None:
        found = await _TOURNAMENTS.select(self._db, "version", "id = ?", id_)
        for version, tournament in found.items():
            tournament.version = version
            return tournament
        return None

    async def get(self, id_: str) -> Tournament:
        if tournament := await self.find(id_):
            return tournament
        raise TournamentRefusalError("over")

    @asynccontextmanager
    async def change(self, id_: str) -> AsyncIterator[Tournament]:
        """If the block raises, nothing is stored. It must not wait for Discord, or for a table."""
        async with self._locks[id_]:
            tournament = await self.get(id_)
            before = tournament.model_dump()
            yield tournament
            if changed := {k for k, value in tournament.model_dump().items() if value != before[k]}:
                tournament.revision += bool(changed - _NOT_SHOWN)
                await self.save(tournament)

    async def open_in(self, guild: int) -> list[Tournament]:
        """Copies for reading only."""
        where = "guild = ? AND open = 1 ORDER BY rowid"
        found = await _TOURNAMENTS.select(self._db, "id", where, guild)
        return list(found.values())

    async def latest_in(self, guild: int, channel: int) -> Tournament | None:
        where = "guild = ? AND channel = ? ORDER BY rowid DESC LIMIT 1"
        found = await _TOURNAMENTS.select(self._db, "id", where, guild, channel)
        return next(iter(found.values()), None)

    async def owed(self) -> list[str]:
        query = f"SELECT id FROM tournaments WHERE owed = 1 AND {self._mine}"
        return await self._db.rows(str, query)

    async def naming(self, user: int) -> dict[str, int]:
        """Each one's server by its id, whichever process owns it."""
        query = f"SELECT id, guild FROM tournaments WHERE {_THEIRS}"
        return dict(await self._db.rows(lambda *row: row, query, user))

    async def entered_by(self, user: int) -> list[Tournament]:
        """Those of every process, as copies for reading only."""
        found = await _TOURNAMENTS.select(self._db, "id", f"{_THEIRS} ORDER BY rowid", user)
        return list(found.values())

    async def titles_in(self, guild: int) -> list[Title]:
        """The latest first."""
        query = (
            'SELECT tournament, guild, "user", game, kind, event, name, won_at FROM titles'
            " WHERE guild = ? ORDER BY won_at DESC, kind"
        )
        return await self._db.rows(Title, query, guild)

    async def latest_champion(self, guild: int, kind: TitleKind) -> list[int]:
        """Empty if there has been none."""
        return [title.user for title in await self.titles_in(guild) if title.kind == kind][:1]

    async def tables_in(self, thread: int) -> list[str]:
        query = "SELECT id FROM tables WHERE channel = ? AND owner IS NULL"
        return await self._db.rows(str, query, thread)

    async def save(self, tournament: Tournament) -> None:
        """Raises ConflictError if it has been saved or deleted since it was loaded."""
        id_, guild, now = tournament.id, tournament.guild, self._clock.now()
        untold = tournament.alerts or tournament.post.is_behind(tournament.revision)
        columns = (int(tournament.open), int(tournament.open or bool(untold)), now)
        values = (*columns, tournament.version + 1, tournament.model_dump_json(), id_)
        if tournament.version:
            row = checked(_UPDATE, *values, tournament.version)
        else:
            row = checked(_INSERT, *values, guild, tournament.channel)
        users = {*tournament.kept_out, *(each.user for each in tournament.entrants if each.user)}
        write = [row, sql("DELETE FROM entrants WHERE tournament = ?", id_)]
        write += [sql("INSERT INTO entrants VALUES (?, ?)", id_, user) for user in users]
        if (winner := tournament.winner) and winner.user:
            kind = TitleKind.NIGHT if tournament.night else TitleKind.CUP
            won = tournament.game, kind.value, tournament.name
            write.append(awarding(Title(id_, guild, winner.user, *won, winner.name, now)))
        await self._db.write(*write)
        tournament.version += 1

    async def forget_person(self, user: int) -> None:
        """Their titles, and any unreadable tournament that holds their id."""
        await self._db.delete("titles", '"user" = ?', user)
        unreadable = "source = 'tournaments' AND document LIKE ?"
        await self._db.delete("set_aside", unreadable, f"%{user}%")
