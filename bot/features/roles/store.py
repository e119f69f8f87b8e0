"""Who chose each role, and whom the bot has given one."""

from typing import NamedTuple

from bot.store.base import Store


class Grant(NamedTuple):
    role: int
    user: int


class RoleStore(Store):
    async def guilds(self) -> list[int]:
        query = f"SELECT DISTINCT guild FROM role_choosers WHERE {self._mine}"
        return await self._db.rows(int, query)

    async def chooser(self, guild: int, role: int) -> int | None:
        """0 after /forget."""
        query = 'SELECT "user" FROM role_choosers WHERE guild = ? AND role = ?'
        return await self._db.row(int, query, guild, role)

    async def set_chooser(self, guild: int, role: int, user: int) -> None:
        insert = "INSERT INTO role_choosers VALUES (?, ?, ?) ON CONFLICT (guild, role)"
        await self._db.execute(f'{insert} DO UPDATE SET "user" = ?', guild, role, user, user)

    async def grants(self, guild: int) -> list[Grant]:
        query = 'SELECT role, "user" FROM role_grants WHERE guild = ?'
        return await self._db.rows(Grant, query, guild)

    async def servers_naming(self, user: int) -> list[int]:
        query = 'SELECT DISTINCT guild FROM role_grants WHERE "user" = ?'
        return await self._db.rows(int, query, user)

    async def add(self, guild: int, grant: Grant) -> None:
        insert = "INSERT INTO role_grants VALUES (?, ?, ?) ON CONFLICT DO NOTHING"
        await self._db.execute(insert, guild, *grant)

    async def drop(self, guild: int, grant: Grant) -> None:
        delete = 'DELETE FROM role_grants WHERE guild = ? AND role = ? AND "user" = ?'
        await self._db.execute(delete, guild, *grant)
