"""One connection through which a process writes: the same one that holds its shards' locks."""

import asyncio
import json
from collections.abc import Sequence
from typing import Self

import asyncpg
from asyncpg import Connection

from bot.runtime.postgres_url import PostgresUrl
from bot.store.errors import ConflictError, StoreError
from bot.store.postgres import dialect, locks
from bot.store.postgres.connecting import ANSWER_SECONDS, connect, diagnosed, from_state
from bot.store.writing import Write

LOCKED_SECONDS = 2
NO_ROW = "P0002"

# A whole commit is one call, so it takes one round trip and a frozen process holds no rows. Each
# step is [a prepared statement's name, whether it must change a row, its values].
_COMMIT_TOGETHER = """
CREATE FUNCTION pg_temp.commit_together(who text, nth bigint, writes jsonb) RETURNS text[] AS $$
DECLARE
    steps jsonb; step jsonb; arguments text; changed bigint; failures text[] := '{}';
BEGIN
    FOR steps IN SELECT jsonb_array_elements(writes) LOOP
        BEGIN
            FOR step IN SELECT jsonb_array_elements(steps) LOOP
                SELECT '(' || string_agg(quote_nullable(value), ',' ORDER BY ordinality) || ')'
                INTO arguments FROM jsonb_array_elements_text(step -> 2) WITH ORDINALITY;
                EXECUTE format('EXECUTE %I%s', step ->> 0, arguments) INTO changed;
                IF changed = 0 AND CAST(step -> 1 AS boolean) THEN RAISE no_data_found; END IF;
            END LOOP;
            failures := array_append(failures, NULL);
        EXCEPTION WHEN no_data_found OR integrity_constraint_violation OR data_exception
            OR cardinality_violation OR program_limit_exceeded OR deadlock_detected THEN
            failures := array_append(failures, SQLSTATE || SQLERRM);
        END;
    END LOOP;
    INSERT INTO receipts VALUES (who, nth, failures, now())
    ON CONFLICT (process) DO UPDATE SET serial = nth, errors = failures, at = now();
    RETURN failures;
END $$ LANGUAGE plpgsql
"""
_COMMIT = "SELECT pg_temp.commit_together($1, $2, CAST(convert_from($3, 'UTF8') AS jsonb))"


class Session:
    """Its methods raise asyncpg's own errors. Use it from one task at a time."""

    def __init__(self, db: Connection, process: str) -> None:
        self.db = db
        self._process = process
        self._names: dict[str, str] = {}  # of the prepared statements, by their text

    @classmethod
    async def connect(cls, url: PostgresUrl, process: str) -> Self:
        db = await connect(url, locks.OWNER)
        try:
            await locks.limit_silence(db)
            await db.execute(_COMMIT_TOGETHER)
        except BaseException:
            db.terminate()
            raise
        return cls(db, process)

    async def limit_waits(self) -> None:
        """For play, once any migration is over."""
        await self.db.execute(
            f"SET lock_timeout = '{LOCKED_SECONDS}s'; SET statement_timeout = '{ANSWER_SECONDS}s'"
        )

    async def ping(self) -> None:
        async with asyncio.timeout(ANSWER_SECONDS):
            await self.db.execute("SELECT")

    async def encode(self, write: Write) -> bytes | StoreError:
        """The write as `commit` takes it, or what is wrong with it."""
        try:
            steps = [
                (self._names.get(text) or await self._prepare(text), must, [*map(_text, values)])
                for text, values, must in write
            ]
            return json.dumps(steps, ensure_ascii=False).encode()
        except (asyncpg.SyntaxOrAccessError, UnicodeEncodeError) as error:
            return diagnosed(error)

    async def commit(self, serial: int, writes: Sequence[bytes]) -> list[StoreError | None]:
        together = b"[%b]" % b",".join(writes)
        return _errors(await self.db.fetchval(_COMMIT, self._process, serial, together))

    async def receipt(self, serial: int) -> list[StoreError | None] | None:
        """How an earlier session's commit came out. None if it was not committed."""
        query = "SELECT errors FROM receipts WHERE process = $1 AND serial = $2"
        failures = await self.db.fetchval(query, self._process, serial)
        return None if failures is None else _errors(failures)

    async def _prepare(self, text: str) -> str:
        name = f"write_{len(self._names)}"
        counting = f"WITH hit AS ({dialect.query(text)} RETURNING 1) SELECT count(*) FROM hit"
        await self.db.execute(f"PREPARE {name} AS {counting}")
        self._names[text] = name
        return name


def _text(value: object) -> str | None:
    """The server quotes it, and reads it as the type that its place in the statement has."""
    match value:
        case None:
            return None
        case str():
            return dialect.escaped(value)
        case bool():
            return str(int(value))
        case bytes():
            return rf"\x{value.hex()}"
    return str(value)


def _errors(failures: Sequence[str | None]) -> list[StoreError | None]:
    return [_error(failure[:5], failure[5:]) if failure else None for failure in failures]


def _error(state: str, message: str) -> StoreError:
    return ConflictError() if state == NO_ROW else from_state(state, message)
