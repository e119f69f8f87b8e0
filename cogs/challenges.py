"""/challenge, and the buttons that issue and play one."""

from typing import ClassVar

import discord
from discord import app_commands

from bot.chat.options import GAME_CHOICES
from bot.chat.request import Request
from bot.chat.router import pressed
from bot.features.challenges import screens
from bot.features.challenges.feature import Challenges
from bot.features.challenges.model import ChallengeDeniedError
from bot.games.catalog import DEFAULT_GAME
from bot.kit.screen import Press
from bot.runtime.language import N_
from bot.table.model import Person
from cogs.base import FeatureCog


class ChallengesCog(FeatureCog[Challenges]):
    refusals: ClassVar = {ChallengeDeniedError: screens.WORDS.refusal}

    @app_commands.command(description=N_("Post a deal for others to play in their own time."))
    @app_commands.describe(
        member=N_("Anyone may play it, unless you pick someone"),
        game=N_("Root Rivals, unless you pick another"),
    )
    @app_commands.choices(game=GAME_CHOICES)
    async def challenge(
        self,
        interaction: discord.Interaction,
        member: discord.User | None = None,
        game: str = DEFAULT_GAME,
    ) -> None:
        async with self.answering(interaction) as request:
            await self._issue(request, game, await self._opponent(request, member))

    @pressed("challenge")
    async def press_challenge(self, request: Request, press: Press) -> None:
        await self._issue(request, press.arg, None)

    @pressed(screens.CHALLENGE.verb)
    async def press_season(self, request: Request, press: Press) -> None:
        service = self.feature.service
        finished = await service.reusable(press.table, press.turn, request.user)
        if not press.arg:
            await request.tell(screens.confirmation(finished))
            return
        await self.core.sharing.require_may_post(request)
        await self._post(request, await service.issue_from(request.venue, request.person, finished))

    @pressed("challenge-play")
    async def press_play(self, request: Request, press: Press) -> None:
        guild = self.core.members.server_of(request)
        if table := await self.feature.service.play(press.arg, guild, request.person):
            await self.core.hands.show(request, table)
        elif result := await self.feature.result(press.arg, await request.reader()):
            await request.show(result)
        else:
            raise ChallengeDeniedError("not_kept")

    async def _issue(self, request: Request, game: str, to: Person | None) -> None:
        await self.core.sharing.require_may_post(request)
        key = await self.feature.service.issue(request.venue, request.person, to, game)
        await self._post(request, key)

    async def _post(self, request: Request, key: str) -> None:
        self.feature.posts.wake(key)
        if (challenge := await self.feature.posts.current(key)) and challenge.post.message:
            await request.dismiss()
        else:
            await request.show(screens.WORDS.say("slow"))

    async def _opponent(self, request: Request, user: discord.User | None) -> Person | None:
        if user is None:
            return None
        if user.bot or user.id == request.user:
            raise ChallengeDeniedError("not_an_opponent")
        sees = await self.core.visibility.member_sees(user, request.venue.channel)
        if not sees or self.core.bars.is_barred(request.guild, user.id):
            raise ChallengeDeniedError("out_of_reach")
        return Person(user.id, user.display_name)
