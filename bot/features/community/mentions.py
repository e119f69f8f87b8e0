"""Caring in one's own words, by mentioning the bot in the plant's home channel."""

import logging
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Final

import discord
from discord.ext import commands

from bot.chat.delivery import CannotPostError, Content, Delivery
from bot.chat.errors import NETWORK_ERRORS
from bot.chat.languages import Languages
from bot.features.community.actions import CommunityActions, caring
from bot.features.community.announcer import Announcer
from bot.features.community.caring import is_care
from bot.features.community.refusal import PlantDeniedError
from bot.features.community.report import ActionKind
from bot.features.community.screens import buttons, news, words
from bot.features.community.screens.refusals import plant_refusal
from bot.features.community.service import ForbiddenError, GardenService
from bot.kit.screen import Accent, Screen
from bot.kit.text import Name
from bot.runtime.clock import HOUR, Clock
from bot.runtime.jobs import Jobs
from bot.runtime.language import Text, lazy, tr
from bot.screens.refusals import BARRED
from bot.services.bars import Bars
from bot.store.errors import StoreError
from bot.table.model import Person, Venue

log = logging.getLogger(__name__)

QUIET_SECONDS: Final = 10  # between two refusals, or two offers, to one person
REFUSAL_SECONDS: Final = 20

_UNCLEAR: Final = Screen(
    [
        lazy("Is that care for the plant?\n-# For a card game, type `/sow`."),
        [buttons.CARE, buttons.SHOW],
    ]
)


@dataclass
class Mentions:
    delivery: Delivery
    gardens: GardenService
    actions: CommunityActions
    announcer: Announcer
    bars: Bars
    languages: Languages
    clock: Clock
    jobs: Jobs

    def __post_init__(self) -> None:
        self._offers = commands.CooldownMapping.from_cooldown(
            1, QUIET_SECONDS, commands.BucketType.member
        )
        self._refusals = self._offers.copy()
        self._bar_notices = commands.CooldownMapping.from_cooldown(
            1, HOUR, commands.BucketType.member
        )

    async def hear(self, message: discord.Message) -> None:
        if message.guild is None or not self.delivery.client.is_addressed(message):
            return
        if await self.gardens.home(message.guild.id) != message.channel.id:
            return
        async with self.languages.of_server(message.guild.id):
            await self._answer(message.guild.id, message)

    async def _answer(self, guild: int, message: discord.Message) -> None:
        if self.bars.is_barred(guild, message.author.id):
            # Only once an hour, or each mention would make the bot post for them.
            if not self._bar_notices.update_rate_limit(message):
                await self._refuse(message, str(BARRED))
            return
        if not is_care(message.content):
            if not self._offers.update_rate_limit(message):
                await self._reply(message, _addressed(message, _UNCLEAR))
            return
        try:
            await self._care(guild, message)
        except ForbiddenError as no:
            await self._refuse(message, words.refusal(no.error, no.view))
        except PlantDeniedError as no:
            await self._refuse(message, str(plant_refusal(no)))
        except StoreError as error:
            log.error("A care in channel %d could not be saved: %s", message.channel.id, error)
            await self._refuse(
                message, tr("I couldn't save that, so your care is unspent. Try again.")
            )

    async def _care(self, guild: int, message: discord.Message) -> None:
        person = Person(message.author.id, message.author.display_name)
        await self.actions.sow(guild, person)
        done = await self.gardens.act(guild, person, ActionKind.CARE, caring())
        await self.announcer.announce(guild)
        await self._reply_briefly(message, Screen([news.worded(done.report).text]))

    async def _refuse(self, message: discord.Message, why: Text) -> None:
        if not self._refusals.update_rate_limit(message):
            await self._reply_briefly(message, _addressed(message, Screen([why], Accent.CLAY)))

    async def _reply_briefly(self, message: discord.Message, screen: Screen) -> None:
        """Only an interaction can be answered privately, so this public reply is soon deleted."""
        if reply := await self._reply(message, screen):
            at = self.clock.now() + REFUSAL_SECONDS
            self.jobs.schedule(
                f"removal of reply {reply}", at, partial(self._delete, message, reply)
            )

    async def _reply(self, message: discord.Message, screen: Screen) -> int | None:
        with suppress(CannotPostError, *NETWORK_ERRORS):
            await self.delivery.check_venue(_venue(message))
            sent = await self.delivery.send(_venue(message), Content(screen))
            return sent.message if sent else None
        return None

    async def _delete(self, message: discord.Message, reply: int) -> None:
        with suppress(*NETWORK_ERRORS):
            await self.delivery.delete(_venue(message), reply)


def _addressed(message: discord.Message, screen: Screen) -> Screen:
    """Not a reply in Discord's sense, which would need Read Message History."""
    first, *rest = screen.parts
    return Screen([f"**{Name(message.author.display_name)}:** {first}", *rest], screen.accent)


def _venue(message: discord.Message) -> Venue:
    assert message.guild
    return Venue(guild=message.guild.id, channel=message.channel.id)
