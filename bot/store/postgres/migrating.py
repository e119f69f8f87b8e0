"""Bringing a PostgreSQL database up to date, and noticing that it is a restored dump."""

from typing import NamedTuple

from asyncpg import Connection

from bot.runtime.postgres_url import PostgresUrl
from bot.store import schema
from bot.store.postgres import dialect
from bot.store.postgres.locks import Lock

# What an SQLite file keeps in its header, or has no need of.
_BOOKKEEPING = """
CREATE TABLE root_rivals (version int NOT NULL, birthmark text);
INSERT INTO root_rivals VALUES (0, NULL);
-- The process that last owned each shard.
CREATE TABLE shard_owners (shard int PRIMARY KEY, shards int NOT NULL, process text NOT NULL);
-- How each process's last commit came out, in case the answer is lost.
CREATE TABLE receipts (
    process text PRIMARY KEY,
    serial bigint NOT NULL,
    errors text[] NOT NULL,
    at timestamptz NOT NULL
);
"""
# Restoring a dump writes the row anew, in another transaction and another table.
_MARK = "birthmark = concat(CAST(pg_current_xact_id() AS xid), ' ', tableoid)"
_RESTORED = "birthmark IS DISTINCT FROM concat(xmin, ' ', tableoid)"


class State(NamedTuple):
    version: int  # 0 if it is empty
    restored: bool


async def state(db: Connection, url: PostgresUrl) -> State:
    """Raises DatabaseOpenError unless this program could run on the database."""
    tables = await db.fetch("SELECT tablename FROM pg_tables WHERE schemaname = current_schema()")
    if not tables:
        return State(0, restored=False)
    if "root_rivals" not in (name for (name,) in tables):
        raise schema.foreign(url)
    if not (row := await db.fetchrow(f"SELECT version, {_RESTORED} FROM root_rivals")):
        raise schema.foreign(url)
    found = State(*row)
    schema.migrations_after(found.version, url)
    return found


async def is_restored(db: Connection) -> bool:
    """Whether it is a restored dump that no process has made safe yet."""
    return await db.fetchval(f"SELECT {_RESTORED} FROM root_rivals") is not False


async def prepare(db: Connection, url: PostgresUrl) -> None:
    """Call it in a transaction. Other processes that do so wait until that ends."""
    await db.execute(f"SELECT pg_advisory_xact_lock({Lock.SCHEMA}, 0)")
    version, restored = await state(db, url)
    scripts = schema.migrations_after(version, url)
    if not version:
        await db.execute(_BOOKKEEPING)
    for number, script in scripts.items():
        await db.execute(dialect.migration(number, script))
    if restored:
        await db.execute(f"{dialect.query(schema.AFTER_RESTORE)} DELETE FROM shard_owners")
    if scripts or restored:
        await db.execute(f"UPDATE root_rivals SET version = {max([version, *scripts])}, {_MARK}")
