"""A challenge's deal: a table before its first move, of which each person plays a copy."""

from itertools import permutations

from bot.games.catalog import GAMES
from bot.table import seating, solo
from bot.table.choices import ServerSettings
from bot.table.company import Seat
from bot.table.model import Mover, Pace, Phase, Table, Venue
from bot.table.names import FALLBACK_NAME
from engine.game import IllegalMoveError, Level, MalformedError


def fresh(key: str, settings: ServerSettings, seed: str) -> Table:
    game = GAMES[key]
    options = {option.key: option.value(settings) for option in game.server_options}
    # A master may be cut short under load, and would then play differently for different people.
    table = _empty(key, game.default_seats, Level.NORMAL, options, seed)
    seating.start_season(table)
    return table


def may_be_reused(table: Table) -> bool:
    """Whether a private table shows the result of a Season that others could play as it was."""
    unaided = not table.coached and not table.weakened_moves
    own = table.venue.private and not table.fixture and not table.fresh_seed
    return own and unaided and table.phase is Phase.BETWEEN


def reused(finished: Table, previous: Table | None, moves: list[str]) -> Table | None:
    """A Season's deal, rebuilt from the Season before. None unless its moves play out as they did.

    It is not recorded in which order empty chairs were filled, which decides the rivals' styles.
    """
    for refilled in permutations(previous.empty_chairs if previous else ()):
        table = _empty(
            finished.game, finished.size, finished.level, finished.options, finished.seed
        )
        table.seats += finished.seats[1:]
        table.seasons = finished.season
        if previous and (match := previous.model_copy(deep=True).match):
            table.match, table.fresh_seed = match, finished.seed
            for chair in refilled:
                match.buy_in(chair, rival=chair != solo.CHAIR)
        seating.start_season(table)
        if (again := _played(table, moves)) and again.match == finished.match:
            table.turn += finished.turn - again.turn  # The rivals' luck follows the turn number.
            return table
    return None


def _empty(game: str, size: int, level: Level, options: dict[str, int], seed: str) -> Table:
    """It names nobody: user 0 keeps the person's chair."""
    return Table(
        id="",
        venue=Venue(guild=0),
        secret="",
        seed=seed,
        game=game,
        size=size,
        level=level,
        options=options,
        pace=Pace.LIVE,
        hints=False,
        seasons=1,
        seats=[Seat(name=FALLBACK_NAME, user=0)],
    )


def _played(dealt: Table, moves: list[str]) -> Table | None:
    table = dealt.model_copy(deep=True)
    try:
        for move in moves:
            table.play(table.to_act or 0, move, Mover.RIVAL)
    except (IllegalMoveError, MalformedError):  # The cards have been edited since.
        return None
    return table
