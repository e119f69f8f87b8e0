"""Who owns which shards, by PostgreSQL's advisory locks. A session's locks end with it."""

from collections.abc import Collection
from enum import IntEnum, auto

from asyncpg import Connection

from bot.store.errors import DatabaseOpenError
from bot.store.schema import APPLICATION_ID

# The server ends a session that holds locks and is silent for this long.
SILENCE_SECONDS = 15.0
STALLED_SECONDS = SILENCE_SECONDS + 2
OWNER = "owner"  # the purpose of such a session
TRANSFER = 0  # stands in for the count of shards, so that no bot agrees with a transfer


class Lock(IntEnum):
    """The first half of a lock's key."""

    DOOR = APPLICATION_ID  # held while looking at the other locks and taking some
    SCHEMA = auto()  # held while migrating
    COUNT = auto()  # with the count of shards, shared by every owner and standby
    SHARD = auto()  # with a shard's number


_OTHERS = (
    "FROM pg_locks WHERE locktype = 'advisory' AND granted AND pid != pg_backend_pid()"
    " AND database = (SELECT oid FROM pg_database WHERE datname = current_database())"
    f" AND classid BETWEEN {min(Lock)} AND {max(Lock)}"
)


async def limit_silence(db: Connection) -> None:
    limit = round(SILENCE_SECONDS * 1000)
    await db.execute(
        f"SET idle_session_timeout = {limit}; SET idle_in_transaction_session_timeout = {limit}"
    )


async def take(db: Connection, shards: Collection[int], count: int) -> bool:
    """Take all the shards or none. Raises DatabaseOpenError if others use another count."""
    await _end_stalled(db)
    async with db.transaction():
        await db.execute(f"SELECT pg_advisory_xact_lock({Lock.DOOR}, 0)")
        held = {tuple(lock) for lock in await db.fetch(f"SELECT classid, objid {_OTHERS}")}
        for kind, theirs in held:
            if kind == Lock.COUNT and (theirs != count or count == TRANSFER):
                raise DatabaseOpenError(disagreement(count, theirs))
        free = not any((Lock.SHARD, shard) in held for shard in shards)
        calls = [f"SELECT pg_advisory_lock_shared({Lock.COUNT}, {count})"]
        calls += [f"SELECT pg_advisory_lock({Lock.SHARD}, {shard})" for shard in shards if free]
        await db.execute("; ".join(calls))
    return free


async def owned(db: Connection) -> tuple[list[int], int | None]:
    """The shards that have an owner now, and out of how many."""
    held = await db.fetch(f"SELECT classid, objid {_OTHERS} ORDER BY objid")
    counts = (count for kind, count in held if kind == Lock.COUNT)
    return [shard for kind, shard in held if kind == Lock.SHARD], next(counts, None)


async def _end_stalled(db: Connection) -> None:
    """The server's own timeouts miss a process that froze halfway through sending a query."""
    await db.execute(
        "SELECT pg_terminate_backend(pid) FROM pg_stat_activity"
        f" WHERE application_name = 'root-rivals {OWNER}' AND wait_event = 'ClientRead'"
        f" AND state_change < now() - interval '{STALLED_SECONDS} seconds'"
        f" AND usename = current_user AND pid IN (SELECT pid {_OTHERS})"
    )


def disagreement(ours: int, theirs: int) -> str:
    if theirs == TRANSFER:
        return "root-rivals transfer is using this database. Wait until it has finished."
    if ours == TRANSFER:
        return "Root Rivals is running on this database. Stop all its processes, standbys too."
    return (
        f"This process counts the shards as {ours}, and others on this database as {theirs}."
        " ROOT_RIVALS_SHARDS must end in the same number for all, and unset counts as 1."
        " To change that number, stop them all first."
    )
