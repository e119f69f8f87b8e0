"""Deciding how to bring a post up to date, one call to Discord at a time. No I/O."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple, Self

from bot.chat.delivery import Sent
from bot.store.posts import Post
from bot.table.model import Table


class PostStep(Enum):
    NOTHING = auto()
    LOOK = auto()  # for a message that was sent and never recorded
    EDIT = auto()
    SEND = auto()
    SKIP = auto()  # record the post as up to date, and leave the channel alone


class Situation(NamedTuple):
    """What is known besides the state to show and the record of its post."""

    unsure: bool = False  # an earlier send may have succeeded without being recorded
    wary: bool = False  # the same, but it matters only if a new message is needed
    buried: bool = False  # talk has pushed the post out of sight
    archived: bool = False  # its thread is archived, where only a new message is accepted
    missing: bool = False  # an edit has just found the message gone
    repost: bool = False  # the server wants a new post after every move


class PostState(NamedTuple):
    """What a post should show. Only a table has more than a revision and a call."""

    revision: int
    call: int  # rises when it needs a new message instead of an edit
    turn: int = 0
    season: int = 0
    ended: bool = False
    parked: bool = False

    @classmethod
    def of(cls, table: Table) -> Self:
        parked = table.parked_at is not None
        return cls(table.revision, table.call, table.turn, table.season, table.ended, parked)


def next_step(state: PostState, post: Post, situation: Situation) -> PostStep:
    if post.revision >= state.revision:
        return PostStep.NOTHING
    if situation.unsure:
        return PostStep.LOOK
    uneditable = situation.archived or situation.missing
    if uneditable and state.parked:
        return PostStep.SKIP  # Parking is too little news to wake a thread, or replace a post, for.
    asked = (post.call, post.season) != (state.call, state.season)
    moved = situation.repost and post.turn != state.turn
    if post.message is None or uneditable or asked or moved or situation.buried:
        return PostStep.LOOK if situation.wary else PostStep.SEND
    return PostStep.EDIT


def after_skip(state: PostState, post: Post) -> Post:
    return post.model_copy(update={"revision": state.revision})


def after_edit(state: PostState, post: Post) -> Post:
    shows = {"call": state.call, "turn": state.turn, "season": state.season}
    return post.model_copy(update={**shows, "revision": state.revision})


def after_look(state: PostState, post: Post, found: Sequence[Sent]) -> Post:
    """Record each message that was found, oldest first, so that all but the newest are retired."""
    for sent in sorted(found):
        post = after_send(state, post, sent)
    return post


def after_deleted(post: Post) -> Post:
    """An unrecorded message with this nonce has been deleted, so the next one needs another."""
    return post.model_copy(update={"serial": post.serial + 1})


def after_send(state: PostState, post: Post, sent: Sent) -> Post:
    """Make `sent` the post, and retire the one before it.

    Discord answers a repeated nonce with the earlier message, so `sent` may show an older state.
    """
    retiring = {**post.retiring, post.message: post.season} if post.message else post.retiring
    replaced = post.model_copy(
        update={"message": sent.message, "serial": post.serial + 1, "retiring": retiring}
    )
    if sent.revision != state.revision:
        # No Season has the number 0, so this message is replaced in turn, and then deleted.
        # It may even be ahead of the table, if the database has been restored from a backup.
        behind = min(sent.revision, state.revision - 1)
        return replaced.model_copy(update={"revision": behind, "season": 0})
    return after_edit(state, replaced)


def keepsake_season(state: PostState, post: Post, message: int) -> int | None:
    """The Season whose result a retiring message is to keep showing, or None to delete it."""
    season = post.retiring[message]
    last = max(other for other, shown in post.retiring.items() if shown == season)
    return season if season and message == last and (state.ended or season < state.season) else None


def after_retiring(post: Post, message: int) -> Post:
    rest = {other: season for other, season in post.retiring.items() if other != message}
    return post.model_copy(update={"retiring": rest})
