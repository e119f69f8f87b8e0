"""Connecting to PostgreSQL, and what its failures mean for the host."""

import asyncio
import logging
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager
from functools import lru_cache
from typing import Any, TypeAlias

import psycopg
from psycopg import AsyncConnection
from psycopg.conninfo import conninfo_to_dict
from psycopg.rows import TupleRow
from psycopg_pool import AsyncConnectionPool

from bot.runtime.postgres_url import PostgresUrl
from bot.store.errors import DamagedDatabaseError, DatabaseOpenError, StoreError
from bot.store.postgres.values import ADAPTERS

Connection: TypeAlias = AsyncConnection[TupleRow]

OLDEST = 14  # for idle_session_timeout
CONNECT_SECONDS = 5
ANSWER_SECONDS = 20
RETRY_SECONDS = 0.5
MOST_READERS = 8

FAILURES = (psycopg.Error, OSError)  # OSError includes TimeoutError.

NO_CONNECTION = "the connection to PostgreSQL is lost. Check that the server is running."
_REMEDIES = {  # by the start of the SQLSTATE
    "08": NO_CONNECTION,
    "22": "a value does not fit its column.",  # PostgreSQL's own message quotes the value.
    "25006": "it is read-only. Use the primary server.",
    "42501": "this user lacks a privilege. Make it the owner of the database.",
    "53100": "the server's disk is full. Make room on it.",
    "55P03": "another program has locked it. Close that program.",
    "57P": NO_CONNECTION,
}
_REFUSALS = {  # by libpq's words, since a failure to connect has no SQLSTATE
    "authentication failed": "Check the user or password.",
    "FATAL:  database": "Make the database with createdb, owned by this user.",
    "too many": "Raise the server's max_connections.",
}

# When a statement in a pipeline fails, psycopg also warns that the later ones were skipped.
logging.getLogger("psycopg").setLevel(logging.ERROR)


async def connect(url: PostgresUrl, purpose: str) -> Connection:
    """A session that can hold locks. The purpose names it in pg_stat_activity."""
    options = _options(url, purpose)
    db = await AsyncConnection.connect(**options)
    try:
        async with await AsyncConnection.connect(**options) as other:
            await _require_own_session(db, other, url)
        encoding = db.info.parameter_status("server_encoding")
        if db.info.server_version // 10_000 < OLDEST or encoding != "UTF8":
            raise DatabaseOpenError(f"{url} must be on PostgreSQL {OLDEST} or later, and in UTF8.")
        await _configure(db)
    except BaseException:
        await db.close()
        raise
    return db


@asynccontextmanager
async def connected(url: PostgresUrl, purpose: str) -> AsyncIterator[Connection]:
    """Unlike psycopg's own block, it commits nothing at its end. Failures are `explained`."""
    with explained(url):
        db = await asyncio.wait_for(connect(url, purpose), ANSWER_SECONDS)
        try:
            yield db
        finally:
            await db.close()


def readers(url: PostgresUrl) -> AsyncConnectionPool[Connection]:
    return AsyncConnectionPool(
        kwargs=_options(url, "reader"),
        configure=_configure,
        min_size=1,
        max_size=MOST_READERS,
        timeout=CONNECT_SECONDS * 2,
        reconnect_timeout=RETRY_SECONDS,  # The next query asks again, with no longer pause.
        name="readers",
        open=False,
    )


async def rows(db: Connection, query: str, *values: object) -> Sequence[TupleRow]:
    return await (await db.execute(with_placeholders(query), values)).fetchall()


@lru_cache(maxsize=1024)
def with_placeholders(query: str) -> str:
    """The query with psycopg's `%s` for each `?` that is outside quotes."""
    parts = query.replace("%", "%%").split("'")
    parts[::2] = [part.replace("?", "%s") for part in parts[::2]]
    return "'".join(parts)


@contextmanager
def explained(url: PostgresUrl) -> Iterator[None]:
    """Turn whatever stops the database from being used into DatabaseOpenError."""
    try:
        yield
    except FAILURES as error:
        raise DatabaseOpenError(f"Cannot use the database {url}: {diagnosed(error)}") from None


def diagnosed(error: Exception) -> StoreError:
    if isinstance(error, psycopg.Error) and (state := error.sqlstate):
        if state in ("XX001", "XX002"):
            return DamagedDatabaseError("it is damaged. Restore a backup: see docs/hosting.md.")
        remedies = (remedy for start, remedy in _REMEDIES.items() if state.startswith(start))
        return StoreError(next(remedies, error.diag.message_primary))  # Its detail quotes the row.
    if isinstance(error, UnicodeError):
        return StoreError(_REMEDIES["22"])
    if isinstance(error, psycopg.ProgrammingError):
        return StoreError(error)
    cause = str(error).partition("\n")[0] or "no answer"
    remedies = (remedy for words, remedy in _REFUSALS.items() if words in cause)
    remedy = next(remedies, "Check the address, and that the server is running.")
    return StoreError(f"PostgreSQL cannot be reached ({cause}). {remedy}")


def _options(url: PostgresUrl, purpose: str) -> dict[str, Any]:
    known = {option.keyword.decode() for option in psycopg.pq.Conninfo.get_defaults()} | {"ssl"}
    if unknown := [name for name in url.option_names if name not in known]:
        raise DatabaseOpenError(
            f"Remove {' and '.join(unknown)} from the options after the ? in the address {url}."
            " PostgreSQL has no such option."
        )
    try:
        given = conninfo_to_dict(url.secret)
    except (psycopg.ProgrammingError, UnicodeError):  # Its message may quote the password.
        raise DatabaseOpenError(
            f"The address {url} cannot be read. Write a % in it as %25, and a = in an option's"
            " value as %3D."
        ) from None
    return {
        "connect_timeout": CONNECT_SECONDS,
        "keepalives_idle": 60,  # or a firewall may silently forget an idle connection
        **given,
        "application_name": f"root-rivals {purpose}",
        "client_encoding": "UTF8",
        "autocommit": True,
        "context": ADAPTERS,
    }


async def _configure(db: Connection) -> None:
    await db.execute("SET jit = off")  # PgBouncer would refuse it as an option of the connection.


async def _require_own_session(db: Connection, other: Connection, url: PostgresUrl) -> None:
    """Behind a transaction pooler, a connection changes its server process or shares it."""
    ours, theirs = set[object](), set[object]()
    for connection, processes in ((db, ours), (db, ours), (other, theirs)) * 2:
        processes.update(await rows(connection, "SELECT pg_backend_pid()"))
    if len(ours) > 1 or len(theirs) > 1 or ours == theirs:
        raise DatabaseOpenError(
            f"{url} is a pooler in transaction mode, such as PgBouncer, which cannot keep the"
            " bot's locks. Use the direct address, or the pooler's session mode. On Supabase that"
            " is port 5432, and on Neon the host without -pooler."
        )
