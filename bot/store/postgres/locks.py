"""Who owns which shards, by PostgreSQL's advisory locks. A session's locks end with it."""

from collections.abc import Collection
from enum import IntEnum, auto

from bot.store.errors import DatabaseOpenError
from bot.store.postgres.connecting import Connection, rows
from bot.store.schema import APPLICATION_ID

# A session that holds locks and is silent for this long is ended.
SILENCE_SECONDS = 15.0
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
    await end_silent(db)
    async with db.transaction():
        await db.execute(f"SELECT pg_advisory_xact_lock({Lock.DOOR}, 0)")
        held = await rows(db, f"SELECT classid, objid {_OTHERS}")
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
    held = await rows(db, f"SELECT classid, objid {_OTHERS} ORDER BY objid")
    counts = (count for kind, count in held if kind == Lock.COUNT)
    return [shard for kind, shard in held if kind == Lock.SHARD], next(counts, None)


async def end_silent(db: Connection) -> None:
    """End the other processes' silent sessions. A transfer may be silent for as long as it likes.

    The server's own timeouts do not run during a pipeline, nor after one until the next query.
    """
    await db.execute(
        "SELECT pg_terminate_backend(pid) FROM pg_stat_activity"
        " WHERE usename = current_user AND wait_event = 'ClientRead'"
        f" AND state_change < now() - interval '{SILENCE_SECONDS} seconds'"
        f" AND pid IN (SELECT pid {_OTHERS} GROUP BY pid"
        f"  HAVING NOT bool_or(classid = {Lock.COUNT} AND objid = {TRANSFER}))"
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
