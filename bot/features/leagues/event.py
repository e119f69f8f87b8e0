"""The next night, under Discord's Events. Nothing is stored: ours are those that the bot made."""

import logging
from datetime import UTC, datetime
from functools import partial
from typing import Any

import discord

from bot.chat.errors import is_final
from bot.core import Core
from bot.features.leagues.model import League
from bot.features.leagues.store import LeagueStore
from bot.games.catalog import GAMES
from bot.kit.game import ServerOption
from bot.kit.phrases import Sentences
from bot.runtime.clock import DAY, HOUR, MINUTE
from bot.runtime.language import lazy
from bot.runtime.quota import Quota

log = logging.getLogger(__name__)

WORDS = Sentences("leagues", "event", ("game", "night", "nights", "channel"))
LENGTH = 2 * HOUR  # Discord needs an end, which a night does not know.
CHANGES_AN_HOUR = 10  # in one server, in case another bot keeps undoing them
_CHOICES = {1: lazy("If allowed"), 0: lazy("Off")}
LISTED = ServerOption("league_event", lazy("League events"), _CHOICES, default=1)


class LeagueEvent:
    def __init__(self, core: Core, leagues: LeagueStore) -> None:
        self.core, self._leagues = core, leagues
        self._changes = Quota(core.clock, CHANGES_AN_HOUR, HOUR)
        self._refused: set[int] = set()  # servers

    def wake(self, guild: int) -> None:
        self.core.jobs.start(f"event of server {guild}", partial(self._run, guild))

    def problem(self, guild: int) -> str | None:
        if not (server := self.core.client.reachable(guild)):
            return None
        if server.me.guild_permissions.create_events:
            return WORDS.say("refused") if guild in self._refused else None
        return WORDS.say("lacking") if any(map(_is_ours, server.scheduled_events)) else None

    async def _run(self, guild: int) -> float | None:
        core, league = self.core, await self._leagues.get(guild)
        again = core.clock.now() + HOUR if league and league.running else None
        server = core.client.reachable(guild)
        if not server or not server.me.guild_permissions.create_events:
            return again
        wanted = None
        if league and league.running and LISTED.value(await core.store.settings.get(guild)):
            async with core.languages.of_server(guild):
                wanted = _fields(league)
        cached = [_says(event, wanted) for event in server.scheduled_events if _is_ours(event)]
        if cached != ([True] if wanted else []):
            if later := self._changes.take(guild):
                return later
            try:
                await self._mend(server, wanted)
            except discord.HTTPException as error:
                if not is_final(error) or isinstance(error, discord.NotFound):
                    raise
                log.warning("The event of server %d was refused: %r", guild, error)
                self._refused.add(guild)
                return core.clock.now() + DAY
        self._refused.discard(guild)
        return again

    async def _mend(self, server: discord.Guild, wanted: dict[str, Any] | None) -> None:
        """It asks Discord first, since the cache may not yet have an event that was just made."""
        events = list(filter(_is_ours, await server.fetch_scheduled_events(with_counts=False)))
        ahead = wanted and wanted["start_time"].timestamp() > self.core.clock.now() + MINUTE
        kept = next((event for event in events if _says(event, wanted)), None)
        if wanted and ahead and not kept:
            # An edit keeps those who are interested, but an event that has begun cannot be moved.
            if kept := next((e for e in events if e.status is discord.EventStatus.scheduled), None):
                await kept.edit(**wanted)
            else:
                everyone = discord.PrivacyLevel.guild_only
                await server.create_scheduled_event(**wanted, privacy_level=everyone)
        for event in events:
            if event is not kept:
                await event.delete()


def _fields(league: League) -> dict[str, Any]:
    venue = league.venue
    return {
        "name": league.plan.name,
        "description": WORDS.say(
            "description",
            game=GAMES[league.plan.game].title,
            night=league.night_number,
            nights=league.nights,
            channel=f"<#{venue.channel}>",
        ),
        "start_time": datetime.fromtimestamp(league.starts, UTC),
        "end_time": datetime.fromtimestamp(league.starts + LENGTH, UTC),
        "entity_type": discord.EntityType.external,  # There is no kind for a text channel.
        "location": f"https://discord.com/channels/{venue.guild}/{venue.channel}",
    }


def _is_ours(event: discord.ScheduledEvent) -> bool:
    """And not over."""
    over = event.status in (discord.EventStatus.completed, discord.EventStatus.cancelled)
    return not over and event.guild is not None and event.creator_id == event.guild.me.id


def _says(event: discord.ScheduledEvent, fields: dict[str, Any] | None) -> bool:
    return fields is not None and all(getattr(event, name) == fields[name] for name in fields)
