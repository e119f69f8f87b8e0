"""A tournament's dealings with its tables: opening them, playing them out, and reading results.

A result is read from the stored table. Its Outcome only prompts the reading, since a table that
is deleted or unreadable has none, and must be settled too.
"""

from contextlib import suppress
from dataclasses import dataclass

from bot.core import Core
from bot.features.tournaments import scoring
from bot.features.tournaments.fixture import TournamentFixture
from bot.features.tournaments.model import Heat, HeatResult, Tournament, Turnout
from bot.features.tournaments.store import TournamentStore
from bot.games.catalog import GAMES
from bot.store.errors import UnreadableTableError
from bot.table import ending, removal, seating
from bot.table.model import Person, Table, Venue
from bot.table.opening import RequestedOptions
from bot.table.refusal import NoTableError, TableRefusalError
from engine.catalog import RULES
from engine.game import Level
from engine.randomness import derive

MOST_DEALS = 64  # to try, for one in which the first chair moves first
MOST_TURNS = 2000  # for stand-ins to finish a game in


@dataclass
class HeatTables:
    core: Core
    store: TournamentStore

    async def find(self, tournament: Tournament, heat: Heat) -> Table | None:
        """The heat's table, even if a crash came before its id was stored."""
        if heat.table:
            return await self._load(heat.table)
        for table_id in await self.store.tables_in(heat.starter) if heat.starter else ():
            table = await self._load(table_id)
            ours = table and table.fixture == TournamentFixture(key=tournament.id)
            if table and ours and table_id not in heat.earlier and not deal_may_be_known(table):
                return table
        return None

    async def open(self, tournament: Tournament, heat: Heat, thread: int) -> Table:
        users = _users(tournament, heat)
        people = [Person(user, tournament.entrants[player].name) for player, user in users.items()]
        first = len(heat.earlier) % len(people)  # In a long final, the first move passes on.
        people = people[first:] + people[:first]
        # Otherwise a table would take the server's default, which may change between rounds.
        usual = {option.key: option.default for option in GAMES[tournament.game].server_variations}
        requested = RequestedOptions(
            tournament.game,
            Level.NORMAL,
            tournament.size,
            tournament.pace,
            seasons=1,
            options=usual | tournament.options,
            hints=False,
        )
        venue = Venue(guild=tournament.guild, channel=thread)
        await self.core.tables.end_at(venue)  # Someone may have been quicker to /sow there.
        seed = _deal_led_by_first_chair(tournament, len(people), self.core.new_secret())
        fixture = TournamentFixture(key=tournament.id)
        return await self.core.opening.start(venue, people, requested, seed=seed, fixture=fixture)

    async def result(self, tournament: Tournament, heat: Heat, table: Table | None) -> HeatResult:
        """How a table came out that is over, was deleted, or was never opened."""
        if table is None:
            return HeatResult(heat.turnout or dict.fromkeys(heat.players, Turnout.NO_TURN), {})
        finished, scores = await self.core.store.tables.season(table.id, 1), {}
        if finished and finished.match:
            results = finished.match.results()
            scores = {
                player: results[finished.chair_for(user)].score
                for player, user in _users(tournament, heat).items()
                if user in finished.people
            }
        turnout = turnout_of(tournament, heat, finished or table)
        if heat.turnout:
            turnout = {p: heat.turnout[p] if p in scores else turnout[p] for p in heat.players}
        return HeatResult(turnout, scores)

    async def play_out(self, table_id: str) -> None:
        with suppress(NoTableError, UnreadableTableError):
            async with self.core.tables.change(table_id) as table:
                for _ in range(MOST_TURNS):
                    if (chair := table.to_act) is None:
                        return
                    await self.core.rivals.stand_in(table, chair)
                ending.end(table)

    async def unseat(self, tournament: Tournament, user: int, *, by: int | None = None) -> None:
        """Take the seat, for good, from someone who has left or was removed `by` an organiser."""
        heat = tournament.heat_of(tournament.player_of(user))
        if heat and heat.table:
            with suppress(NoTableError, TableRefusalError, UnreadableTableError):
                async with self.core.tables.change(heat.table) as table:
                    if by:
                        removal.remove_person(table, user, by)
                    else:
                        seating.resign(table, user)

    async def _load(self, table_id: str) -> Table | None:
        with suppress(UnreadableTableError):
            return await self.core.store.tables.get(table_id)
        return None


def deal_may_be_known(table: Table) -> bool:
    """A backup was restored during its game, which may have been finished and exported since."""
    return table.unrated


def _users(tournament: Tournament, heat: Heat) -> dict[int, int]:
    """By player, those who are still in the heat."""
    entrants = {player: tournament.entrants[player] for player in tournament.to_seat(heat)}
    return {player: each.user for player, each in entrants.items() if each.user}


def turnout_of(
    tournament: Tournament, heat: Heat, table: Table, *, awaited: bool = False
) -> dict[int, Turnout]:
    users = _users(tournament, heat)
    return {p: scoring.turnout_at(table, users.get(p), awaited=awaited) for p in heat.players}


def _deal_led_by_first_chair(tournament: Tournament, people: int, secret: str) -> str:
    """A game draws its first mover from the seed, but here the pairing has chosen them."""
    rivals = [chair >= people for chair in range(tournament.size)]
    start = RULES[tournament.game].match.start
    seeds = (derive(secret, "deal", number) for number in range(MOST_DEALS))
    return next((s for s in seeds if start(s, rivals, tournament.options).to_act == 0), secret)
