"""The steps that run after every change to a table: filling chairs, deadlines and pings."""

from typing import NamedTuple, Self

from bot.table import deadlines, ending, seating
from bot.table.model import Person, Table


class Before(NamedTuple):
    """How a table stood before a change."""

    turn: int
    chair: int | None
    user: int | None

    @classmethod
    def of(cls, table: Table) -> Self:
        return cls(table.turn, table.to_act, table.user_to_act)


def of_action(table: Table, actor: Person | None) -> None:
    """Runs straight after the change, before the rivals move."""
    if actor:
        seating.rename(table, actor)
        deadlines.attend(table, actor.id)
    ending.count_votes(table)
    full = len(table.seats) == table.size and len(table.people) > 1
    if table.starts_when_full and full and table.parked_at is None and not table.end_vote:
        seating.start_season(table)
        table.told_full = True
        table.post_anew(*table.people)


def of_moves(table: Table, before: Before, actor: Person | None, now: float) -> None:
    """Runs after the rivals have moved."""
    # The actor is looking already. Edits notify nobody, so telling the others takes a new post.
    user = actor.id if actor else None
    if table.unsaved.finished and table.on_last_season:
        ending.end(table, user)
    elif table.unsaved.finished:
        seating.keep_chairs(table, now)
        if others := [other for other in table.present if other != user]:
            table.post_anew(*others)
    seating.seat_waiting_players(table)
    passed = {table.to_act, *(played.chair for played in table.unsaved.played)} != {before.chair}
    deadlines.adjust(table, now, moved=table.turn != before.turn, passed=passed)
    if table.user_to_act not in (None, before.user) and table.parked_at is None:
        table.post_anew(table.user_to_act)
    if user in table.newly_called:
        table.called = [other for other in table.called if other != user]
