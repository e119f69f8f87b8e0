"""A person's action from start to end: sow if need be, save, answer them, and announce it."""

from contextlib import suppress
from dataclasses import dataclass

from bot.chat.request import Request
from bot.core import Core
from bot.features.community.announcer import NO_HOME, AnnouncementError, Announcer
from bot.features.community.model import Action, ActionKind, ForbiddenError, GardenView
from bot.features.community.replies import Replies
from bot.features.community.screens import refusals
from bot.features.community.service import GardenService
from bot.kit.refusal import RefusalError
from bot.runtime.language import tr
from bot.store.errors import StoreError


@dataclass
class CommunityActions:
    core: Core
    gardens: GardenService
    announcer: Announcer
    replies: Replies

    async def arrive(self, request: Request) -> None:
        """Make this channel the plant's home if it has none, and sow the plant if need be."""
        self.core.members.note_present(request)
        await self._offer_home(request)
        if await self.gardens.sow(request.guild, request.person):
            self.announcer.announce(request.guild)

    async def look(self, request: Request) -> GardenView:
        await self.arrive(request)
        return await self.gardens.view(await self.gardens.store.load(request.guild), request.user)

    async def act(self, request: Request, action: Action) -> None:
        guild = request.guild
        await self.arrive(request)
        if action.kind in (ActionKind.AGREE, ActionKind.ERA):
            await self._drop_leavers(guild)
        settings = await self.core.store.settings.get(guild)
        hushed = action.own_words and not settings.repeats_words(automod=request.automod)
        try:
            done = await self.gardens.act(
                guild, request.person, action._replace(own_words="") if hushed else action
            )
        except ForbiddenError as no:
            if not (question := refusals.question(no)):
                raise
            await request.show(question)
            return
        announcing = self.announcer.announce(guild)
        await request.show(await self.replies.after(request, done))
        if hushed:
            await request.tell(
                tr("Your care counted. This server does not show members' own words.")
            )
        error = await announcing
        if isinstance(error, AnnouncementError) and error.why == NO_HOME:
            with suppress(StoreError):  # The action is saved, and must not be reported as lost.
                await self._offer_home(request)  # The home may only now have been found deleted.
                error = await self.announcer.announce(guild)
        if isinstance(error, AnnouncementError):
            await request.tell(refusals.unannounced(error.why, error.channel))

    async def _offer_home(self, request: Request) -> None:
        """A channel that could not be the home is refused only if there is no plant yet."""
        guild = request.guild
        if await self.gardens.home(guild):
            return
        try:
            request.require_play_allowed(await self.core.store.settings.get(guild))
            request.require_can_post()
        except RefusalError:
            if not await self.gardens.store.has(guild):
                raise
        else:
            await self.gardens.move_home(guild, None, request.venue.channel)

    async def _drop_leavers(self, guild: int) -> None:
        """The votes of those who have left the server do not count."""
        voters = (await self.gardens.store.load(guild)).garden.agreed
        for user, name in (await self.core.members.names(guild, voters)).items():
            if name is None:
                await self.gardens.withdraw(guild, user)
                self.announcer.announce(guild)
