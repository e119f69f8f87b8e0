"""Which message shows each table, and how up to date it is."""

from typing import NamedTuple

from pydantic import BaseModel, ValidationError

from bot.store.base import Store
from bot.table.model import Venue


class Post(BaseModel, frozen=True):
    """A table's public message. `revision`, `call`, `turn` and `season` are those it shows."""

    message: int | None = None
    serial: int = 0  # how many messages the table has had
    revision: int = 0
    call: int = 0
    turn: int = 0
    season: int = 0
    # Earlier messages that are still to be removed, each with the Season that it showed.
    retiring: dict[int, int] = {}

    def is_behind(self, revision: int) -> bool:
        return self.revision < revision or bool(self.retiring)


class ActivePost(NamedTuple):
    table: str
    venue: Venue
    post: Post
    in_play: bool  # its table's clock is running
    behind: bool  # it needs updating


class PostStore(Store):
    async def get(self, table_id: str) -> Post:
        query = "SELECT post FROM tables WHERE id = ?"
        return await self._db.row(_post, query, table_id) or Post()

    async def save(self, table_id: str, post: Post) -> None:
        shown = 0 if post.retiring else post.revision
        statement = "UPDATE tables SET post = ?, shown = ? WHERE id = ?"
        await self._db.execute(statement, post.model_dump_json(), shown, table_id)

    async def claim_reminder(self, table_id: str, turn: int) -> bool:
        """True only the first time for this turn number."""
        statement = "UPDATE tables SET reminded = ? WHERE id = ? AND reminded < ?"
        return await self._db.claim(statement, turn, table_id, turn)

    async def active(self) -> list[ActivePost]:
        return await self._db.rows(
            _active,
            "SELECT id, guild, channel, post, wake_at IS NOT NULL, shown < revision"
            " FROM tables WHERE (wake_at IS NOT NULL OR shown < revision) AND +owner IS NULL"
            f" AND {self._mine}",
        )


def _active(table: str, guild: int, channel: int, post: str, *flags: int) -> ActivePost:
    return ActivePost(table, Venue(guild=guild, channel=channel), _post(post), *map(bool, flags))


def _post(text: str) -> Post:
    try:
        return Post.model_validate_json(text)
    except ValidationError:
        return Post()  # Nothing is lost, since the table can be posted again.
