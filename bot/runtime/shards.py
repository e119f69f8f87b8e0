"""Which servers belong to this process."""

import re
from dataclasses import dataclass
from typing import Self

MOST_SHARDS = 4096
NO_SERVER = 0  # stands for DMs, which Discord sends to shard 0

_SETTING = re.compile(r"([0-9]{1,9})(?:\s*[-–]\s*([0-9]{1,9}))?\s*/\s*([0-9]{1,9})")


def shard_of(guild: int, count: int) -> int:
    """Discord's formula for the shard that hears a server."""
    return (guild >> 22) % count


@dataclass(frozen=True)
class Shards:
    """The shards from `first` to `last`, out of the bot's `count`."""

    first: int
    last: int
    count: int

    @classmethod
    def parse(cls, text: str) -> Self:
        """Raises ValueError, in words for the host."""
        if not (found := _SETTING.fullmatch(text)):
            raise ValueError("write one shard or a range, then how many there are: 2/4 or 0-1/4")
        first, last, count = int(found[1]), int(found[2] or found[1]), int(found[3])
        if not 1 <= count <= MOST_SHARDS:
            raise ValueError(f"a bot has 1 to {MOST_SHARDS} shards")
        if first > last:
            raise ValueError(f"put the lower shard first: {last}-{first}/{count}")
        if last >= count:
            raise ValueError(f"shards are numbered from 0, so the last of {count} is {count - 1}")
        return cls(first, last, count)

    def __str__(self) -> str:
        span = f"{self.first}-{self.last}" if self.first < self.last else self.first
        return f"{span}/{self.count}"

    @property
    def ids(self) -> range:
        return range(self.first, self.last + 1)

    @property
    def share(self) -> float:
        return len(self.ids) / self.count

    @property
    def alone(self) -> bool:
        """Whether it has every shard, so that no other process writes."""
        return len(self.ids) == self.count

    @property
    def leads(self) -> bool:
        """Whether it does the work that belongs to no server, and must be done only once."""
        return self.owns(NO_SERVER)

    def owns(self, guild: int) -> bool:
        return self.first <= shard_of(guild, self.count) <= self.last

    @property
    def sql(self) -> str:
        """`owns`, as a condition on a column named guild."""
        if self.alone:
            return "TRUE"
        return f"(guild >> 22) % {self.count} BETWEEN {self.first} AND {self.last}"


ALL = Shards(0, 0, 1)
