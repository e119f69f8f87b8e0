"""Feats, as the core sees them."""

from collections.abc import Mapping, Sequence
from typing import Any

from bot.core import Core
from bot.features.feats import model, screens
from bot.features.feats.store import FeatStore, earning, nearing_offer
from bot.games.catalog import GAMES
from bot.kit.feats import Feat, GameFeats
from bot.kit.profile import Profile, Tile
from bot.kit.screen import Button
from bot.runtime.language import tr
from bot.screens import post
from bot.screens.extras import Extra
from bot.services.features import Feature, Reader
from bot.store.writing import Statement, Write
from bot.table.model import Table
from bot.table.outcome import Outcome


class Feats(Feature):
    name = model.NAME
    cogs = ("cogs.feats:FeatsCog",)
    takes_finished_seasons = True

    def __init__(self, core: Core) -> None:
        self.core = core
        self.store = FeatStore(core.database)
        # A game that is not played at a table adds its own.
        self.by_game = {key: GameFeats(game.title, game.feats) for key, game in GAMES.items()}

    async def earned_by(self, user: int) -> Mapping[str, str]:
        await self.core.outcomes.deliver(self.name)
        return await self.store.of(user)

    async def take_season(self, outcome: Outcome, played: Table) -> Write:
        season, offer, changes = model.season_key(played), GAMES[played.game].offer, []
        for user, chair in model.contenders(played).items():
            if model.unaided(played, user):
                shares = model.progress(played, chair).items()
                changes += [earning(user, feat.key, season) for feat, share in shares if share == 1]
            if offer and not played.fixture:
                tried = bool(played.options.get(offer.variation))
                changes.append(nearing_offer(user, played.game, season, tried=tried))
        return changes

    async def earning(self, user: int, feats: Sequence[Feat[Any]]) -> dict[Feat[Any], Statement]:
        """For feats reached away from a table: what records each that is new to the person."""
        earned = await self.store.of(user)
        return {feat: earning(user, feat.key) for feat in feats if feat.key not in earned}

    async def extras(self, table: Table, reader: Reader | None) -> Sequence[Extra]:
        if table.match is None:
            return ()
        return [*await self._news(table, reader), *await self._offer(table)]

    async def profile(self, guild: int, user: int, viewer: int | None) -> Profile:
        """Others see only how many: a feat's name could tell of a deal that is still secret."""
        earned = await self.earned_by(user)
        feats = [feat for game in self.by_game.values() for feat in game.feats]
        figure = Tile(str(screens.FEATS.label), screens.tally(feats, earned))
        return Profile(
            figures=[figure] if earned else [],
            titles=[tr("Garden Legend")] if all(feat.key in earned for feat in feats) else [],
            buttons=[screens.FEATS] if viewer == user else [],
        )

    async def _news(self, played: Table, reader: Reader | None) -> list[Extra]:
        season, names = model.season_key(played), post.names(played)
        extras, near = [], []
        for user, chair in model.contenders(played).items():
            earned, name = await self.store.of(user), None if reader else names[chair]
            shares = model.progress(played, chair)
            if new := [feat for feat in shares if earned.get(feat.key) == season]:
                extras.append(Extra(screens.earned_text(new, name)))
            # One that is reached unaided and not stored is about to be, so it is no suggestion.
            limit = 1 if model.unaided(played, user) else 2
            near += [(s, f, name) for f, s in shares.items() if f.key not in earned and s < limit]
        if near and not played.fixture:  # An organizer's result has its own next step.
            share, feat, name = max(near, key=lambda each: each[0])
            told = screens.nearest_text(feat, name, reached=share == 1)
            extras.append(Extra(f"-# {told}", suggestion=True))
        return extras

    async def _offer(self, played: Table) -> list[Extra]:
        if offer := GAMES[played.game].offer:
            for user in played.people:
                if await self.store.is_offered(user, played.game, model.season_key(played)):
                    return [Extra(offer.pitch, Button(offer.label, "try-variation", played.game))]
        return []
