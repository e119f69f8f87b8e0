"""Calling for someone's attention: a direct message on their Turn, and features' pings."""

import logging
import secrets
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial

import discord

from bot.chat.calls import twice_if_broken
from bot.chat.client import Client
from bot.chat.components import ClassicLayout
from bot.chat.errors import NETWORK_ERRORS
from bot.chat.languages import Languages
from bot.kit.screen import Screen
from bot.runtime.clock import Clock
from bot.runtime.tasks import Tasks
from bot.screens.directory import reminder
from bot.store.stores import Stores
from bot.table.choices import MOST_DMS_A_DAY
from bot.table.model import Pace, Table

log = logging.getLogger(__name__)


@dataclass
class Reminders:
    client: Client
    store: Stores
    languages: Languages
    clock: Clock
    tasks: Tasks

    async def is_quiet(self, user: int) -> bool:
        return bool(await self.store.preferences.quiet_until(user, self.clock.now()))

    async def to_ping(
        self, users: Iterable[int], *, by: int | None = None, most: int | None = None
    ) -> list[int]:
        """Those whom a message that is about to be sent may ping. Every feature must ask.

        Pings that are caused `by` another member count toward the limits of both.
        """
        pinged: list[int] = []
        for user in users:
            wanted = len(pinged) != most and (await self.store.preferences.get(user)).pings
            wanted = wanted and not await self.is_quiet(user)
            if wanted and (
                by is None or await self.store.limits.take_ping(by, user, self.clock.now())
            ):
                pinged.append(user)
        return pinged

    async def send_if_owed(self, table: Table) -> None:
        """Call it while the post is still behind, so that a restart comes back to it.

        A reminder is recorded before it is sent, and never tried again.
        """
        user = table.user_to_act
        if table.pace is Pace.LIVE or not table.hurried or user is None or user not in table.called:
            return
        if not (await self.store.preferences.get(user)).dm or await self.is_quiet(user):
            return
        if await self.store.tables.last_to_choose(table) in table.chairs_of(user):
            return  # If the last move was their own, this Turn is no news.
        first = await self.store.posts.claim_reminder(table.id, table.turn)
        if first and await self.store.limits.take_reminder(user, self.clock.now(), MOST_DMS_A_DAY):
            self.tasks.start(self.send(user, partial(reminder, table), table.venue.guild))

    async def send(self, user: int, make: Callable[[], Screen], guild: int = 0) -> bool:
        """A DM that they have asked for. False if Discord refuses: then send them no more."""
        async with self.languages.of_person(user, guild):
            layout = ClassicLayout(
                make(), spoken=(await self.store.preferences.get(user)).text_only
            )
        try:
            channel = await twice_if_broken(partial(self.client.create_dm, discord.Object(user)))
            send = partial(channel.send, layout.content, view=layout, nonce=secrets.token_hex(8))
            await twice_if_broken(send)
        except discord.Forbidden:  # Each counts toward a ban, so stop until they ask again.
            if (await self.store.preferences.get(user)).dm:  # or they have just been forgotten
                async with self.store.preferences.change(user) as preferences:
                    preferences.dm, preferences.dm_refused = False, True
            return False
        except NETWORK_ERRORS as error:
            log.warning("A reminder could not be sent: %s", error)
        return True
