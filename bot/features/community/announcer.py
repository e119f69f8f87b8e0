"""The plant's posts in its home channel: one a day, kept up to date, and one for each milestone."""

import asyncio
import logging
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

import discord

from bot.chat.delivery import CannotPostError, Content
from bot.chat.errors import NETWORK_ERRORS, Code, is_final
from bot.chat.posts.plan import PostState
from bot.chat.posts.updater import PostUpdate
from bot.core import Core
from bot.features.community.model import GardenView, PlantDeniedError
from bot.features.community.news import PlantNews
from bot.features.community.replies import portrait
from bot.features.community.screens.day import day_screen
from bot.features.community.screens.news import announcement
from bot.features.community.service import GardenService
from bot.kit.screen import Picture
from bot.runtime.clock import DAY
from bot.runtime.jobs import NotNowError
from bot.table.model import Venue
from engine.community.plant import Cell
from engine.randomness import derive

log = logging.getLogger(__name__)

NO_HOME = "no_home"


@dataclass(eq=False)
class AnnouncementError(NotNowError):
    why: str  # a key of [unannounced] in data/phrases/community.toml
    channel: int = 0


class Announcer:
    def __init__(self, core: Core, gardens: GardenService) -> None:
        self.core, self.gardens, self.store = core, gardens, gardens.store

    def announce(self, guild: int) -> asyncio.Task[Exception | None]:
        """Post what is owed. The task's result is the error that holds it up, if any."""
        return self.core.jobs.start(_job(guild), partial(self._keep_up, guild))

    async def resume(self) -> None:
        for guild in await self.store.guilds_to_announce():
            self.announce(guild)

    def is_held_up(self, guild: int) -> bool:
        return self.core.jobs.failing_for(_job(guild)) is not None

    async def _keep_up(self, guild: int) -> None:
        with suppress(PlantDeniedError):  # There is no plant, or it cannot be read.
            # The plant is read first, so that no action can count as shown without its news.
            stored = await self.store.load(guild)
            now, news = self.core.clock.now(), await self.store.news(guild)
            news = [item for item in news if abs(now - item.at) < DAY]
            if home := await self.gardens.home(guild):
                view = await self.gardens.view(stored, 0)
                subject = derive(stored.secret, "post", view.day, home)[:16]
                async with self.core.languages.of_server(guild):
                    await self._deliver(Venue(guild=guild, channel=home), view, subject, news)
            elif news:
                raise AnnouncementError(NO_HOME)

    async def _deliver(
        self, home: Venue, view: GardenView, subject: str, news: list[PlantNews]
    ) -> None:
        todays = [item for item in news if item.at // DAY == view.day and not item.is_milestone]
        try:
            for item in news:
                if item.is_milestone:
                    await self._post_milestone(home, view, item)
            await self._show_day(home, view, subject, todays)
        except (CannotPostError, discord.Forbidden):
            raise AnnouncementError("not_allowed", home.channel) from None
        except NETWORK_ERRORS as error:
            if getattr(error, "code", None) == Code.CHANNEL_GONE:
                await self.gardens.move_home(home.guild, home.channel, None)
                raise AnnouncementError(NO_HOME) from None
            log.warning("The plant's news was not posted in %d: %r", home.channel, error)
            if not is_final(error):
                raise AnnouncementError("delayed", home.channel) from None
            # It is refused for what it holds, which must not block the rest of the day.
            await self.store.delete_unshown_news(home.guild)
            raise AnnouncementError("rejected", home.channel) from None

    async def _post_milestone(self, home: Venue, view: GardenView, item: PlantNews) -> None:
        if not await self.core.members.is_gone(home.guild, item.user):
            await self.core.delivery.check_venue(home)
            screen = partial(announcement, item, view)
            picture = await self._picture(home, view, item.changed)
            content = Content(screen(picture), f"news-{item.mark}", in_words=lambda _: screen(None))
            await self.core.delivery.send_once(home, content, unsure=True)
        await self.store.delete_news(home.guild, item.serial)

    async def _show_day(
        self, home: Venue, view: GardenView, subject: str, news: list[PlantNews]
    ) -> None:
        post = await self.store.post(home.guild, subject)
        if not (news or post.message):
            return

        async def content() -> Content:
            names = await self.core.members.names(home.guild, (item.user for item in news))
            shown = [item for item in news if names.get(item.user, "") is not None]
            quoting = (await self.core.store.settings.get(home.guild)).free_text is not False
            screen = partial(day_screen, view, shown, quoting=quoting)
            picture = await self._picture(home, view, [c for item in shown for c in item.changed])
            return Content(screen(picture), subject, view.serial, in_words=lambda _: screen(None))

        async def drop_quotes() -> None:
            """A moderator may have deleted the post for them."""
            for index, item in enumerate(news):
                if item.own_words and item.serial <= post.revision:
                    news[index] = item.model_copy(update={"own_words": ""})
                    await self.store.rewrite_news(home.guild, news[index])

        record = partial(self.store.save_post, home.guild, subject)
        state = PostState(view.serial, call=0)
        await PostUpdate(
            self.core.delivery, home, subject, state, content, record, on_deleted=drop_quotes
        ).catch_up(post)

    async def _picture(
        self, home: Venue, view: GardenView, ringed: Collection[Cell]
    ) -> Picture | None:
        if not self.core.client.may_attach(home.guild, home.channel):
            return None
        return await portrait(self.core.workers, view.garden, ringed=ringed)


def _job(guild: int) -> str:
    return f"news of the plant of server {guild}"
