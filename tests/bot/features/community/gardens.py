"""Setting and reading a server's plant behind the bot's back, and checking its screens."""

from bot.chat.components import Layout
from bot.features.community.feature import CommunityGarden
from bot.features.community.screens.view import GardenView
from bot.features.community.settings import HOME
from bot.features.community.store import StoredGarden
from engine.community.garden import Carer
from tests.loopback import limits


async def plant_in(app, guild, home, garden):
    store = app.features.get(CommunityGarden).store
    if stored := await store.get(guild):
        stored.garden = garden
        await store.save(stored)
    else:
        await store.sow(
            StoredGarden(
                guild, "secret", app.features.get(CommunityGarden).service.today(), garden=garden
            )
        )
    async with app.store.settings.change(guild) as settings:
        HOME.set(settings, home)


async def garden_of(app, guild):
    stored = await app.features.get(CommunityGarden).store.get(guild)
    return stored and stored.garden


def view_of(garden):
    return GardenView(garden, 10**9, 20_000, 6, 1, Carer())


def parts_within_limits(screen):
    parts = list(limits.walk(Layout(screen).to_components()))
    ids = [part["custom_id"] for part in parts if "custom_id" in part]
    assert len(parts) <= 40
    assert len(set(ids)) == len(ids)
    assert max(map(len, ids)) <= 100
    assert sum(len(part.get("content", "")) for part in parts) <= 4000
    assert all(1 <= len(part["options"]) <= 25 for part in parts if "options" in part)
    return parts
