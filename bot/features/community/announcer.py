"""Announcing the plant's news in its home channel: once, in order, and late if need be."""

import asyncio
import logging
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Final, NamedTuple

import discord

from bot.chat.delivery import CannotPostError, Content, Delivery
from bot.chat.errors import NETWORK_ERRORS, Code, is_final
from bot.chat.languages import Languages
from bot.chat.members import Members
from bot.features.community.pictures.portrait import draw_portrait
from bot.features.community.pictures.window import Window
from bot.features.community.refusal import PlantDeniedError
from bot.features.community.screens import panels
from bot.features.community.screens.news import WordedReport, announcement, worded
from bot.features.community.service import GardenService
from bot.features.community.store import CommunityStore, PendingNews
from bot.kit.screen import Picture
from bot.runtime.clock import DAY, MINUTE, Clock
from bot.runtime.jobs import Jobs, NotNowError
from bot.runtime.language import Lazy, Text, lazy
from bot.runtime.workers import Workers
from bot.store.errors import StoreError
from bot.table.model import Venue

log = logging.getLogger(__name__)

LATE_SECONDS: Final = MINUTE  # well within the time for which Discord remembers a nonce
STALE_SECONDS: Final = DAY

_NO_HOME: Final = lazy(
    "That counted, but I can't announce it while the plant has no home channel."
    " A manager can choose one in `/settings`."
)


class Announced(NamedTuple):
    channel: int | None = None
    problem: Text = ""  # why it was not announced, for the person who acted


class AnnouncementError(NotNowError):
    """`why` is for the person who acted, and is put in their language later."""

    def __init__(self, why: Lazy) -> None:
        super().__init__(why.english)
        self.why = why


@dataclass
class Announcer:
    delivery: Delivery
    gardens: GardenService
    store: CommunityStore
    members: Members
    languages: Languages
    workers: Workers
    clock: Clock
    jobs: Jobs

    def announce(self, guild: int, fallback: int | None = None) -> asyncio.Task[Announced]:
        """Send the waiting news. If the home turns out to be deleted, `fallback` becomes it."""
        return self.jobs.tasks.start(self._announce(guild, fallback))

    async def resume(self) -> None:
        for guild in await self.store.guilds_with_news():
            self.announce(guild)

    def access_changed(self, guild: int) -> None:
        if self.jobs.failing_for(_job(guild)) is not None:
            self.announce(guild)

    async def _announce(self, guild: int, fallback: int | None) -> Announced:
        error = await self.jobs.start(_job(guild), partial(self._send_waiting, guild))
        with suppress(StoreError):  # The action is saved, and must not be reported as lost.
            if not isinstance(error, AnnouncementError):
                return Announced(None if error else await self.gardens.home(guild))
            if error.why is not _NO_HOME or not fallback:
                return Announced(problem=error.why)
            await self.gardens.move_home(guild, None, fallback)
            return await self._announce(guild, None)
        return Announced()

    async def _send_waiting(self, guild: int) -> None:
        for news in await self.store.waiting_news(guild):
            age = abs(self.clock.now() - news.at)
            gone = age > LATE_SECONDS and await self.members.is_gone(guild, news.user)
            if age < STALE_SECONDS and not gone:
                await self._deliver(guild, news)
            await self.store.delete_news(guild, news.serial)

    async def _deliver(self, guild: int, news: PendingNews) -> None:
        if (home := await self.gardens.home(guild)) is None:
            raise AnnouncementError(_NO_HOME)
        try:
            async with self.languages.of_server(guild):
                await self._post(Venue(guild=guild, channel=home), news)
        except (CannotPostError, discord.Forbidden):
            raise AnnouncementError(_not_allowed(home)) from None
        except NETWORK_ERRORS as error:
            if getattr(error, "code", None) == Code.CHANNEL_GONE:
                await self.gardens.move_home(guild, home, None)
                raise AnnouncementError(_NO_HOME) from None
            log.warning("The plant's news was not posted in %d: %r", home, error)
            if not is_final(error):
                raise AnnouncementError(_delayed(home)) from None
            await self.store.delete_news(guild, news.serial)  # It is refused for what it holds.
            raise AnnouncementError(_rejected(home)) from None

    async def _post(self, home: Venue, news: PendingNews) -> None:
        await self.delivery.check_venue(home)
        late, report = abs(self.clock.now() - news.at) > LATE_SECONDS, worded(news.report)
        picture = await self._picture(home, report) if report.pictured else None
        screen = partial(announcement, report, news.serial, late_from=news.at if late else None)
        content = Content(screen(picture), f"news-{news.mark}", in_words=lambda _: screen(None))
        retried = self.jobs.failing_for(_job(home.guild)) is not None
        await self.delivery.send_once(home, content, unsure=late or retried)

    async def _picture(self, home: Venue, report: WordedReport) -> Picture | None:
        if self.delivery.client.may_attach(home.guild, home.channel):
            with suppress(PlantDeniedError):  # The plant cannot be read.
                garden = (await self.gardens.load(home.guild)).garden
                window = Window.whole(garden.plant)
                draw = partial(draw_portrait, garden, window, ringed=report.changed)
                return panels.portrait(garden, window, await self.workers.draw(draw))
        return None


def _job(guild: int) -> str:
    return f"news of the plant of server {guild}"


def _delayed(home: int) -> Lazy:
    return lazy(
        "That counted, but Discord did not take my announcement in {channel}. I will keep trying.",
        channel=f"<#{home}>",
    )


def _not_allowed(home: int) -> Lazy:
    return lazy(
        "That counted, but I can't announce it until I may view {channel} and send messages there."
        " A manager can allow that, or choose another home in `/settings`.",
        channel=f"<#{home}>",
    )


def _rejected(home: int) -> Lazy:
    return lazy(
        "That counted, but Discord refused my announcement in {channel}.", channel=f"<#{home}>"
    )
