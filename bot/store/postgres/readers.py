"""The connections that answer queries."""

import asyncio
from collections.abc import Sequence

from asyncpg import Connection, Record

from bot.runtime.postgres_url import PostgresUrl
from bot.store.postgres import dialect
from bot.store.postgres.connecting import ANSWER_SECONDS, FAILURES, connect, diagnosed

MOST_READERS = 8


class Readers:
    """Not asyncpg's pool, which starts a task for each query and waits on a dead connection."""

    def __init__(self, url: PostgresUrl) -> None:
        self._url = url
        self._room = asyncio.Semaphore(MOST_READERS)
        self._idle: list[Connection] = []

    async def fetch(self, query: str, values: Sequence[object]) -> list[Record]:
        async with self._room:
            db = None
            try:
                db = await self._take()
                rows: list[Record] = await db.fetch(
                    dialect.query(query), *values, timeout=ANSWER_SECONDS
                )
            except BaseException as error:
                if db:
                    db.terminate()
                if isinstance(error, FAILURES):
                    raise diagnosed(error) from None
                raise
            self._idle.append(db)
            return rows

    def close(self) -> None:
        """Later queries connect anew."""
        while self._idle:
            self._idle.pop().terminate()

    async def _take(self) -> Connection:
        while self._idle:
            if not (db := self._idle.pop()).is_closed():
                return db
        return await connect(self._url, "reader")
