"""A finished Season of any table game, one position at a time."""

import math
from collections.abc import Iterable, Sequence
from typing import Any

from bot.features.learning.rules.screens import MENU_LIMIT
from bot.games.catalog import GAMES
from bot.kit.game import board_picture
from bot.kit.phrases import read_phrases
from bot.kit.screen import Accent, Button, Option, Part, Picker, Screen, Style
from bot.kit.text import lines, spoken, unmarked
from bot.runtime.language import tr
from bot.screens import post
from bot.table.model import Table

_STEPS = read_phrases("learning", "replay")


def replay_screen(table: Table, history: Sequence[Any], at: int, picture: bytes | None) -> Screen:
    """`at` is how many moves have been made."""
    game, view, last = GAMES[table.game], history[at], len(history) - 1
    names = post.names(table, view)
    board = game.board(view, names)
    headings = [spoken(unmarked(game.header(each).partition("\n")[0])) for each in history]

    def menu(placeholder: str, key: str, stops: Iterable[int]) -> Picker:
        options = [Option(headings[stop], str(stop), _place(stop, last)) for stop in stops]
        return Picker(placeholder, "replay", f"{table.season} {key}", options)

    # The key keeps two buttons that lead to one place distinct, as Discord demands.
    places = {"first": 0, "back": max(at - 1, 0), "next": min(at + 1, last), "last": last}
    steps = []
    for key, to in places.items():
        style = Style.MAIN if key == "next" and at < last else Style.PLAIN
        steps.append(Button(_STEPS[key], "replay", f"{table.season} {key} {to}", style=style))
    start = max(0, min(at - MENU_LIMIT // 2, len(history) - MENU_LIMIT))
    nearby = range(start, start + MENU_LIMIT)
    parts: list[Part] = [
        lines(f"-# 🎞️ {tr('Replay')} · {_place(at, last)}", game.header(view)),
        game.news(view, names),
        board_picture(picture, board) if picture else board,
        menu(tr("Jump to…"), "far", landmarks(headings)),
        menu(tr("A move near this one…"), "near", nearby) if last > 2 * MENU_LIMIT else None,
        steps,
    ]
    return post.aside(table, parts, Accent.SOIL)


def _place(at: int, last: int) -> str:
    return tr("Move {move} of {moves}", move=at, moves=last) if at else tr("The deal")


def landmarks(headings: Sequence[str]) -> list[int]:
    """Where the heading changes, as it does each Week; failing that, evenly spaced moves."""
    last = len(headings) - 1
    changes = [at for at in range(last) if at == 0 or headings[at] != headings[at - 1]]
    ends = zip(changes, [*changes[1:], last], strict=True)
    if len(changes) < MENU_LIMIT and all(end - start <= MENU_LIMIT for start, end in ends):
        return [*changes, last]
    return [*range(0, last, math.ceil(last / (MENU_LIMIT - 1))), last]
