"""Announcing the plant's news in its home channel: once, in order, and late if need be."""

import asyncio
import logging
import math
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Final, NamedTuple

import discord

from bot.chat.client import Client
from bot.chat.components import Layout
from bot.chat.errors import NETWORK_ERRORS, Code, is_file_refused, is_final
from bot.chat.languages import Languages
from bot.chat.permissions import granted_in, may_read_history, why_cannot_post
from bot.features.community.notice import PlantReport, WordedReport
from bot.features.community.pictures.portrait import draw_portrait
from bot.features.community.pictures.window import Window
from bot.features.community.screens import panels
from bot.features.community.screens.news import announcement, worded
from bot.features.community.service import GardenService
from bot.features.community.store import CommunityStore, PendingNews
from bot.kit.refusal import RefusalError
from bot.kit.screen import Picture
from bot.runtime.clock import DAY, MINUTE, Clock
from bot.runtime.language import Lazy, Text, lazy
from bot.runtime.locks import Locks
from bot.runtime.tasks import Tasks
from bot.runtime.workers import Workers
from bot.store.errors import StoreError

log = logging.getLogger(__name__)

FIRST_RETRY_SECONDS: Final = 15
LONGEST_RETRY_SECONDS: Final = 10 * MINUTE
LATE_SECONDS: Final = MINUTE  # well within the time for which Discord remembers a nonce
STALE_SECONDS: Final = DAY
LOOK_BACK: Final = 100  # messages

_HOMELESS: Final = lazy(
    "That counted, but I can't announce it while the plant has no home channel."
    " A manager can choose one in `/settings`."
)


class Announced(NamedTuple):
    channel: int | None = None
    problem: Text = ""  # why it was not announced, for the person who acted


@dataclass
class Announcer:
    client: Client
    gardens: GardenService
    store: CommunityStore
    languages: Languages
    workers: Workers
    clock: Clock
    tasks: Tasks

    def __post_init__(self) -> None:
        self._queues = Locks()
        self._failing_since: dict[int, float] = {}  # by server

    def announce(
        self, guild: int, up_to: float = math.inf, fallback: int | None = None
    ) -> asyncio.Task[Announced]:
        """Send the waiting news, as far as the serial `up_to`.

        If the home channel turns out to be deleted, `fallback` becomes the home.
        """
        return self.tasks.start(self._announce(guild, up_to, fallback))

    async def resume(self) -> None:
        for guild in await self.store.guilds_with_news():
            self.announce(guild)

    def access_changed(self, guild: int) -> None:
        if guild in self._failing_since:
            self.announce(guild)

    async def _announce(self, guild: int, up_to: float, fallback: int | None) -> Announced:
        async with self._queues[guild]:
            result = Announced()
            try:
                result = Announced(await self.gardens.home(guild))
                while (news := await self.store.next_news(guild)) and news.serial <= up_to:
                    if abs(self.clock.now() - news.at) < STALE_SECONDS:
                        result = await self._deliver(guild, news, fallback)
                    await self.store.delete_news(guild, news.serial)
            except _NotNowError as error:
                self._try_later(guild)
                return Announced(problem=error.why)
            except StoreError as error:
                log.error("The news of server %d could not use the database: %s", guild, error)
                self._try_later(guild)
                return Announced()
            if news is None:
                self._failing_since.pop(guild, None)
            return result

    async def _deliver(self, guild: int, news: PendingNews, fallback: int | None) -> Announced:
        """Returns once the news is done with: posted, or refused for what it holds."""
        home = await self.gardens.home(guild)
        if home is None:
            raise _NotNowError(_HOMELESS)
        channel = self.client.cached_channel(guild, home)
        # A 403 counts toward a ban.
        if self.client.has_left(guild) or why_cannot_post(channel, granted_in(channel)):
            raise _NotNowError(_shut_out(home))
        try:
            async with self.languages.of_server(guild):
                await self._post(guild, home, news)
        except NETWORK_ERRORS as error:
            if getattr(error, "code", None) == Code.CHANNEL_GONE:
                await self.gardens.move_home(guild, home, None if fallback == home else fallback)
                return await self._deliver(guild, news, None)
            log.warning("The plant's news was not posted in %d: %r", home, error)
            if isinstance(error, discord.Forbidden):
                raise _NotNowError(_shut_out(home)) from None
            if not is_final(error):
                raise _NotNowError(_delayed(home)) from None
            return Announced(problem=_rejected(home))
        return Announced(home)

    async def _post(self, guild: int, home: int, news: PendingNews) -> None:
        late = abs(self.clock.now() - news.at) > LATE_SECONDS
        if late and await self._was_posted(guild, home, news):
            return
        notice = worded(news.notice) if isinstance(news.notice, PlantReport) else news.notice

        async def send(picture: Picture | None) -> None:
            screen = announcement(notice, news.serial, picture, news.at if late else None)
            layout = Layout(screen, mark=news.mark)
            await self._channel(guild, home).send(
                view=layout, files=layout.files, nonce=f"news-{news.mark}", silent=True
            )

        picture = await self._picture(guild, home, notice)
        try:
            await send(picture)
        except discord.HTTPException as error:
            if picture is None or not is_file_refused(error):
                raise
            self.client.upload_limits.note(guild, error)
            await send(None)

    async def _was_posted(self, guild: int, home: int, news: PendingNews) -> bool:
        """Whether an earlier try succeeded unrecorded, too long ago for its nonce to tell."""
        if may_read_history(self.client.cached_channel(guild, home)):
            with suppress(discord.Forbidden):
                async for message in self._channel(guild, home).history(limit=LOOK_BACK):
                    marks = [getattr(component, "id", None) for component in message.components]
                    if message.author == self.client.user and news.mark in marks:
                        return True
        return False

    async def _picture(self, guild: int, home: int, notice: WordedReport) -> Picture | None:
        if notice.pictured and self.client.may_attach(guild, home):
            with suppress(RefusalError):  # The plant cannot be read.
                garden = (await self.gardens.load(guild)).garden
                window = Window.whole(garden.plant)
                draw = partial(draw_portrait, garden, window, ringed=notice.changed)
                return panels.portrait(garden, window, await self.workers.draw(draw))
        return None

    def _channel(self, guild: int, home: int) -> discord.abc.Messageable:
        cached = self.client.cached_channel(guild, home)
        if isinstance(cached, discord.abc.Messageable):
            return cached
        # An archived thread is not cached, and wakes when it is posted in.
        return self.client.get_partial_messageable(home)

    def _try_later(self, guild: int) -> None:
        # Back off by waiting as long again as the trouble has lasted.
        now = self.clock.now()
        lasted = now - self._failing_since.setdefault(guild, now)
        wait = min(max(lasted, FIRST_RETRY_SECONDS), LONGEST_RETRY_SECONDS)
        self.tasks.set_alarm(f"news {guild}", now + wait, partial(self._try_again, guild))

    async def _try_again(self, guild: int) -> None:
        await self._announce(guild, math.inf, None)


class _NotNowError(Exception):
    """The news must wait. `why` is for the person who acted, and is put in their language later."""

    def __init__(self, why: Lazy) -> None:
        super().__init__(why)
        self.why = why


def _delayed(home: int) -> Lazy:
    return lazy(
        "That counted, but Discord did not take my announcement in {channel}. I will keep trying.",
        channel=f"<#{home}>",
    )


def _shut_out(home: int) -> Lazy:
    return lazy(
        "That counted, but I can't announce it until I may view {channel} and send messages there."
        " A manager can allow that, or choose another home in `/settings`.",
        channel=f"<#{home}>",
    )


def _rejected(home: int) -> Lazy:
    return lazy(
        "That counted, but Discord refused my announcement in {channel}.", channel=f"<#{home}>"
    )
