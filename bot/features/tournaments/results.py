"""Settling a round's heats: which tables are over or out of time, and whose results count."""

from dataclasses import dataclass

from bot.core import Core
from bot.features.tournaments import entries, progress, scoring
from bot.features.tournaments.heats import HeatTables, deal_may_be_known, turnout_of
from bot.features.tournaments.model import TIMES, Heat, Stage, Tournament
from bot.features.tournaments.store import TournamentStore
from bot.runtime.jobs import NotNowError
from bot.table.model import Table


@dataclass
class HeatResults:
    core: Core
    store: TournamentStore
    heats: HeatTables

    async def collect(self, tournament: Tournament, now: float) -> None:
        """Settle each heat of the round that can be settled."""
        for number, heat in enumerate(tournament.heats):
            if self.core.tasks.stopping:
                raise NotNowError("the bot is stopping")
            if not heat.finishes:
                await self._unseat_withdrawn(tournament, heat)
                await self._collect(tournament, number, now)

    async def of_table(self, id_: str, table: Table) -> tuple[Tournament, Heat | None]:
        """For an ended table's last post, which may be made before `collect` has settled it."""
        tournament = await self.store.get(id_)
        for number, heat in enumerate(tournament.heats):
            if heat.table == table.id and not heat.finishes and not _is_void(heat, table):
                tournament = await self._settle(tournament, number, table)
        for heat in (heat for heats in tournament.rounds for heat in heats):
            if table.id in heat.earlier or (heat.finishes and heat.table == table.id):
                return tournament, heat
        return tournament, None

    def drop_barred(self, tournament: Tournament) -> None:
        for user in [entrant.user for entrant in tournament.entrants if entrant.user]:
            if self.core.bars.is_barred(tournament.guild, user):
                entries.withdraw(tournament, user)

    async def drop_outsiders(self, tournament: Tournament) -> None:
        """Withdraw those who are barred, and those who have left the server or been banned."""
        names = await self.core.members.names(tournament.guild, entries.contenders(tournament))
        async with self.store.change(tournament.id) as stored:
            for user, name in names.items():
                if name is None:
                    entries.withdraw(stored, user)

    async def _unseat_withdrawn(self, tournament: Tournament, heat: Heat) -> None:
        """They may have gone while the table was opening, or just before a crash."""
        for entrant in (tournament.entrants[player] for player in heat.players):
            if entrant.withdrawn and entrant.user:
                await self.heats.unseat(tournament, entrant.user)

    async def _collect(self, tournament: Tournament, number: int, now: float) -> None:
        heat, overdue = tournament.heats[number], now >= tournament.due
        table = await self.heats.find(tournament, heat)
        if table and _is_void(heat, table):
            await self._discard(tournament, number)
        elif table and not table.ended:
            await self._watch(tournament, number, table, now)
        elif table or heat.table:
            await self._settle(tournament, number, table)
        elif overdue and not any(other.begun for other in tournament.heats):
            async with self.store.change(tournament.id) as stored:
                if stored.open:
                    progress.cancel(stored, Stage.SHUT_OUT)
        elif overdue or not tournament.is_contested(heat):
            await self._settle(tournament, number, None)

    async def _watch(self, tournament: Tournament, number: int, table: Table, now: float) -> None:
        """Stand-ins finish a game that is overdue, or has been parked for too long."""
        heat, wait_until = tournament.heats[number], None
        if table.parked_at is not None:
            wait_until = heat.wait_until or now + TIMES[tournament.pace].parked
        deserted = wait_until is not None and now >= wait_until
        turnout = heat.turnout
        if not turnout and (deserted or now >= tournament.due):
            seen = await self.core.posts.is_shown(table)  # Nobody misses a Turn that is not shown.
            if seen or now >= tournament.due:
                turnout = turnout_of(tournament, heat, table, awaited=seen)
        if turnout or wait_until != heat.wait_until:
            async with self.store.change(tournament.id) as stored:
                heat = stored.heats[number]
                heat.table, heat.wait_until, heat.turnout = table.id, wait_until, turnout
        if turnout:
            await self.heats.play_out(table.id)
            played_out = await self.heats.find(stored, heat)
            if played_out and not played_out.ended:
                raise NotNowError("a table could not be played out")
            await self._settle(stored, number, played_out)

    async def _settle(self, tournament: Tournament, number: int, table: Table | None) -> Tournament:
        result = await self.heats.result(tournament, tournament.heats[number], table)
        await self.drop_outsiders(tournament)
        async with self.store.change(tournament.id) as stored:
            heat = stored.rounds[len(tournament.rounds) - 1][number]
            if stored.open and not heat.finishes:
                scoring.take_result(stored, heat, table.id if table else "", result)
        return stored

    async def _discard(self, tournament: Tournament, number: int) -> None:
        """End the heat's table. It is then owed a new one, in the same thread."""
        await self.core.tables.end(known := tournament.heats[number].table)
        async with self.store.change(tournament.id) as stored:
            for heat in stored.heats:
                if heat.table == known:
                    heat.table, heat.wait_until = "", None


def _is_void(heat: Heat, table: Table) -> bool:
    """Once time has been called only stand-ins move, so then a known deal does no harm."""
    return deal_may_be_known(table) and heat.turnout is None
