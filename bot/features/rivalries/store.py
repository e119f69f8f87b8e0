"""How two people have finished against each other on a server, over all games."""

from collections.abc import Collection, Iterator
from itertools import permutations
from typing import NamedTuple

from bot.store.base import Store
from bot.store.writing import Statement, marks, sql
from bot.table.outcome import Outcome

_ADD = (
    'INSERT INTO rivalries VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT ("user", guild, other) DO UPDATE'
    " SET ahead = rivalries.ahead + excluded.ahead, behind = rivalries.behind + excluded.behind,"
    " level = rivalries.level + excluded.level"
)


class Rivalry(NamedTuple):
    """From the side of `user`. Each pair has a row from either side."""

    user: int
    other: int
    ahead: int
    behind: int
    level: int


def counting(outcome: Outcome) -> Iterator[Statement]:
    """A guest's Season does not count, nor one that a stand-in mostly played."""
    assert outcome.results
    people = [entry for entry in outcome.entries.values() if entry.played and not entry.guest]
    for one, other in permutations(people, 2):
        lead = outcome.results[other.chair].place - outcome.results[one.chair].place
        yield sql(
            _ADD, one.user, outcome.guild, other.user, *map(int, (lead > 0, lead < 0, not lead))
        )


class RivalryStore(Store):
    async def among(self, guild: int, users: Collection[int]) -> list[Rivalry]:
        """Those who have met most often come first."""
        query = (
            'SELECT "user", other, ahead, behind, level FROM rivalries'
            f' WHERE "user" IN ({marks(users)}) AND guild = ? AND other IN ({marks(users)})'
            ' ORDER BY ahead + behind + level DESC, "user", other'
        )
        return await self._db.rows(Rivalry, query, *users, guild, *users)
