"""The list of feats, and the variation that a result offers."""

from bot.chat.request import Request
from bot.chat.router import pressed
from bot.features.feats import screens
from bot.features.feats.feature import Feats
from bot.games.catalog import DEFAULT_GAME, GAMES
from bot.kit.screen import Press
from bot.table.opening import RequestedOptions
from cogs.base import FeatureCog


class FeatsCog(FeatureCog[Feats]):
    @pressed(screens.FEATS.verb)
    async def press_feats(self, request: Request, press: Press) -> None:
        game = next(iter(request.values), DEFAULT_GAME)
        earned = await self.feature.earned_by(request.user)
        await request.show(screens.feats_screen(self.feature.by_game, game, earned))

    @pressed("try-variation")
    async def press_try_variation(self, request: Request, press: Press) -> None:
        offer = GAMES[press.arg].offer
        assert offer
        requested = RequestedOptions(press.arg, options={offer.variation: 1})
        table = await self.core.opening.sow_apart(request.home_guild, request.person, requested)
        await self.core.hands.show(request, table)
