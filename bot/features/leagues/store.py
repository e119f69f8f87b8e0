"""Leagues, and the places in their nights."""

from collections.abc import Sequence

from bot.features.leagues.model import League, LeagueState
from bot.features.leagues.scoring import NightPlace
from bot.features.tournaments.model import Title
from bot.features.tournaments.store import awarding
from bot.store.base import Store
from bot.store.documents import Documents
from bot.store.writing import sql

_LEAGUES = Documents(League, "leagues", "league", owners="guild")


class LeagueStore(Store):
    async def get(self, guild: int) -> League | None:
        return (await _LEAGUES.select(self._db, "guild", "guild = ?", guild)).get(guild)

    async def guilds(self) -> list[int]:
        return await self._db.rows(int, f"SELECT guild FROM leagues WHERE {self._mine}")

    async def places(self, guild: int) -> list[NightPlace]:
        query = 'SELECT night, "user", name, place FROM league_places WHERE guild = ?'
        return await self._db.rows(NightPlace, query, guild)

    async def save(self, league: League, now: float, places: Sequence[NightPlace] = ()) -> None:
        """`places` are of its latest night. Those of an earlier table or league go."""
        guild = league.venue.guild
        row = sql(
            "INSERT INTO leagues VALUES (?, ?, ?, ?) ON CONFLICT (guild) DO UPDATE SET"
            " ended = excluded.ended, updated_at = excluded.updated_at, league = excluded.league",
            guild,
            int(league.state is LeagueState.ENDED),
            now,
            league.model_dump_json(),
        )
        kept = league.played - bool(places)
        await self._db.write(
            row,
            sql("DELETE FROM league_places WHERE guild = ? AND night > ?", guild, kept),
            *(sql("INSERT INTO league_places VALUES (?, ?, ?, ?, ?)", guild, *p) for p in places),
        )

    async def award(self, title: Title) -> None:
        await self._db.write(awarding(title))
