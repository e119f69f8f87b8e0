"""Making the moves of rivals and stand-ins, and those that hold no decision."""

import logging

from bot.games.catalog import GAMES
from bot.runtime.workers import Workers
from bot.table.model import Mover, Table, thought_seed
from bot.table.moves import is_slow
from engine.game import Level

log = logging.getLogger(__name__)


class Rivals:
    def __init__(self, workers: Workers) -> None:
        self._workers = workers

    async def play(self, table: Table) -> None:
        """Play on until a person who is present has something to decide."""
        while table.present and table.parked_at is None and (chair := table.to_act) is not None:
            if table.seats[chair].user is None or table.seats[chair].away:
                await self._move(table, chair)
            elif move := _automatic_move(table, chair):
                table.play(chair, move, Mover.AUTOMATIC)
            else:
                return

    async def stand_in(self, table: Table, chair: int) -> None:
        """Play a person's whole Turn for them."""
        while table.to_act == chair:
            await self._move(table, chair)

    async def _move(self, table: Table, chair: int) -> None:
        assert table.match
        rival = table.seats[chair].user is None
        # A stand-in always plays at `normal`, so that walking away does not buy a master's play.
        level, mover = (table.level, Mover.RIVAL) if rival else (Level.NORMAL, Mover.STAND_IN)
        seed = thought_seed(table.seed, table.turn)
        try:
            choice = await self._workers.move(table.game, level, table.match.view(chair), seed)
            table.weakened_moves += choice.level is not level
            table.play(chair, choice.move, mover)
        except Exception:
            log.exception("An AI player failed at table %s, and plays a plain move.", table.id)
            table.play(chair, table.match.legal_moves(chair)[0], mover)


def _automatic_move(table: Table, chair: int) -> str | None:
    assert table.match
    return GAMES[table.game].automatic_move(table.match.view(chair), is_slow(table))
