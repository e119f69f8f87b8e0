"""Setting and reading a server's plant behind the bot's back, and checking its screens."""

from bot.chat.components import Layout
from bot.features.community.feature import CommunityGarden
from bot.features.community.model import GardenView
from bot.features.community.news import PlantNews
from bot.features.community.settings import HOME
from bot.table.model import Person
from engine.community.garden import Carer
from tests.loopback import limits


async def plant_in(app, guild, home, garden):
    gardens = app.features.get(CommunityGarden).service
    if await gardens.sow(guild, Person(1, "Ann")):
        await gardens.store.delete_news(guild, 0)
    stored = await gardens.store.load(guild)
    stored.garden = garden
    await gardens.store.save(stored)
    async with app.store.settings.change(guild) as settings:
        HOME.set(settings, home)


async def garden_of(app, guild):
    store = app.features.get(CommunityGarden).store
    return (await store.load(guild)).garden if await store.has(guild) else None


def news_of(event, who="Ann", **more):
    return PlantNews(serial=1, user=1, who=who, at=0, event=event, **more)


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
