"""`root-rivals replay`."""

import json
from pathlib import Path
from typing import Any

import click

from bot.cli.records import AS_JSON, FILES, each_record, for_terminal
from bot.games.catalog import GAMES
from bot.kit.text import Name, lines
from engine.records import Playback


@click.command()
@AS_JSON
@FILES
def replay(as_json: bool, files: list[Path]) -> None:
    """Check records against the rules and their seeds, and show them."""
    each_record(files, _position if as_json else _report)


def _position(path: Path, game: str, playback: Playback[Any]) -> str:
    return json.dumps(playback.position)


def story(game: str, playback: Playback[Any]) -> str:
    """The moves so far, and the position after them."""
    screens, names = GAMES[game], [Name(name) for name in playback.names]
    told = screens.log(playback.view, names)
    if playback.to_act is not None:
        # Drop the "-#" lines: they describe the Match, which a record does not hold.
        board = screens.board(playback.view, names).splitlines()
        told.append(lines(*(line for line in board if not line.startswith("-#"))))
        told.append(f"{names[playback.to_act]} is to play.")
    return for_terminal("\n\n".join(told))


def _report(path: Path, game: str, playback: Playback[Any]) -> str:
    shuffle = "It has no seed, so its shuffle is not checked."
    if playback.commitment:
        shuffle = f"Every deal and draw follows from its seed, whose hash is {playback.commitment}."
    return lines(
        f"{path}: {GAMES[game].title}\n",
        f"{story(game, playback)}\n",
        f"Every move is legal. {shuffle}",
    )
