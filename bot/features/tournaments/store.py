"""Tournaments, and the titles won in them."""

from collections import Counter
from collections.abc import Sequence

from bot.features.tournaments.model import Title, TitleKind, Tournament
from bot.runtime.shards import ALL, Shards
from bot.store.database import Database
from bot.store.documents import Documents
from bot.store.erasure import DatedRows
from bot.store.writing import Statement, checked, marks, sql

_TOURNAMENTS = Documents(
    Tournament, "tournaments", "tournament", owners="guild", retired=("post.shown", "post.replaced")
)


def awarding(title: Title) -> Statement:
    return sql(f"INSERT INTO titles VALUES ({marks(title)}) ON CONFLICT DO NOTHING", *title)


class TournamentStore:
    def __init__(self, database: Database, shards: Shards = ALL) -> None:
        self._db = database
        self._mine = shards.sql
        self.finished_rows = DatedRows("tournaments", "updated_at", f"open = 0 AND {self._mine}")

    async def get(self, id_: str) -> Tournament | None:
        found = await _TOURNAMENTS.select(self._db, "version", "id = ?", id_)
        for version, tournament in found.items():
            tournament.version = version
            return tournament
        return None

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

    async def open_channels(self) -> list[int]:
        query = f"SELECT channel FROM tournaments WHERE open = 1 AND {self._mine}"
        return await self._db.rows(int, query)

    async def naming(self, user: int) -> list[str]:
        query = (
            "SELECT id FROM tournaments"
            f' WHERE id IN (SELECT tournament FROM entrants WHERE "user" = ?) AND {self._mine}'
        )
        return await self._db.rows(str, query, user)

    async def entered_by(self, user: int) -> list[Tournament]:
        """Those of every process, as copies for reading only."""
        where = 'id IN (SELECT tournament FROM entrants WHERE "user" = ?) ORDER BY rowid'
        return list((await _TOURNAMENTS.select(self._db, "id", where, user)).values())

    async def servers_naming(self, user: int) -> list[int]:
        query = (
            "SELECT guild FROM tournaments"
            ' WHERE id IN (SELECT tournament FROM entrants WHERE "user" = ?)'
        )
        return await self._db.rows(int, query, user)

    async def titles(self, user: int, guild: int) -> Counter[str]:
        """Those of tournaments, by game."""
        query = 'SELECT game FROM titles WHERE "user" = ? AND guild = ? AND kind != ?'
        return Counter(await self._db.rows(str, query, user, guild, TitleKind.LEAGUE.value))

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

    async def running(self, tables: Sequence[str]) -> list[str]:
        """Those of these tables that are neither parked, over nor deleted."""
        query = f"SELECT id FROM tables WHERE id IN ({marks(tables)}) AND +wake_at IS NOT NULL"
        return await self._db.rows(str, query, *tables)

    async def save(self, tournament: Tournament, now: float) -> None:
        """Raises ConflictError if it has been saved or deleted since it was loaded."""
        id_, guild = tournament.id, tournament.guild
        owed = tournament.open or tournament.post_is_behind or bool(tournament.alerts)
        columns = (int(tournament.open), int(owed), now, tournament.version + 1)
        values = (*columns, tournament.model_dump_json(), id_)
        if tournament.version:
            row = checked(
                "UPDATE tournaments SET open = ?, owed = ?, updated_at = ?, version = ?,"
                " tournament = ? WHERE id = ? AND version = ?",
                *values,
                tournament.version,
            )
        else:
            row = checked(
                "INSERT INTO tournaments (open, owed, updated_at, version, tournament, id, guild,"
                " channel) VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING",
                *values,
                guild,
                tournament.channel,
            )
        users = {*tournament.kept_out, *(each.user for each in tournament.entrants if each.user)}
        write = [row, sql("DELETE FROM entrants WHERE tournament = ?", id_)]
        write += [sql("INSERT INTO entrants VALUES (?, ?)", id_, user) for user in users]
        champion = tournament.champion
        if champion is not None and (user := tournament.entrants[champion].user):
            kind = TitleKind.NIGHT if tournament.night else TitleKind.CUP
            names = tournament.name, tournament.entrants[champion].name
            write.append(
                awarding(Title(id_, guild, user, tournament.game, kind.value, *names, now))
            )
        await self._db.write(*write)
        tournament.version += 1

    async def forget_person(self, user: int) -> None:
        """Their titles, and any unreadable tournament that holds their id."""
        await self._db.write(
            sql('DELETE FROM titles WHERE "user" = ?', user),
            sql(
                "DELETE FROM set_aside WHERE source = 'tournaments' AND document LIKE ?",
                f"%{user}%",
            ),
        )
