"""What a table's post holds: its words and picture, as its server and its players want them."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from bot.chat.delivery import Content
from bot.chat.uploads import NO_PICTURE, Uploads
from bot.kit.screen import Screen
from bot.runtime.workers import Workers
from bot.screens import ping, post
from bot.screens.extras import with_extras
from bot.services.features import Features
from bot.services.outcomes import Outcomes
from bot.store.stores import Stores
from bot.table.model import Phase, Table


@dataclass
class ContentMaker:
    store: Stores
    workers: Workers
    may_attach: Callable[[int, int], bool]
    uploads: Uploads
    features: Features
    outcomes: Outcomes

    async def make(self, table: Table, *, keepsake: bool = False) -> Content:
        """A `keepsake` is the post of a finished Season, which stays after play has moved on."""
        chatter = (await self.store.settings.get(table.venue.guild)).chatter
        text_only = [(await self.store.preferences.get(user)).text_only for user in table.people]
        called = [] if keepsake else table.called
        pings = [user for user in called if (await self.store.preferences.get(user)).pings]
        spoken = bool(text_only) and all(text_only)
        permitted = self.may_attach(table.venue.guild, table.venue.channel)

        played = table if keepsake else await self.store.tables.as_played(table)
        pictured = played.match and not table.ended and permitted and not spoken
        picture = await self.workers.draw(post.drawing(played)) if pictured else None

        extras = await self.outcomes.extras(played, None) if table.phase is Phase.BETWEEN else []
        if table.phase is Phase.GATHERING:
            extras = [extra for each in self.features for extra in await each.extras(table, None)]
        if keepsake:
            extras = [extra._replace(button=None) for extra in extras if not extra.suggestion]
        own = partial(post.table_screen, table, played, chatter=chatter, keepsake=keepsake)

        def screen(**how: Any) -> Screen:
            return with_extras(own(**how), extras)

        def in_words(lacks_permission: bool) -> Screen:
            plain = screen(
                picture=None, words=True, lacks_permission=lacks_permission and not spoken
            )
            if lacks_permission or spoken:
                return plain
            return replace(plain, parts=[*plain.parts, NO_PICTURE])

        if permitted:
            usual = screen(picture=picture, words=any(text_only) or not picture)
        else:
            usual = in_words(not self.uploads.are_stopped(table.venue.guild))
        if organizer := self.features.organizer_of(table):
            usual = await organizer.screen(table, usual, None)
        notification = ping.notification(table, pings)
        return Content(usual, table.id, table.revision, spoken, pings, notification, in_words)

    async def keepsake(self, table_id: str, season: int) -> Content | None:
        finished = await self.store.tables.season(table_id, season)
        return await self.make(finished, keepsake=True) if finished else None
