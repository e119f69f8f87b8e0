"""The buttons for looking for a game."""

from bot.chat.request import Request
from bot.chat.router import pressed
from bot.features.alerts import screens
from bot.features.alerts.feature import Alerts
from bot.games.catalog import GAMES
from bot.kit.screen import Press
from cogs.base import FeatureCog


class AlertsCog(FeatureCog[Alerts]):
    @pressed(screens.ALERTS.verb)
    async def press_alerts(self, request: Request, press: Press) -> None:
        games = [game for game in GAMES if game in request.values] if press.arg else None
        await request.show(await self.feature.choices(request.guild, request.user, games))

    @pressed(screens.STOP.verb, even_if_barred=True)
    async def press_stop(self, request: Request, press: Press) -> None:
        await request.show(await self.feature.choices(request.guild, request.user, ()))
