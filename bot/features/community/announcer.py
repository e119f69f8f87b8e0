"""The plant's posts in its home channel: one a day, kept up to date, and one for each milestone."""

import logging
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial

import discord

from bot.chat.delivery import CannotPostError, Content, Delivery
from bot.chat.errors import NETWORK_ERRORS, Code, is_final
from bot.chat.languages import Languages
from bot.chat.members import Members
from bot.chat.posts.plan import PostState, Situation
from bot.chat.posts.updater import PostUpdate
from bot.features.community.pictures.portrait import draw_portrait
from bot.features.community.pictures.window import Window
from bot.features.community.refusal import PlantDeniedError
from bot.features.community.screens import panels
from bot.features.community.screens.day import day_screen
from bot.features.community.screens.news import announcement, worded
from bot.features.community.service import GardenService
from bot.features.community.store import CommunityStore, PendingNews, StoredGarden
from bot.kit.screen import Picture
from bot.runtime.clock import DAY, Clock
from bot.runtime.jobs import Jobs, NotNowError
from bot.runtime.language import Lazy, Text, lazy
from bot.runtime.workers import Workers
from bot.store.errors import StoreError
from bot.table.model import Venue
from engine.community.plant import Cell
from engine.randomness import derive

log = logging.getLogger(__name__)

_NO_HOME = lazy(
    "That counted, but I can't announce it while the plant has no home channel."
    " A manager can choose one in `/settings`."
)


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

    async def announce(self, guild: int, fallback: int | None = None) -> Text:
        """Post what is owed. If that fails, it returns why, for the person who acted.

        If the home turns out to be deleted, `fallback` becomes it.
        """
        error = await self.jobs.start(_job(guild), partial(self._keep_up, guild))
        if not isinstance(error, AnnouncementError):
            return ""
        with suppress(StoreError):  # The action is saved, and must not be reported as lost.
            if error.why is _NO_HOME and fallback:
                await self.gardens.move_home(guild, None, fallback)
                return await self.announce(guild)
        return error.why

    def announce_soon(self, guild: int) -> None:
        self.jobs.start(_job(guild), partial(self._keep_up, guild))

    async def resume(self) -> None:
        for guild in await self.store.guilds_with_news():
            self.announce_soon(guild)

    def access_changed(self, guild: int) -> None:
        if self.jobs.failing_for(_job(guild)) is not None:
            self.announce_soon(guild)

    async def _keep_up(self, guild: int) -> None:
        with suppress(PlantDeniedError):  # There is no plant, or it cannot be read.
            # The plant is read first, so that no action can count as shown without its news.
            stored = await self.gardens.load(guild)
            now, news = self.clock.now(), await self.store.news(guild)
            if (home := await self.gardens.home(guild)) is None:
                if any(abs(now - item.at) < DAY for item in news):
                    raise AnnouncementError(_NO_HOME)
                return
            async with self.languages.of_server(guild):
                await self._deliver(Venue(guild=guild, channel=home), stored, news)

    async def _deliver(self, home: Venue, stored: StoredGarden, news: list[PendingNews]) -> None:
        try:
            for item in news:
                if item.report.is_milestone:
                    await self._post_milestone(home, stored, item)
            await self._show_day(home, stored, [n for n in news if not n.report.is_milestone])
        except (CannotPostError, discord.Forbidden):
            raise AnnouncementError(_not_allowed(home.channel)) from None
        except NETWORK_ERRORS as error:
            if getattr(error, "code", None) == Code.CHANNEL_GONE:
                await self.gardens.move_home(home.guild, home.channel, None)
                raise AnnouncementError(_NO_HOME) from None
            log.warning("The plant's news was not posted in %d: %r", home.channel, error)
            if not is_final(error):
                raise AnnouncementError(_delayed(home.channel)) from None
            # It is refused for what it holds, which must not block the rest of the day.
            await self.store.delete_unshown_news(home.guild)
            raise AnnouncementError(_rejected(home.channel)) from None

    async def _post_milestone(self, home: Venue, stored: StoredGarden, item: PendingNews) -> None:
        fresh = abs(self.clock.now() - item.at) < DAY
        if fresh and not await self.members.is_gone(home.guild, item.user):
            await self.delivery.check_venue(home)
            screen = partial(announcement, worded(item.report), item.serial)
            picture = await self._picture(home, stored, item.report.changed)
            content = Content(screen(picture), f"news-{item.mark}", in_words=lambda _: screen(None))
            await self.delivery.send_once(home, content, unsure=True)
        await self.store.delete_news(home.guild, item.serial)

    async def _show_day(self, home: Venue, stored: StoredGarden, news: list[PendingNews]) -> None:
        view = await self.gardens.view(stored, 0)
        news = [item for item in news if item.at // DAY == view.day]
        subject = derive(stored.secret, "post", view.day, home.channel)[:16]
        post = await self.store.post(home.guild, subject)
        if not (news or post.message):
            return

        async def content() -> Content:
            names = await self.members.names(home.guild, (item.user for item in news))
            reports = [item.report for item in news if names.get(item.user, "") is not None]
            if (await self.gardens.settings.get(home.guild)).free_text is False:
                reports = [replace(report, own_words="") for report in reports]
            screen = partial(day_screen, view, reports)
            picture = await self._picture(home, stored, [c for r in reports for c in r.changed])
            return Content(screen(picture), subject, stored.serial, in_words=lambda _: screen(None))

        archived = await self.delivery.check_venue(home)
        unsure = post.message is None or self.jobs.failing_for(_job(home.guild)) is not None
        record = partial(self.store.save_post, home.guild, subject)
        state = PostState(stored.serial, call=0)
        update = PostUpdate(self.delivery, home, subject, state, content, record)
        await update.run(post, Situation(unsure=unsure, archived=archived))

    async def _picture(
        self, home: Venue, stored: StoredGarden, ringed: Collection[Cell]
    ) -> Picture | None:
        if not self.delivery.client.may_attach(home.guild, home.channel):
            return None
        window = Window.whole(stored.garden.plant)
        draw = partial(draw_portrait, stored.garden, window, ringed=ringed)
        return panels.portrait(stored.garden, window, await self.workers.draw(draw))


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
