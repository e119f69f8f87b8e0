"""The menus in /settings that choose a role for a title."""

import discord

from bot.chat.request import Request
from bot.chat.router import pressed
from bot.features.roles import screens
from bot.features.roles.feature import Roles
from bot.kit.screen import Press
from bot.screens.refusals import outdated
from cogs.base import FeatureCog
from cogs.settings import require_manager


class RolesCog(FeatureCog[Roles]):
    @pressed(screens.VERB, even_if_barred=True)
    async def press_role(self, request: Request, press: Press) -> None:
        require_manager(request)
        manager, picked = request.interaction.user, next(map(int, request.values), 0)
        assert isinstance(manager, discord.Member)
        role = manager.guild.get_role(picked)
        if picked and not role:
            request.require_can_post()  # The bot may not be a member of the server.
            raise outdated()
        if problem := await self.feature.choose(manager, press.arg, role):
            await request.show(screens.problem_screen(problem, picked, press.arg))
        else:
            await self.core.choices.show_settings(request, press.arg)
