"""Caring in one's own words, by mentioning the bot in the plant's home channel."""

import logging
from contextlib import suppress
from functools import partial
from typing import Final

from bot.chat.delivery import CannotPostError, Content
from bot.chat.errors import NETWORK_ERRORS
from bot.core import Core
from bot.features.community.announcer import Announcer
from bot.features.community.caring import is_care
from bot.features.community.model import Action, ActionKind, ForbiddenError, PlantDeniedError
from bot.features.community.screens import buttons, news
from bot.features.community.screens.refusals import refusal
from bot.features.community.service import GardenService
from bot.kit.screen import Accent, Screen
from bot.kit.text import Name, labelled
from bot.runtime.clock import HOUR
from bot.runtime.language import tr
from bot.runtime.quota import Quota
from bot.screens.refusals import BARRED
from bot.store.errors import StoreError
from bot.table.model import Person, Venue

log = logging.getLogger(__name__)

QUIET_SECONDS: Final = 10  # between two refusals, or two offers, to one person
REPLY_SECONDS: Final = 20


class Mentions:
    """An answer names its person. A reply in Discord's sense would need Read Message History."""

    def __init__(self, core: Core, gardens: GardenService, announcer: Announcer) -> None:
        self.core, self.gardens, self.announcer = core, gardens, announcer
        self._offers = Quota(core.clock, 1, QUIET_SECONDS)
        self._refusals = Quota(core.clock, 1, QUIET_SECONDS)
        # Or else each mention would make the bot post for someone who is barred.
        self._bar_notices = Quota(core.clock, 1, HOUR)

    async def answer(self, home: Venue, person: Person, text: str) -> None:
        if self.core.bars.is_barred(home.guild, person.id):
            if not self._bar_notices.take(person.id):
                await self._refuse(home, person, BARRED)
        elif is_care(text):
            await self._care(home, person)
        elif not self._offers.take(person.id):
            unclear = tr("Is that care for the plant?\n-# For a card game, type `/sow`.")
            offer = Screen(
                [labelled(f"**{Name(person.name)}**", unclear), [buttons.CARE, buttons.SHOW]]
            )
            await self._post(home, offer)

    async def _care(self, home: Venue, person: Person) -> None:
        try:
            await self.gardens.sow(home.guild, person)
            done = await self.gardens.act(home.guild, person, Action(ActionKind.CARE))
        except (ForbiddenError, PlantDeniedError) as no:
            await self._refuse(home, person, refusal(no))
        except StoreError as error:
            log.error("A care in channel %d could not be saved: %s", home.channel, error)
            unsaved = tr("I couldn't save that, so your care is unspent. Try again.")
            await self._refuse(home, person, unsaved)
        else:
            await self.announcer.announce(home.guild)
            await self._post_briefly(home, Screen([news.told(done.news, done.view.garden)]))

    async def _refuse(self, home: Venue, person: Person, why: object) -> None:
        if not self._refusals.take(person.id):
            told = labelled(f"**{Name(person.name)}**", why)
            await self._post_briefly(home, Screen([told], Accent.CLAY))

    async def _post_briefly(self, home: Venue, screen: Screen) -> None:
        """Only an interaction can be answered privately, so this public reply is soon deleted."""
        if reply := await self._post(home, screen):
            at, delete = self.core.clock.now() + REPLY_SECONDS, partial(self._delete, home, reply)
            self.core.jobs.schedule(f"removal of reply {reply}", at, delete)

    async def _post(self, home: Venue, screen: Screen) -> int | None:
        with suppress(CannotPostError, *NETWORK_ERRORS):
            await self.core.delivery.check_venue(home)
            sent = await self.core.delivery.send(home, Content(screen))
            return sent.message if sent else None
        return None

    async def _delete(self, home: Venue, reply: int) -> None:
        with suppress(*NETWORK_ERRORS):
            await self.core.delivery.delete(home, reply)
