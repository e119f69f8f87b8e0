"""Check everything, which a button on /status starts."""

from bot.chat.request import Request
from bot.chat.router import pressed
from bot.features.checkup import screens
from bot.features.checkup.feature import Checkup
from bot.features.checkup.model import CheckStep
from bot.features.checkup.steps import CheckSteps
from bot.kit.refusal import RefusalError
from bot.kit.screen import Press
from bot.runtime.language import tr
from cogs.base import FeatureCog


class CheckupCog(FeatureCog[Checkup]):
    @pressed(screens.STEP_VERB, even_if_barred=True)
    async def press_step(self, request: Request, press: Press) -> None:
        if request.guild and not request.manager:
            raise RefusalError(tr("**Check everything** needs **Manage Server**."))
        check, _, step = press.arg.partition(" ")
        if not check:
            check, step = str(request.interaction.id), CheckStep.FIRST.name
            self.feature.checks.keep(check, [], request.came)
        if (findings := self.feature.checks.get(check)) is not None:
            await CheckSteps(self.core, request, check, findings).take(CheckStep[step])
            return
        await request.show(screens.expired())
        if (ping := request.interaction.message) and not request.on_private_screen:
            await self.core.delivery.delete(request.venue, ping.id)

    @pressed(screens.FORM_VERB, modal=True, even_if_barred=True)
    async def press_form(self, request: Request, press: Press) -> None:
        await self.press_step(request, press)
