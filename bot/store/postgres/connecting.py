"""Connecting to PostgreSQL, and what its failures mean for the host."""

from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager

import asyncpg
from asyncpg import Connection

from bot.runtime.postgres_url import PostgresUrl
from bot.store.errors import DamagedDatabaseError, DatabaseOpenError, StoreError
from bot.store.postgres import dialect

OLDEST = 14  # for idle_session_timeout
CONNECT_SECONDS = 5
ANSWER_SECONDS = 20
RETRY_SECONDS = 0.5

# All that asyncpg raises. OSError includes TimeoutError.
FAILURES = (asyncpg.PostgresError, asyncpg.InterfaceError, asyncpg.InternalClientError, OSError)

NO_CONNECTION = "the connection to PostgreSQL is lost. Check that the server is running."
_REMEDIES = {  # by the start of the SQLSTATE
    "08": NO_CONNECTION,
    "22": "a value does not fit its column.",  # PostgreSQL's own message quotes the value.
    "25006": "it is read-only. Use the primary server.",
    "28": "the server refused this user or password.",
    "3D000": "the server has no such database. Make it with createdb, owned by this user.",
    "42501": "this user lacks a privilege. Make it the owner of the database.",
    "53100": "the server's disk is full. Make room on it.",
    "53300": "the server has too many connections. Raise its max_connections.",
    "55P03": "another program has locked it. Close that program.",
    "57P": NO_CONNECTION,
}


async def connect(url: PostgresUrl, purpose: str) -> Connection:
    """The purpose names the connection in pg_stat_activity."""
    settings = {
        "application_name": f"root-rivals {purpose}",
        "tcp_keepalives_idle": "60",  # or a firewall may silently forget an idle connection
        "jit": "off",
    }
    try:
        db = await asyncpg.connect(url.secret, timeout=CONNECT_SECONDS, server_settings=settings)
    except OSError:  # A refused certificate is a ValueError too.
        raise
    except (ValueError, OverflowError) as error:
        raise DatabaseOpenError(f"The address {url} cannot be used: {error}") from None
    if db.get_server_version().major < OLDEST or db.get_settings().server_encoding != "UTF8":
        db.terminate()
        raise DatabaseOpenError(f"{url} must be on PostgreSQL {OLDEST} or later, and in UTF8.")
    await db.set_type_codec(
        "text",
        schema="pg_catalog",
        format="binary",
        encoder=lambda text: dialect.escaped(text).encode(),
        decoder=lambda stored: dialect.unescaped(stored.decode()),
    )
    return db


@asynccontextmanager
async def connected(url: PostgresUrl, purpose: str) -> AsyncIterator[Connection]:
    db = await connect(url, purpose)
    try:
        yield db
    finally:
        db.terminate()


@contextmanager
def explained(url: PostgresUrl) -> Iterator[None]:
    """Turn whatever stops the database from being used into DatabaseOpenError."""
    try:
        yield
    except FAILURES as error:
        raise DatabaseOpenError(f"Cannot use the database {url}: {diagnosed(error)}") from None


def diagnosed(error: Exception) -> StoreError:
    if isinstance(error, OSError):
        cause = error.strerror or str(error) or "no answer"
        return StoreError(
            f"PostgreSQL cannot be reached ({cause}). Check that it is running there."
        )
    if isinstance(error, asyncpg.PostgresError):
        return from_state(error.sqlstate, error.args[0])  # Its detail would quote the row.
    if isinstance(error, ValueError):
        return from_state("22", "")
    return StoreError(NO_CONNECTION)


def from_state(state: str, message: str) -> StoreError:
    if state in ("XX001", "XX002"):
        return DamagedDatabaseError("it is damaged. Restore a backup: see docs/hosting.md.")
    remedies = (remedy for start, remedy in _REMEDIES.items() if state.startswith(start))
    return StoreError(next(remedies, message))
