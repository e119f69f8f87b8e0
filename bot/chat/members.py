"""Who is still in a server, and by what name.

The events for joining and leaving need a privileged intent. Asking the gateway for members by
their ids needs none.
"""

import asyncio
import logging
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

import discord

from bot.chat.client import Client
from bot.chat.errors import NETWORK_ERRORS
from bot.chat.request import Request
from bot.kit.refusal import RefusalError
from bot.runtime.clock import HOUR, MINUTE, Clock
from bot.runtime.expiring import Expiring
from bot.runtime.language import tr
from bot.runtime.locks import Locks
from bot.runtime.quota import Quota
from bot.runtime.tasks import Tasks

log = logging.getLogger(__name__)

IDS_PER_REQUEST = 100  # Discord's limit
REQUESTS_A_MINUTE = 40  # of the 120 that a shard may send, its heartbeats included
FRESH_SECONDS = MINUTE
KEPT_SECONDS = 6 * HOUR  # An older answer serves while Discord gives no new one.
PATIENCE_SECONDS = 0.7  # so that a board need not be deferred
GIVE_UP_SECONDS = 5


class _Answer(NamedTuple):
    name: str | None  # None if they are not in the server
    at: float


@dataclass
class Members:
    client: Client
    clock: Clock
    tasks: Tasks

    def __post_init__(self) -> None:
        self._answers: Expiring[_Answer] = Expiring(self.clock, KEPT_SECONDS)  # by server and user
        self._requests = Quota(self.clock, REQUESTS_A_MINUTE, MINUTE)  # by shard
        self._asking = Locks()  # by server

    def server_of(self, request: Request) -> int:
        """For a board. It notes that the asker is there, so one who has just returned is on it."""
        if not request.in_server:
            raise RefusalError(tr("Each server has its own standings. Ask me in one."))
        self._keep(request.guild, request.user, request.person.name)
        return request.guild

    async def names(self, guild: int, users: Iterable[int]) -> dict[int, str | None]:
        """Each user's display name, or None if they have gone. Those not known are left out."""
        users = list(dict.fromkeys(users))
        if self._stale(guild, users):
            # An answer that comes too late for this caller still serves the next.
            asking = self.tasks.start(self._ask(guild, users, self.clock.now()))
            await asyncio.wait([asking], timeout=PATIENCE_SECONDS)
        return {user: known.name for user in users if (known := self._answers.get((guild, user)))}

    async def _ask(self, guild: int, users: list[int], since: float) -> None:
        async with self._asking[guild]:
            server = self.client.get_guild(guild)
            if server is None or server.unavailable or not self.client.hears(guild):
                return
            for batch in discord.utils.as_chunks(self._stale(guild, users), IDS_PER_REQUEST):
                left = since + GIVE_UP_SECONDS - self.clock.now()
                if left <= 0 or self._requests.take(server.shard_id):
                    return
                query = server.query_members(user_ids=batch, limit=len(batch), cache=False)
                try:
                    members = await asyncio.wait_for(query, min(left, GIVE_UP_SECONDS))
                except (discord.ConnectionClosed, *NETWORK_ERRORS) as error:  # or a timeout
                    log.warning("The members of server %d were not looked up: %r", guild, error)
                    return
                names = {member.id: member.display_name for member in members}
                for user in batch:
                    self._keep(guild, user, names.get(user))

    def _stale(self, guild: int, users: list[int]) -> list[int]:
        now = self.clock.now()
        answers = ((user, self._answers.get((guild, user))) for user in users)
        return [user for user, known in answers if not known or abs(now - known.at) > FRESH_SECONDS]

    def _keep(self, guild: int, user: int, name: str | None) -> None:
        now = self.clock.now()
        self._answers.keep((guild, user), _Answer(name, now), now)
