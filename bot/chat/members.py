"""Who still belongs to a server, and by what name: all but those who left, are banned or barred.

The events for joining and leaving need a privileged intent. Asking the gateway for members by
their ids needs none.
"""

import asyncio
import logging
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol, Self, TypeVar

import discord

from bot.chat.client import Client
from bot.chat.errors import NETWORK_ERRORS
from bot.chat.request import Request
from bot.kit.refusal import RefusalError
from bot.runtime.clock import HOUR, MINUTE, Clock
from bot.runtime.expiring import Expiring
from bot.runtime.jobs import NotNowError
from bot.runtime.language import tr
from bot.runtime.locks import Locks
from bot.runtime.quota import Quota
from bot.runtime.tasks import Tasks
from bot.services.bars import Bars

log = logging.getLogger(__name__)

IDS_PER_REQUEST = 100  # Discord's limit
BOARD_DEPTH = 500  # A board asks about this many people at most.
# A shard may send 120 requests a minute, its heartbeats included. Boards and posts each have a
# share, so that neither holds up the other.
REQUESTS_A_MINUTE = 40
SECONDS_BETWEEN_POSTS = 1
FRESH_SECONDS = MINUTE
KEPT_SECONDS = 6 * HOUR  # An older answer serves while Discord gives no new one.
PATIENCE_SECONDS = 0.7  # so that a board need not be deferred
GIVE_UP_SECONDS = 5


class _Answer(NamedTuple):
    name: str | None  # None if they are not in the server
    at: float


class _NamedRow(Protocol):
    """A named tuple about one person."""

    @property
    def user(self) -> int: ...

    @property
    def name(self) -> str: ...

    def _replace(self, *, name: str) -> Self: ...


RowT = TypeVar("RowT", bound=_NamedRow)


@dataclass
class Members:
    client: Client
    bars: Bars
    clock: Clock
    tasks: Tasks

    def __post_init__(self) -> None:
        self._answers: Expiring[_Answer] = Expiring(self.clock, KEPT_SECONDS)  # by server and user
        self._requests = Quota(self.clock, REQUESTS_A_MINUTE, MINUTE)  # by shard
        self._pacing = Locks()  # by shard
        self._asking = Locks()  # by server

    def server_of(self, request: Request) -> int:
        """For a board, which only a server has."""
        if not request.in_server:
            raise RefusalError(tr("Each server has its own standings. Ask me in one."))
        self.note_present(request)
        return request.guild

    def note_present(self, request: Request) -> None:
        """Whoever asks from a server is in it, even if Discord said otherwise a moment ago."""
        if request.in_server:
            self._keep(request.guild, request.user, request.person.name)

    async def among(self, guild: int, rows: Sequence[RowT]) -> list[RowT]:
        """The rows of those who belong, under today's names. Give the best first."""
        names = await self.names(guild, [row.user for row in rows], most=BOARD_DEPTH)
        named = ((row, names.get(row.user, row.name)) for row in rows)
        return [row._replace(name=name) for row, name in named if name is not None]

    async def is_gone(self, guild: int, user: int) -> bool:
        return (await self.names(guild, [user])).get(user, "") is None

    async def names(
        self, guild: int, users: Iterable[int], most: int | None = None
    ) -> dict[int, str | None]:
        """Each user's display name, or None if they do not belong. Those not known are left out.

        Discord is asked about the first `most`. If it is slow, its last answers serve.
        """
        users = list(dict.fromkeys(users))
        if self._stale_batches(guild, users[:most]):
            # An answer that comes too late for this caller still serves the next.
            asking = self.tasks.start(self._ask(guild, users[:most], self.clock.now()))
            await asyncio.wait([asking], timeout=PATIENCE_SECONDS)
        names = {user: known.name for user in users if (known := self._answers.get((guild, user)))}
        return names | {user: None for user in users if self.bars.is_barred(guild, user)}

    async def refresh(self, guild: int, users: Iterable[int]) -> None:
        """For a post that can wait. Raises NotNowError unless Discord answers for everyone."""
        for batch in self._stale_batches(guild, dict.fromkeys(users)):
            if (server := self.client.reachable(guild)) is None:
                raise NotNowError("the server cannot be reached")
            async with self._pacing[server.shard_id]:
                await asyncio.sleep(SECONDS_BETWEEN_POSTS)
            if await self._query(server, batch, GIVE_UP_SECONDS) is None:
                raise NotNowError("Discord has not said who is in the server")

    async def fetch(self, guild: int, users: list[int]) -> dict[int, discord.Member]:
        """Those of one batch who belong, with their roles. It may raise NotNowError."""
        if (server := self.client.reachable(guild)) is None or self._requests.take(server.shard_id):
            raise NotNowError("Discord cannot be asked who is in the server")
        if (members := await self._query(server, users, GIVE_UP_SECONDS)) is None:
            raise NotNowError("Discord has not said who is in the server")
        return {
            member.id: member for member in members if not self.bars.is_barred(guild, member.id)
        }

    async def _ask(self, guild: int, users: list[int], since: float) -> None:
        async with self._asking[guild]:
            for batch in self._stale_batches(guild, users):
                server = self.client.reachable(guild)
                left = since + GIVE_UP_SECONDS - self.clock.now()
                if server is None or left <= 0 or self._requests.take(server.shard_id):
                    return
                if await self._query(server, batch, min(left, GIVE_UP_SECONDS)) is None:
                    return

    async def _query(
        self, server: discord.Guild, users: list[int], seconds: float
    ) -> list[discord.Member] | None:
        """None unless Discord answers."""
        query = server.query_members(user_ids=users, limit=len(users), cache=False)
        try:
            members = await asyncio.wait_for(query, seconds)
        except (discord.ConnectionClosed, *NETWORK_ERRORS) as error:  # or a timeout
            log.warning("The members of server %d were not looked up: %r", server.id, error)
            return None
        names = {member.id: member.display_name for member in members}
        for user in users:
            self._keep(server.id, user, names.get(user))
        return members

    def _stale_batches(self, guild: int, users: Iterable[int]) -> list[list[int]]:
        """Whole batches, so that their answers age together and one request renews them all."""
        now = self.clock.now()

        def is_stale(user: int) -> bool:
            known = self._answers.get((guild, user))
            return not known or abs(now - known.at) > FRESH_SECONDS

        batches = discord.utils.as_chunks(users, IDS_PER_REQUEST)
        return [batch for batch in batches if any(map(is_stale, batch))]

    def _keep(self, guild: int, user: int, name: str | None) -> None:
        now = self.clock.now()
        self._answers.keep((guild, user), _Answer(name, now), now)
