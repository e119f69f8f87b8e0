"""The daily deal's morning posts: once each, late if need be, and only with calls to spare."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime

import discord

from bot.chat.client import Client
from bot.chat.components import Layout
from bot.chat.errors import NETWORK_ERRORS, is_final
from bot.chat.languages import Languages
from bot.chat.pacing import Pacer
from bot.chat.permissions import granted_in, may_read_history, why_cannot_post
from bot.features.daily import model as daily
from bot.features.daily.board_screens import morning_screen
from bot.features.daily.board_store import DailyBoardStore
from bot.features.daily.model import Morning
from bot.features.daily.store import DailyStore
from bot.kit.screen import Screen
from bot.runtime.clock import DAY, MINUTE, Clock
from bot.runtime.tasks import Tasks
from bot.store.choices import SettingsStore
from bot.store.errors import StoreError

log = logging.getLogger(__name__)

AT_ONCE = 4
RETRY_SECONDS = MINUTE  # well within the time for which Discord remembers a nonce
GIVE_UP_SECONDS = 2 * DAY  # on a channel that the bot may not post in
CLOCK_ERROR = MINUTE  # between ours and Discord's
LOOK_AHEAD = 100  # messages


@dataclass
class Mornings:
    client: Client
    pacer: Pacer
    days: DailyStore
    store: DailyBoardStore
    settings: SettingsStore
    garden: Callable[[int], Awaitable[str | None]]
    languages: Languages
    clock: Clock
    tasks: Tasks

    def __post_init__(self) -> None:
        self._sending = asyncio.Lock()

    def send_soon(self) -> None:
        self.tasks.start(self._send_all())

    async def _send_all(self) -> None:
        async with self._sending:
            try:
                owed = iter(await self.store.owed())
            except StoreError:
                self._try_later()
            else:
                await asyncio.gather(*(self._send_each(owed) for _ in range(AT_ONCE)))

    async def _send_each(self, owed: Iterator[Morning]) -> None:
        for morning in owed:
            if self.tasks.stopping:
                return
            try:
                async with self.languages.of_server(morning.guild):
                    done = await self._deliver(morning)
                if done:
                    await self.store.settle(morning)
                    continue
            except (StoreError, *NETWORK_ERRORS) as error:
                log.warning("The morning post of server %d must wait: %r", morning.guild, error)
            self._try_later()

    async def _deliver(self, morning: Morning) -> bool:
        """Whether the post is done with: sent, unwanted, or refused for good."""
        guild = morning.guild
        channel = (await self.settings.get(guild)).morning
        if channel is None or self.client.has_left(guild):
            return True
        cached = self.client.cached_channel(guild, channel)
        if why_cannot_post(cached, granted_in(cached)):  # A 403 counts toward a ban.
            return self.clock.now() > daily.closes_at(morning.day) + GIVE_UP_SECONDS
        deal = await self.days.deal(morning.day)
        if deal and deal.par is None:
            return False
        if not deal or deal.par is None or not (screen := await self._screen(morning, deal.par)):
            return True
        # A restored backup knows nothing of what was sent after it was made.
        since = morning.tried_at or (daily.closes_at(deal.day) if deal.restored else None)
        place = self.client.get_partial_messageable(channel, guild_id=guild)
        try:
            if not (since and may_read_history(cached) and await self._sent(place, morning, since)):
                await self._send(place, morning, screen)
        except discord.HTTPException as error:
            if not is_final(error):
                raise
            log.warning("The morning post of server %d was refused: %r", guild, error)
        return True

    async def _screen(self, morning: Morning, par: int) -> Screen | None:
        guild, day = morning.guild, morning.day
        if not (rows := await self.store.day(guild, day)):
            return None
        month = daily.month_of(day)
        winners = await self.store.winners(guild, month) if day == daily.days_in(month)[-1] else []
        return morning_screen(morning, par, rows, winners, await self.garden(guild))

    async def _send(self, place: discord.abc.Messageable, morning: Morning, screen: Screen) -> None:
        await self.pacer.wait_for_spare()
        await self.store.note_try(morning, self.clock.now())
        nonce = f"{morning.guild:x}-{morning.day:x}"
        await place.send(view=Layout(screen, mark=_mark(morning)), nonce=nonce, silent=True)

    async def _sent(self, place: discord.abc.Messageable, morning: Morning, since: float) -> bool:
        """Whether an earlier try succeeded unrecorded, perhaps too long ago for its nonce."""
        await self.pacer.wait_for_spare()
        after = datetime.fromtimestamp(since - CLOCK_ERROR, UTC)
        with suppress(discord.Forbidden):
            async for message in place.history(limit=LOOK_AHEAD, after=after):
                marks = [getattr(component, "id", None) for component in message.components]
                if message.author == self.client.user and _mark(morning) in marks:
                    return True
        return False

    def _try_later(self) -> None:
        self.tasks.set_alarm("mornings", self.clock.now() + RETRY_SECONDS, self._send_all)


def _mark(morning: Morning) -> int:
    """A component's id, far from the revisions that tables' posts carry."""
    return 2**31 - 1 - morning.day
