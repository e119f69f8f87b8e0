"""Taking people, servers and old Matches out of the database, a little at a time."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from bot.kit.stored import DeclaredTable
from bot.store.base import Store
from bot.store.snapshots import DamagedError, parse
from bot.store.writing import sql
from bot.table.forgetting import anonymize

# Lists come in batches of this size and every write is small, so that play never waits long.
BATCH = 100


class Membership(NamedTuple):
    guild: int
    left_at: float | None  # when the server removed the bot, if it has


class DatedRows(NamedTuple):
    """Rows that are deleted some time after the moment in their `column`."""

    table: str
    column: str
    where: str = "TRUE"


REMINDERS, PINGS = DatedRows("reminders", "at"), DatedRows("pings", "at")


class ErasureStore(Store):
    """The lists give the ids of this process's tables. To change or delete one, hold its lock."""

    async def tables_of_person(self, user: int) -> list[str]:
        return await self._tables('JOIN sitters ON id = table_id WHERE "user" = ?', user)

    async def servers_of_person(self, user: int) -> list[int]:
        """Those of every process."""
        query = 'SELECT DISTINCT guild FROM tables JOIN sitters ON id = table_id WHERE "user" = ?'
        return await self._db.rows(int, query, user)

    async def tables_of_server(self, guild: int) -> list[str]:
        return await self._tables("WHERE guild = ?", guild)

    async def tables_idle_since(self, moment: float) -> list[str]:
        return await self._tables("WHERE wake_at IS NULL AND updated_at < ?", moment)

    async def staked_tables_idle_since(self, moment: float) -> list[str]:
        """All the tables that have been parked since then with someone's rating at stake."""
        query = (
            "SELECT id FROM tables"
            " WHERE staked = 1 AND wake_at IS NULL AND updated_at < ? AND status = 'open'"
            f" AND {self._mine}"
        )
        return await self._db.rows(str, query, moment)

    async def tables_parked_after(self, moment: float) -> list[str]:
        query = "SELECT id FROM tables WHERE wake_at IS NULL AND updated_at > ? AND status = 'open'"
        return await self._db.rows(str, f"{query} AND {self._mine}", moment)

    async def rewind(self, rows: DatedRows, now: float) -> None:
        """Date from now those that a wrong clock has put in the future."""
        table, column, where = rows
        future = f"WHERE {column} > ? AND {where}"
        if await self._db.exists(f"SELECT 1 FROM {table} {future}", now):
            await self._db.execute(f"UPDATE {table} SET {column} = ? {future}", now, now)

    async def rewind_tables_and_servers(self, now: float) -> None:
        over = f"wake_at IS NULL AND status != 'open' AND {self._mine}"
        await self.rewind(DatedRows("tables", "updated_at", over), now)
        await self.rewind(DatedRows("memberships", "left_at", self._mine), now)

    async def delete_before(self, rows: DatedRows, moment: float) -> bool:
        """Returns whether there were any."""
        return await self._db.delete(rows.table, f"{rows.column} < ? AND {rows.where}", moment)

    async def is_open(self, table_id: str) -> bool:
        query = "SELECT 1 FROM tables WHERE id = ? AND status = 'open'"
        return await self._db.exists(query, table_id)

    async def has_seat(self, table_id: str, user: int) -> bool:
        """Whether the person sits, or waits for a chair, at this table while it is open."""
        query = "SELECT snapshot FROM tables WHERE id = ? AND status = 'open'"
        table = await self._db.row(parse, query, table_id)
        return bool(table and user in table.named_users)

    async def delete_table(self, table_id: str) -> None:
        await self._db.execute("DELETE FROM tables WHERE id = ?", table_id)

    async def delete_if_idle(self, table_id: str, since: float) -> None:
        statement = "DELETE FROM tables WHERE id = ? AND updated_at < ?"
        await self._db.execute(statement, table_id, since)

    async def anonymize_seasons(self, table_id: str, user: int) -> None:
        query = "SELECT number FROM seasons WHERE table_id = ?"
        for number in await self._db.rows(int, query, table_id):
            await self._anonymize(
                "seasons", "table_id = ? AND number = ?", (table_id, number), user
            )

    async def unseat(self, table_id: str, user: int) -> None:
        """Remove a person's last traces from a table. An ended table that was theirs alone goes."""
        if not await self.is_open(table_id):
            others = 'SELECT 1 FROM sitters WHERE table_id = ? AND "user" != ?'
            if await self._db.exists(others, table_id, user):
                await self.anonymize_seasons(table_id, user)
                await self._anonymize("tables", "id = ?", (table_id,), user)
            else:
                await self.delete_table(table_id)
        await self._db.write(
            sql("DELETE FROM set_aside WHERE table_id = ?", table_id),  # It may hold their name.
            sql('DELETE FROM finishers WHERE table_id = ? AND "user" = ?', table_id, user),
            sql('DELETE FROM sitters WHERE table_id = ? AND "user" = ?', table_id, user),
        )

    async def delete_person(self, user: int, declared: Iterable[DeclaredTable]) -> None:
        statements = []
        for table in (each for each in declared if each.person and not each.own_erasure):
            name, blank = table.name, table.blank
            erase = f"UPDATE {name} SET {blank}" if blank else f"DELETE FROM {name}"
            statements.append(sql(f'{erase} WHERE "{table.person}" = ?', user))
        await self._db.write(*statements)

    async def delete_server(self, guild: int, declared: Iterable[DeclaredTable]) -> None:
        for table in (each for each in declared if each.server):
            await self._db.execute(f"DELETE FROM {table.name} WHERE {table.server} = ?", guild)

    async def memberships(self) -> list[Membership]:
        query = f"SELECT guild, left_at FROM memberships WHERE {self._mine}"
        return await self._db.rows(Membership, query)

    async def is_member(self, guild: int) -> bool:
        query = "SELECT 1 FROM memberships WHERE guild = ? AND left_at IS NULL"
        return await self._db.exists(query, guild)

    async def set_left(self, guilds: Collection[int], left_at: float | None) -> None:
        statement = (
            "INSERT INTO memberships VALUES (?, ?)"
            " ON CONFLICT (guild) DO UPDATE SET left_at = excluded.left_at"
        )
        if guilds:
            await self._db.write(*(sql(statement, guild, left_at) for guild in guilds))

    async def purge_deleted(self) -> bool:
        return await self._db.purge_deleted()

    async def _tables(self, which: str, value: float) -> list[str]:
        query = f"SELECT id FROM tables {which} AND {self._mine} LIMIT ?"
        return await self._db.rows(str, query, value, BATCH)

    async def _anonymize(self, kind: str, where: str, key: tuple[object, ...], user: int) -> None:
        query = f"SELECT snapshot FROM {kind} WHERE {where}"
        for snapshot in await self._db.rows(lambda stored: stored, query, *key):
            try:
                table = parse(snapshot)
            except DamagedError:  # The name could be anywhere in it.
                await self._db.execute(f"DELETE FROM {kind} WHERE {where}", *key)
            else:
                anonymize(table, user)
                statement = f"UPDATE {kind} SET snapshot = ? WHERE {where}"
                await self._db.execute(statement, table.model_dump_json(), *key)
