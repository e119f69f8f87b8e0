"""Tables, their moves, their finished Seasons and their posts."""

import logging

from pydantic import ValidationError

from bot.refusal import RefusalError
from bot.store.database import Database
from bot.tables import clock
from bot.tables.table import Phase, Post, Table

log = logging.getLogger(__name__)


class TableStore:
    def __init__(self, database: Database) -> None:
        self._db = database

    async def open_in(self, channel: int) -> Table | None:
        query = "SELECT id, snapshot FROM tables WHERE channel = ? AND status = 'open'"
        return await self._load(await self._db.row(query, channel))

    async def get(self, table_id: str) -> Table | None:
        query = "SELECT id, snapshot FROM tables WHERE id = ? AND status != 'unreadable'"
        return await self._load(await self._db.row(query, table_id))

    async def season(self, table_id: str, number: int) -> Table | None:
        """The table as it stood when that Season finished."""
        query = "SELECT snapshot FROM seasons WHERE table_id = ? AND number = ?"
        row = await self._db.row(query, table_id, number)
        return _parse(table_id, row[0]) if row else None

    async def last_season(self, channel: int, number: int | None = None) -> Table | None:
        """A finished Season of the channel's newest Match that has one: by default its last."""
        row = await self._db.row(
            "SELECT id, (SELECT max(number) FROM seasons WHERE table_id = id) AS last FROM tables"
            " WHERE channel = ? AND last IS NOT NULL ORDER BY updated_at DESC, rowid DESC LIMIT 1",
            channel,
        )
        return await self.season(row[0], number or row[1]) if row else None

    async def with_work(self) -> list[str]:
        """The tables with a running clock or a post still owed."""
        query = "SELECT id FROM tables WHERE wake_at IS NOT NULL OR shown < revision"
        return [table_id for (table_id,) in await self._db.rows(query)]

    async def save(self, table: Table, now: float) -> None:
        """The snapshot, its new moves and a Season that they finish, in one transaction."""
        snapshot = table.model_dump_json()
        status = "ended" if table.ended else "open"
        users = {seat.user for seat in (*table.seats, *table.waiting) if seat.user}
        async with self._db.transaction() as db:
            await db.execute(
                "INSERT INTO tables"
                " (id, guild, channel, status, revision, wake_at, updated_at, snapshot)"
                " VALUES (:id, :guild, :channel, :status, :revision, :wake_at, :now, :snapshot)"
                " ON CONFLICT (id) DO UPDATE SET status = :status, revision = :revision,"
                " wake_at = :wake_at, updated_at = :now, snapshot = :snapshot",
                {
                    "id": table.id,
                    "guild": table.guild,
                    "channel": table.channel,
                    "status": status,
                    "revision": table.revision,
                    "wake_at": clock.wake_at(table),
                    "now": now,
                    "snapshot": snapshot,
                },
            )
            await db.executemany(
                "INSERT OR IGNORE INTO sitters VALUES (?, ?)", [(user, table.id) for user in users]
            )
            await db.executemany(
                "INSERT INTO moves (table_id, season, turn, chair, mover, move)"
                " VALUES (?, ?, ?, ?, ?, ?)",
                [(table.id, *played) for played in table.played],
            )
            if table.played and table.phase is Phase.BETWEEN:
                await db.execute(
                    "INSERT INTO seasons VALUES (?, ?, ?)", (table.id, table.season, snapshot)
                )

    async def post(self, table_id: str) -> Post:
        row = await self._db.row("SELECT post FROM tables WHERE id = ?", table_id)
        try:
            return Post.model_validate_json(row[0]) if row else Post()
        except ValidationError:
            return Post()  # A post is only a picture of the table: it can be made again.

    async def save_post(self, table_id: str, post: Post) -> None:
        shown = 0 if post.retiring else post.revision
        await self._db.write(
            "UPDATE tables SET post = ?, shown = ? WHERE id = ?",
            post.model_dump_json(),
            shown,
            table_id,
        )

    async def _load(self, row: tuple[str, str] | None) -> Table | None:
        if row is None:
            return None
        table_id, snapshot = row
        if table := _parse(table_id, snapshot):
            return table
        await self._db.write(
            "UPDATE tables SET status = 'unreadable', wake_at = NULL, shown = revision"
            " WHERE id = ?",
            table_id,
        )
        raise RefusalError(
            "I can't read this channel's saved Match, so I have set it aside for the bot's host to"
            " look at. `/sow` starts a new one."
        )


def _parse(table_id: str, snapshot: str) -> Table | None:
    try:
        return Table.model_validate_json(snapshot)
    except ValidationError as error:
        # The error's own text would quote the snapshot, hands and all.
        first = error.errors(include_input=False)[0]
        where = ".".join(map(str, first["loc"])) or "snapshot"
        log.error("Table %s is unreadable and is set aside: %s: %s", table_id, where, first["msg"])
        return None
