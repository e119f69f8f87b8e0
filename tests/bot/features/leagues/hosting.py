"""A league on the real bot. Its clock starts on Thursday 1 January 2026, at midnight UTC."""

from contextlib import asynccontextmanager
from random import Random

from bot.features.leagues.feature import Leagues
from bot.features.tournaments import entries
from bot.runtime.clock import MINUTE
from bot.table.model import Person
from tests.bot.features.tournaments.hosting import LIVE, as_the_bot, play_unseen
from tests.club import open_club

STARTS = "friday 20:00 Europe/London"


class HostedLeague:
    def __init__(self, club, host):
        self.club, self.host, self.random = club, host, Random(0)

    @property
    def feature(self):
        return self.club.app.features.get(Leagues)

    async def create(self, **options):
        return await self.host.slash(
            "league create", **{"name": "Fridays", "starts": STARTS} | options
        )

    async def stored(self):
        return await self.feature.store.get(self.club.guild.id)

    async def night(self):
        return await self.feature.tournaments.store.find((await self.stored()).night_id)

    async def back_at(self, before_start):
        """The bot is down until so many seconds before the next night."""
        gap = (await self.stored()).starts - before_start - self.club.app.clock.now()
        await self.club.restart(down_for=gap)
        await self.club.wait(2)

    async def play_night(self, players, rounds=1):
        """They play without presses. The bot restarts during each round but the last."""
        await self.back_at(MINUTE)
        service, id_ = self.feature.tournaments.service, (await self.night()).id
        async with as_the_bot(self.club), service.change(id_) as night:
            night.length = rounds
            for player in players:
                entries.join(night, Person(player.id, player.actor.name))
        await self.club.wait(MINUTE + 10)
        while (night := await self.feature.tournaments.store.find(id_)).open:
            for heat in (heat for heat in night.heats if heat.table and not heat.finishes):
                await play_unseen(self.club, heat.table, self.random)
            if not night.in_last_round:
                await self.club.restart()
            await self.club.wait(LIVE.pause + 10 if not night.in_last_round else 5)
        return night


@asynccontextmanager
async def open_league(folder):
    async with open_club(folder) as club:
        yield HostedLeague(club, club.join("Host", manage_events=True))
