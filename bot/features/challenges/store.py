"""Challenges, and who has played them."""

from bot.features.challenges.model import Challenge, Contender
from bot.store.base import Store
from bot.store.documents import Documents
from bot.store.erasure import DatedRows
from bot.store.outcomes import Pending
from bot.store.posts import Post
from bot.store.writing import Statement, Write, checked, sql
from bot.table import solo
from bot.table.model import Table

CLOSED_ROWS = DatedRows("challenges", "closes", "closed = 1")
_DEALS = Documents(Table, "challenges", "dealt", owners="guild")
_IS_OPEN = "EXISTS (SELECT 1 FROM challenges WHERE id = ? AND closed = 0)"
_CHANGED = "UPDATE challenges SET revision = revision + 1 WHERE"
_CLOSE = "UPDATE challenges SET closed = 1, closes = ?, revision = revision + 1 WHERE closed = 0"
_THEIRS = 'id IN (SELECT challenge FROM contenders WHERE "user" = ?)'
_DROP_TICKETS = sql(
    'DELETE FROM contenders WHERE "user" = 0'
    " AND (SELECT closed FROM challenges WHERE id = challenge) = 1"
)


class ChallengeStore(Store):
    async def get(self, key: str) -> Challenge | None:
        query = (
            "SELECT id, guild, channel, game, season, closes, closed, revision, post"
            " FROM challenges WHERE id = ?"
        )
        if not (row := await self._db.row(lambda *row: row, query, key)):
            return None
        query = (
            'SELECT "user", name, role, table_id, score, done FROM contenders WHERE challenge = ?'
            " ORDER BY score DESC NULLS LAST, name"
        )
        contenders = tuple(await self._db.rows(Contender, query, key))
        return Challenge._make((*row[:-1], Post.model_validate_json(row[-1]), contenders))

    async def dealt(self, key: str) -> Table | None:
        return (await _DEALS.select(self._db, "id", "id = ?", key)).get(key)

    async def active(self, since: float) -> list[str]:
        """This process's that are open, or have closed since then."""
        lately = "closed = 0 OR (closed = 1 AND closes > ?)"  # Each half uses the index.
        query = f"SELECT id FROM challenges WHERE ({lately}) AND {self._mine}"
        return await self._db.rows(str, query, since)

    async def add(self, challenge: Challenge, dealt: Table, alongside: Write) -> None:
        insert = "INSERT INTO challenges VALUES (?, ?, ?, ?, ?, ?, ?, ?, '{}', ?)"
        entries = (self.entering(challenge.id, dealt, each) for each in challenge.contenders)
        await self._db.write(
            sql(insert, *challenge[:-2], dealt.model_dump_json()), *entries, *alongside
        )

    def entering(self, key: str, dealt: Table, contender: Contender) -> Statement:
        """It fails for a second attempt, or once the challenge has closed."""
        upsert = (
            f"INSERT INTO contenders SELECT ?, ?, ?, ?, ?, ?, ?, ? WHERE {_IS_OPEN}"
            " ON CONFLICT (challenge, ticket) DO UPDATE SET table_id = excluded.table_id"
            " WHERE contenders.table_id = '' AND contenders.done = 0"
        )
        return checked(upsert, key, solo.ticket(dealt.seed, contender.user), *contender, key)

    async def finish(self, pending: Pending, key: str, score: int | None) -> None:
        update = (
            "UPDATE contenders SET score = ?, done = 1"
            f" WHERE challenge = ? AND table_id = ? AND {_IS_OPEN}"
        )
        await self._db.write(
            pending.consumed,
            sql(update, score, key, pending.outcome.table, key),
            sql(f"{_CHANGED} closed = 0 AND id = ?", key),
        )

    async def close(self, key: str, now: float) -> None:
        """Raises ConflictError if someone has begun to play since the tables were ended."""
        update = (
            f"{_CLOSE} AND id = ?"
            " AND NOT EXISTS (SELECT 1 FROM contenders JOIN tables ON tables.id = table_id"
            "  WHERE challenge = ? AND done = 0 AND status = 'open')"
        )
        await self._db.write(checked(update, now, key, key), _DROP_TICKETS)

    async def close_all(self, now: float) -> None:
        await self._db.write(sql(_CLOSE, now), _DROP_TICKETS)

    async def move_deadline(self, key: str, closes: float) -> None:
        update = "UPDATE challenges SET closes = ?, revision = revision + 1 WHERE id = ?"
        await self._db.execute(update, closes, key)

    async def mark_changed(self, key: str) -> None:
        await self._db.execute(f"{_CHANGED} id = ?", key)

    async def save_post(self, key: str, post: Post) -> None:
        update = "UPDATE challenges SET post = ? WHERE id = ?"
        await self._db.execute(update, post.model_dump_json(), key)

    async def servers_naming(self, user: int) -> list[int]:
        return await self._db.rows(int, f"SELECT guild FROM challenges WHERE {_THEIRS}", user)

    async def withdraw(self, guild: int, user: int) -> None:
        update = (
            'UPDATE contenders SET done = 1 WHERE "user" = ?'
            " AND (SELECT guild FROM challenges WHERE id = challenge) = ?"
        )
        changed = sql(f"{_CHANGED} guild = ? AND {_THEIRS}", guild, user)
        await self._db.write(sql(update, user, guild), changed)

    async def forget(self, user: int) -> None:
        """Only their ticket stays, and only while the challenge is open."""
        blank = (
            """UPDATE contenders SET "user" = 0, name = '', table_id = '', score = NULL, done = 1"""
            ' WHERE "user" = ?'
        )
        await self._db.write(sql(f"{_CHANGED} {_THEIRS}", user), sql(blank, user), _DROP_TICKETS)
