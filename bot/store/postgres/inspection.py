"""Examining a PostgreSQL database from outside, without disturbing the bots that are using it."""

import asyncio
from typing import NamedTuple

from bot.runtime.postgres_url import PostgresUrl
from bot.store import schema
from bot.store.errors import DatabaseOpenError
from bot.store.postgres import locks, migrating
from bot.store.postgres.connecting import ANSWER_SECONDS, connected, rows

_SERVER = (
    "SELECT split_part(current_setting('server_version'), ' ', 1),"
    " 'off' NOT IN (current_setting('fsync'), current_setting('synchronous_commit')),"
    " current_setting('transaction_read_only') = 'on',"
    " has_schema_privilege(current_schema(), 'CREATE')"
)


class Findings(NamedTuple):
    release: str  # PostgreSQL's own
    durable: bool  # a commit waits for the disk
    contents: schema.Summary | None  # None if it is empty
    owned: list[int]  # the shards that a process owns now
    shard_count: int | None  # as the running processes have it


async def examine(url: PostgresUrl) -> Findings:
    """Raises DatabaseOpenError unless this program could run on the database."""
    async with connected(url, "doctor") as db, asyncio.timeout(ANSWER_SECONDS):
        [(release, durable, read_only, allowed)] = await rows(db, _SERVER)
        if read_only:
            raise DatabaseOpenError(f"{url} is read-only. Use the primary server.")
        if not allowed:
            raise DatabaseOpenError(f"this user cannot make tables in {url}. Make it the owner.")
        version, restored = await migrating.state(db, url)
        contents = None
        if version:
            contents = schema.Summary(
                bool(schema.migrations_after(version, url, "postgres")),
                restored,
                dict(await rows(db, schema.STATUSES)),
                dict(await rows(db, schema.FINGERPRINTS)),
            )
        return Findings(release, durable, contents, *await locks.owned(db))
