"""`root-rivals arena`: AI players against each other."""

import json
import os
import re
import signal
import sys
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import redirect_stdout
from functools import partial
from math import ceil
from multiprocessing import get_context
from typing import Final

import click

from bot.cli import own_players
from bot.cli.records import for_terminal
from bot.cli.replay import story
from bot.games.catalog import GAMES
from bot.kit.text import clipped
from bot.table.names import NAME_LIMIT
from engine.arena import (
    Arena,
    LineUpError,
    PlayerError,
    Showing,
    Standings,
    Totals,
    interval,
    tally,
)
from engine.catalog import RULES
from engine.game import IllegalMoveError

MAX_PROCESSES: Final = 61  # the most that a pool can have on Windows
_BATCH: Final = 20  # games that a process takes at a time
_GAME = click.Choice(list(RULES), case_sensitive=False)
_GAMES = click.IntRange(1, 1_000_000)
_CORES = click.IntRange(1, MAX_PROCESSES)


@click.command(context_settings={"show_default": True})
@click.option("--json", "as_json", is_flag=True, help="Print one line of JSON.")
@click.option("--game", type=_GAME, default=next(iter(RULES)), help="Which game to play.")
@click.option("--games", type=_GAMES, default=1000, metavar="N", help="How many games to play.")
@click.option("--seed", default=0, metavar="N", help="The same seed gives the same games.")
@click.option("--option", multiple=True, metavar="NAME=N", help="A game's option. May be repeated.")
@click.option("--processes", type=_CORES, metavar="N", help="How many cores to use, if not all.")
@click.argument("players", nargs=-1, metavar="PLAYER...")
def arena(
    as_json: bool,
    game: str,
    games: int,
    seed: int,
    option: tuple[str, ...],
    processes: int | None,
    players: tuple[str, ...],
) -> None:
    """Play AI players against each other, seats rotated.

    A PLAYER is random, easy, normal or master, and in Root Rivals also greedy or
    LEVEL:PERSONALITY. FILE.py:FUNCTION is a player of your own. For example:

    \b
      root-rivals arena master normal:purist greedy greedy
      root-rivals arena mine.py:choose normal normal normal
    """
    names = [name if own_players.is_own(name) else name.lower() for name in map(str.strip, players)]
    options = dict(map(_read_option, option))
    try:
        with redirect_stdout(sys.stderr):
            line_up = Arena(RULES[game], names, seed, options, own=own_players.load(names))
    except LineUpError as error:
        raise click.ClickException(str(error)) from None
    played = _play_all(line_up, games, processes or min(os.cpu_count() or 1, MAX_PROCESSES))
    hidden = not sys.stderr.isatty()
    with click.progressbar(played, games, "Playing", hidden=hidden, file=sys.stderr) as bar:
        standings = tally(len(names), bar)
    click.echo(_as_json(names, standings) if as_json else _as_text(line_up, standings))


def _read_option(pair: str) -> tuple[str, int]:
    if found := re.fullmatch(r"\s*([\w-]+)\s*=\s*(-?\d{1,18})\s*", pair):
        return found[1].lower(), int(found[2])
    raise click.ClickException(f"--option takes NAME=N, with a whole number, not {pair[:40]!r}")


def _play_all(line_up: Arena, games: int, processes: int) -> Iterator[list[Showing] | None]:
    """Yield the games in order, so that the totals do not depend on the number of processes."""
    processes = min(processes, ceil(games / _BATCH))
    play = partial(_play, line_up.rules.key, line_up.players, line_up.seed, dict(line_up.options))
    if processes == 1:
        yield from map(play, range(games))
        return
    # Workers ignore Ctrl-C and this process stops them, so that they print no tracebacks.
    ignore_ctrl_c = partial(signal.signal, signal.SIGINT, signal.SIG_IGN)
    pool = ProcessPoolExecutor(processes, get_context("spawn"), ignore_ctrl_c)
    try:
        yield from pool.map(play, range(games), chunksize=_BATCH)
    finally:
        pool.shutdown(cancel_futures=True)


def _play(
    game: str, players: Sequence[str], seed: int, options: dict[str, int], number: int
) -> list[Showing] | None:
    # What a player prints must not get into the JSON.
    with redirect_stdout(sys.stderr):
        try:
            line_up = Arena(RULES[game], players, seed, options, own=own_players.load(players))
            return line_up.play(number)
        except PlayerError as error:
            raise click.ClickException(_blame(game, len(players), number, error)) from None


def _blame(game: str, size: int, number: int, error: PlayerError) -> str:
    match, cause = error.match, error.__cause__
    assert cause
    assert match.to_act is not None
    names = [f"Rival {chair + 1}" for chair in range(size)]
    names[match.to_act] = clipped(error.name.rpartition(":")[2], NAME_LIMIT)
    record = match.record(names)
    if error.move is None:
        fault = f"raised an error:\n{own_players.describe(cause)}"
    else:
        why = GAMES[game].refusals[cause.reason] if isinstance(cause, IllegalMoveError) else cause
        fault = f"played {clipped(error.move, 80)!r}: {for_terminal(str(why))}"
    return "\n\n".join(
        [
            f"In game {number + 1}, {error.name} {fault}",
            story(game, RULES[game].replay(record)),
            f"Legal moves: {clipped(', '.join(match.legal_moves(match.to_act)), 1000)}",
            f"Its seed was {error.seed!r}. The position, as a record:\n{json.dumps(record)}",
        ]
    )


def _as_json(names: Sequence[str], standings: Standings) -> str:
    players = [
        {"name": name, "win_share": totals.win_share, "mean_score": totals.mean_score}
        for name, totals in zip(names, standings.players, strict=True)
    ]
    return json.dumps(
        {"games": standings.games, "unfinished": standings.unfinished, "players": players}
    )


def _as_text(line_up: Arena, standings: Standings) -> str:
    heading = f"{line_up.rules.key}, seed {line_up.seed}, games: {standings.games:,}"
    if standings.unfinished:
        heading += (
            f" ({standings.unfinished:,} unfinished after {line_up.move_cap:,} moves, not counted)"
        )
    columns = ("First places", "95% interval", "Mean score")
    players = map(_results, line_up.players, standings.players)
    seats = (_results(str(seat), totals) for seat, totals in enumerate(standings.seats, 1))
    uses = (
        (use, *(f"{totals.per_game(totals.uses[use]):.2f}" for totals in standings.players))
        for use in sorted({use for totals in standings.players for use in totals.uses})
    )
    tables = (
        [("Player", *columns), *players],
        [("Seat in turn order", *columns), *seats],
        [("Uses a game", *line_up.players), *uses],
    )
    return "\n\n".join((heading, *map(_table, tables)))


def _results(label: str, totals: Totals) -> tuple[str, ...]:
    low, high = interval(totals.wins, totals.games)
    return label, f"{totals.win_share:.1%}", f"{low:.1%} to {high:.1%}", f"{totals.mean_score:.1f}"


def _table(rows: Sequence[tuple[str, ...]]) -> str:
    first, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
    return "\n".join(
        "  ".join((label.ljust(first), *map(str.rjust, cells, widths))) for label, *cells in rows
    )
