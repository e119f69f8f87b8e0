"""The Community Garden, as the core sees it."""

from collections.abc import Iterable
from contextlib import suppress

from bot.core import Core
from bot.features.community.actions import CommunityActions
from bot.features.community.announcer import Announcer
from bot.features.community.feats import FEATS
from bot.features.community.mentions import Mentions
from bot.features.community.model import PlantDeniedError
from bot.features.community.replies import Replies
from bot.features.community.screens import buttons, topics, words
from bot.features.community.service import GardenService
from bot.features.community.settings import HOME, QUORUM
from bot.features.community.store import NEWS
from bot.features.feats.feature import Feats
from bot.kit.feats import GameFeats
from bot.kit.pictures.cover import read_cover
from bot.runtime.clock import DAY
from bot.runtime.language import lazy, tr
from bot.screens.choices import SettingsPage
from bot.screens.hub import Listing
from bot.services.features import Feature, Menus, Spot

LISTING = Listing(
    title=words.TITLE,
    tagline=lazy("The server grows one plant"),
    length=lazy("1 min a day"),
    cover=read_cover("community", lazy("A seedling grows, buds, flowers and bears fruit")),
    play=buttons.SHOW,
    learn=buttons.RULES,
)


class CommunityGarden(Feature):
    name = "community"
    cogs = ("cogs.community:CommunityCog",)
    menus = Menus(games=[LISTING], settings=[SettingsPage(words.TITLE, [QUORUM, HOME])])
    rules = staticmethod(topics.book)

    def __init__(self, core: Core) -> None:
        self.core = core
        self.service = gardens = GardenService(core)
        self.store = gardens.store
        self.replies = Replies(core, gardens)
        self.announcer = Announcer(core, gardens)
        self.actions = CommunityActions(core, gardens, self.announcer, self.replies)
        self.mentions = Mentions(core, gardens, self.announcer)
        core.features.get(Feats).by_game[self.name] = GameFeats(words.TITLE, FEATS)
        core.hub.is_taken = self.is_home

    def resume(self) -> None:
        self.core.jobs.start("start of the plants' news", self.announcer.resume)

    def look_again(self, guild: int) -> None:
        if self.announcer.is_held_up(guild):
            self.announcer.announce(guild)

    async def sweep(self) -> None:
        await self.store.keep_tickets_of(self.service.today())
        await self.core.retention.expire(NEWS, DAY)

    async def withdraw(self, guild: int, user: int) -> None:
        await self.service.withdraw(guild, user)
        self.announcer.announce(guild)

    async def download(self, user: int) -> dict[str, list[dict[str, object]]]:
        parts: list[dict[str, object]] = []
        for guild in await self.servers_naming(user):
            with suppress(PlantDeniedError):  # There is no plant, or it cannot be read.
                garden = (await self.store.load(guild)).garden
                agreed, owed = user in garden.agreed, len(garden.owed(user))
                parts.append({"guild": guild, "agreed_to_next_era": agreed, "free_branches": owed})
        return {"community_plants": parts}

    async def servers_naming(self, user: int) -> Iterable[int]:
        return await self.store.guilds_of(user, ours=False)

    async def forget_member(self, user: int) -> None:
        for guild in await self.service.forget_person(user):
            self.announcer.announce(guild)

    async def line(self, spot: Spot, guild: int, user: int) -> str | None:
        if spot is Spot.SERVER_NEWS:
            with suppress(PlantDeniedError):  # There is no plant, or it cannot be read.
                garden = (await self.store.load(guild)).garden
                # Translators: As in "with 12 features and 40 Growth Points".
                return tr(
                    "🌳 The Community Garden is in Era {era}, with {features} and {points}.",
                    era=garden.era,
                    features=words.features(len(garden.plant)),
                    points=words.points(garden.points),
                )
        return None

    async def is_home(self, guild: int, channel: int) -> bool:
        return channel == await self.service.home(guild)
