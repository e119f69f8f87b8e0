"""Noticing when the post of a table in play is deleted, or scrolled out of sight by chat."""

from dataclasses import dataclass

from bot.store.posts import Post
from bot.table.model import Table, Venue

OUT_OF_SIGHT = 4  # messages below the post
# In one Turn. Beyond that, something is deleting every post and would go on doing so.
MOST_COMEBACKS = 3


@dataclass(slots=True)
class _Watched:
    table: str
    message: int | None
    turn: int
    messages_below: int = 0
    comebacks: int = 0


class PostWatch:
    def __init__(self) -> None:
        self._by_channel: dict[int, _Watched] = {}

    def begin(self, table_id: str, venue: Venue, post: Post) -> None:
        self._by_channel[venue.channel] = _Watched(table_id, post.message, post.turn)

    def follow(self, table: Table, post: Post) -> None:
        """Watch this post for as long as its table's clock is running."""
        watched = self._of(table)
        if table.due is None:
            if watched:
                del self._by_channel[table.venue.channel]
        elif watched is None:
            self.begin(table.id, table.venue, post)
        else:
            if watched.message != post.message:
                watched.message, watched.messages_below = post.message, 0
            if watched.turn != post.turn:
                watched.turn, watched.comebacks = post.turn, 0

    def is_buried(self, table: Table) -> bool:
        watched = self._of(table)
        return watched is not None and watched.messages_below >= OUT_OF_SIGHT

    def message_came(self, channel: int) -> None:
        if watched := self._by_channel.get(channel):
            watched.messages_below += 1

    def messages_went(self, channel: int, messages: set[int]) -> str | None:
        """The id of the table to post again, if its post was among those deleted."""
        watched = self._by_channel.get(channel)
        if not watched or watched.message not in messages or watched.comebacks >= MOST_COMEBACKS:
            return None
        watched.comebacks += 1
        return watched.table

    def _of(self, table: Table) -> _Watched | None:
        watched = self._by_channel.get(table.venue.channel)
        return watched if watched and watched.table == table.id else None
