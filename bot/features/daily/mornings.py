"""The daily deal's morning posts: each is sent once, and gives way to live play."""

import asyncio
import logging
from dataclasses import dataclass
from functools import partial

import discord

from bot.chat.delivery import CannotPostError, Content
from bot.chat.errors import is_final
from bot.core import Core
from bot.features.daily import model as daily
from bot.features.daily.board_screens import MORNING, morning_screen
from bot.features.daily.board_store import DailyBoardStore
from bot.features.daily.model import Morning
from bot.features.daily.store import DailyStore
from bot.kit.screen import Screen
from bot.runtime.clock import DAY
from bot.runtime.jobs import NotNowError
from bot.runtime.language import tr
from bot.services.features import Spot
from bot.table.model import Venue

log = logging.getLogger(__name__)

AT_ONCE = 4
GIVE_UP_SECONDS = 2 * DAY  # on a channel that the bot may not post in


@dataclass
class Mornings:
    core: Core
    store: DailyBoardStore
    days: DailyStore

    def __post_init__(self) -> None:
        self._sending = asyncio.Semaphore(AT_ONCE)
        self._refused: dict[int, int] = {}  # by server, the channel in which Discord refused one

    async def start_all(self) -> None:
        for guild in await self.store.servers_owed():
            self.core.jobs.start(f"morning post of server {guild}", partial(self._settle, guild))

    async def problem(self, guild: int) -> str | None:
        channel = self._refused.get(guild)
        if channel is None or channel != MORNING.value(await self.core.store.settings.get(guild)):
            return None
        return tr(
            "Discord refused the last morning post in {channel}. Check AutoMod's rules, or choose"
            " another channel in `/settings`.",
            channel=f"<#{channel}>",
        )

    async def _settle(self, guild: int) -> None:
        """Returns once the post is sent, unwanted, or refused for good."""
        async with self._sending:
            if self.core.tasks.stopping or not (morning := await self.store.owed(guild)):
                return
            try:
                async with self.core.languages.of_server(guild):
                    await self._send(morning)
            except CannotPostError:
                if self.core.clock.now() < daily.closes_at(morning.day) + GIVE_UP_SECONDS:
                    raise
            except discord.HTTPException as error:
                if not is_final(error):
                    raise
                log.warning("The morning post of server %d was refused: %r", guild, error)
            await self.store.settle(morning)

    async def _send(self, morning: Morning) -> None:
        guild, day = morning.guild, morning.day
        channel = MORNING.value(await self.core.store.settings.get(guild))
        if not channel or self.core.client.has_left(guild):
            return
        venue, deal = Venue(guild=guild, channel=channel), await self.days.deal(day)
        if deal is None:
            return
        if deal.par is None:
            raise NotNowError("par is still being worked out")
        await self.core.pacer.wait_for_spare()
        await self.core.delivery.check_venue(venue)
        if screen := await self._screen(morning, deal.par):
            # A restored backup knows nothing of what was sent after it was made.
            since = morning.tried_at or (daily.closes_at(day) if deal.restored else None)
            await self.store.note_try(morning, since or self.core.clock.now())
            content = Content(screen, subject=f"{guild:x}-{day:x}")
            try:
                await self.core.delivery.send_once(
                    venue, content, unsure=since is not None, since=since
                )
            except discord.HTTPException as error:
                if is_final(error):
                    self._refused[guild] = channel
                raise
            self._refused.pop(guild, None)

    async def _screen(self, morning: Morning, par: int) -> Screen | None:
        guild, day, month = morning.guild, morning.day, daily.month_of(morning.day)
        rows = await self.store.day(guild, day)
        totals = await self.store.month(guild, month) if day == daily.days_in(month)[-1] else []
        await self.core.members.refresh(guild, (row.user for row in (*rows, *totals)))
        if not (rows := await self.core.members.among(guild, rows)):
            return None
        winners = daily.winners(await self.core.members.among(guild, totals))
        news = await self.core.features.lines(Spot.SERVER_NEWS, guild)
        return morning_screen(morning, par, rows, winners, news)
