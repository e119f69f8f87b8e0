"""Deciding how to bring a table's post up to date, one call to Discord at a time. No I/O."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from bot.store.posts import Post
from bot.table.model import Table


class PostStep(Enum):
    NOTHING = auto()
    LOOK = auto()  # for a message that was sent and never recorded
    EDIT = auto()
    SEND = auto()
    SKIP = auto()  # record the post as up to date, and leave the channel alone


class Situation(NamedTuple):
    """What is known besides the table and the record of its post."""

    unsure: bool = False  # an earlier send may have succeeded without being recorded
    buried: bool = False  # talk has pushed the post out of sight
    archived: bool = False  # its thread is archived, where only a new message is accepted
    missing: bool = False  # an edit has just found the message gone
    repost: bool = False  # the server wants a new post after every move


class Sent(NamedTuple):
    """A message of the table's, and the revision that it shows."""

    message: int
    revision: int


def next_step(table: Table, post: Post, situation: Situation) -> PostStep:
    if post.revision >= table.revision:
        return PostStep.NOTHING
    if situation.unsure:
        return PostStep.LOOK
    uneditable = situation.archived or situation.missing
    if uneditable and table.parked_at is not None:
        return PostStep.SKIP  # Parking is too little news to wake a thread, or replace a post, for.
    asked = (post.call, post.season) != (table.call, table.season)
    moved = situation.repost and post.turn != table.turn
    if post.message is None or uneditable or asked or moved or situation.buried:
        return PostStep.SEND
    return PostStep.EDIT


def after_skip(table: Table, post: Post) -> Post:
    return post.model_copy(update={"revision": table.revision})


def after_edit(table: Table, post: Post) -> Post:
    shows = {"call": table.call, "turn": table.turn, "season": table.season}
    return post.model_copy(update={**shows, "revision": table.revision})


def after_look(table: Table, post: Post, found: Sequence[Sent]) -> Post:
    """Record each message that was found, oldest first, so that all but the newest are retired."""
    for sent in sorted(found):
        post = after_send(table, post, sent)
    return post


def after_send(table: Table, post: Post, sent: Sent, *, verify: bool = False) -> Post:
    """Make `sent` the table's post, and retire the one before it.

    Discord answers a repeated nonce with the earlier message, even if that has been deleted. So
    `sent` may show an older state, and with `verify` it stays behind until an edit has reached it.
    """
    retiring = {**post.retiring, post.message: post.season} if post.message else post.retiring
    replaced = post.model_copy(
        update={"message": sent.message, "serial": post.serial + 1, "retiring": retiring}
    )
    if sent.revision != table.revision:
        # No Season has the number 0, so this message is replaced in turn, and then deleted.
        # It may even be ahead of the table, if the database has been restored from a backup.
        behind = min(sent.revision, table.revision - 1)
        return replaced.model_copy(update={"revision": behind, "season": 0})
    current = after_edit(table, replaced)
    return current.model_copy(update={"revision": post.revision}) if verify else current


def keepsake_season(table: Table, post: Post, message: int) -> int | None:
    """The Season whose result a retiring message is to keep showing, or None to delete it."""
    season = post.retiring[message]
    last = max(other for other, shown in post.retiring.items() if shown == season)
    return season if season and message == last and (table.ended or season < table.season) else None


def after_retiring(post: Post, message: int) -> Post:
    rest = {other: season for other, season in post.retiring.items() if other != message}
    return post.model_copy(update={"retiring": rest})
