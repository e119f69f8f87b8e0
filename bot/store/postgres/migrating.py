"""Bringing a PostgreSQL database up to date, and noticing that it is a restored dump."""

import logging
from typing import NamedTuple

from bot.runtime.postgres_url import PostgresUrl
from bot.store import schema
from bot.store.layout import layouts
from bot.store.postgres.connecting import Connection, rows
from bot.store.postgres.locks import Lock
from bot.store.writing import marks

log = logging.getLogger(__name__)

OWN_TABLES = ("root_rivals", "shard_owners", "receipts")  # those that SQLite has no need of
# Each other role with a privilege on any of these tables, and on which. Both come quoted.
_GRANTS = """
SELECT CASE grantee WHEN 0 THEN 'PUBLIC' ELSE CAST(CAST(grantee AS regrole) AS text) END,
    string_agg(DISTINCT quote_ident(relname), ', ')
FROM pg_class, aclexplode(relacl)
WHERE relname IN ({}) AND pg_table_is_visible(oid) AND pg_has_role(relowner, 'USAGE')
    AND grantee != relowner
GROUP BY grantee
"""
# Restoring a dump writes the row anew, in another transaction and another table.
_MARK = "birthmark = concat(CAST(pg_current_xact_id() AS xid), ' ', tableoid)"
_RESTORED = "birthmark IS DISTINCT FROM concat(xmin, ' ', tableoid)"


class State(NamedTuple):
    version: int  # 0 if it is empty
    restored: bool


async def state(db: Connection, url: PostgresUrl) -> State:
    """Raises DatabaseOpenError unless this program could run on the database."""
    tables = await rows(db, "SELECT tablename FROM pg_tables WHERE schemaname = current_schema()")
    if not tables:
        return State(0, restored=False)
    query = f"SELECT version, {_RESTORED} FROM root_rivals"
    if ("root_rivals",) not in tables or not (stored := await rows(db, query)):
        raise schema.foreign(url)
    found = State(*stored[0])
    schema.migrations_after(found.version, url, "postgres")
    return found


async def is_restored(db: Connection) -> bool:
    """Whether it is a restored dump that no process has made safe yet."""
    return await rows(db, f"SELECT {_RESTORED} FROM root_rivals") != [(False,)]


async def prepare(db: Connection, url: PostgresUrl) -> None:
    """Call it in a transaction. Other processes that do so wait until that ends."""
    await db.execute(f"SELECT pg_advisory_xact_lock({Lock.SCHEMA}, 0)")
    version, restored = await state(db, url)
    scripts = schema.migrations_after(version, url, "postgres")
    for script in scripts.values():
        await db.execute(script)
    if restored:
        await db.execute(f"{schema.AFTER_RESTORE} DELETE FROM shard_owners")
    if scripts or restored:
        await db.execute(f"UPDATE root_rivals SET version = {max([version, *scripts])}, {_MARK}")


async def keep_private(db: Connection) -> None:
    """A server may grant each new or restored table to other roles, as Supabase does to its API."""
    tables = [*(table.name for table in layouts()), *OWN_TABLES]
    for role, granted in await rows(db, _GRANTS.format(marks(tables)), *tables):
        await db.execute(f"REVOKE ALL ON {granted} FROM {role} CASCADE")
        log.warning("Revoked the access of %s to the bot's tables, which hold every hand.", role)
