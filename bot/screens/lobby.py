"""A table where friends are still gathering, and its options."""

from dataclasses import replace
from typing import Any

from bot.games.catalog import GAMES
from bot.kit import buttons
from bot.kit.game import TableGame
from bot.kit.menus import picker, setting_text
from bot.kit.screen import Button, Part, Style
from bot.kit.text import Name, lines, when
from bot.runtime.language import Text, lazy, tr, tr_n
from bot.screens.seasons import seasons_text
from bot.table.model import Pace, Table
from engine.catalog import RULES
from engine.game import Level

# These are commands' choices too, which can have no placeholders.
PACES = {
    Pace.LIVE: lazy("Live, 3 minutes a Turn"),
    Pace.STEADY: lazy("Steady, an hour a Turn"),
    Pace.RELAXED: lazy("Relaxed, a day a Turn"),
}
LEVELS = {Level.EASY: lazy("Easy"), Level.NORMAL: lazy("Normal"), Level.MASTER: lazy("Master")}
RIVALS = {
    Level.EASY: lazy("Easy rivals"),
    Level.NORMAL: lazy("Normal rivals"),
    Level.MASTER: lazy("Master rivals"),
}
HINTS = {
    None: lazy("Only in solo play"),
    True: lazy("Allowed, but unrated"),
    False: lazy("Off"),
}
_NEXT_TABLE = replace(buttons.TAKE_SEAT, style=Style.PLAIN)  # At a full table, it finds another.
CLOSED = {False: lazy("Anyone"), True: lazy("Only those invited")}
GAME_TITLES = {key: game.title for key, game in GAMES.items()}


def gathering(table: Table, game: TableGame[Any], parked: str | None) -> list[Part]:
    chairs = [
        tr("{name}, a guest", name=Name(seat.name)) if seat.guest else f"{Name(seat.name)}"
        for seat in table.seats
    ]
    chairs += [
        tr(
            "Kept for {name}, and freed {when}",
            name=Name(invitation.name),
            when=when(invitation.kept_until or 0),
        )
        for invitation in table.awaited
    ]
    if free := table.size - len(chairs):
        chairs.append(
            tr_n(
                "{count} chair free, for friends or else rivals",
                "{count} chairs free, for friends or else rivals",
                free,
            )
        )
    starts = table.starts_when_full and tr("It starts by itself when every chair is taken.")
    small_print = (f"-# {each}" for each in (summary(table, game), starts) if each)
    return [
        f"## {game.emoji} {game.title}\n{game.pitch}",
        lines(*(f"🪑 {chair}" for chair in chairs), *small_print, parked),
        [buttons.TAKE_SEAT if free or table.awaited else _NEXT_TABLE, buttons.START],
        [buttons.OPTIONS, buttons.how_to_play(table.game)],
        [Button(tr("Seat a guest"), "guest"), buttons.LEAVE],
    ]


def summary(table: Table, game: TableGame[Any]) -> str:
    """The table's options, on one line."""
    pace = [] if table.venue.private else [PACES[table.pace]]  # It has no deadlines.
    chosen: list[Text] = [*pace, RIVALS[table.level]]
    chosen += [
        setting_text(variation.title, variation.choices[table.options[variation.key]])
        for variation in game.variations
        if variation.key in table.options and variation.for_servers() not in game.server_options
    ]
    chosen += [
        setting_text(option.title, option.choices.get(value, value))
        for option in game.server_options
        if (value := table.options.get(option.key, option.default)) != option.default
    ]
    if table.words.summary:
        chosen.append(table.words.summary)
    elif table.seasons:
        chosen.append(lengths(game, table.seasons)[table.seasons])
    if table.closed:
        chosen.append(tr("By invitation"))
    if table.hints:
        chosen.append(tr("Hints allowed"))
    return " · ".join(map(str, chosen))


def lengths(game: TableGame[Any], chosen: int | None) -> dict[int | None, str]:
    """The lengths of Match on offer, with the one that a command may have chosen."""
    counts = sorted({1, 2, 3, 5, 10, chosen or 1})
    return {None: tr("Until you end it"), **{n: seasons_text(game, n) for n in counts}}


def options(table: Table, game: TableGame[Any]) -> list[Part]:
    taken = len(table.seats) + len(table.awaited)
    sizes = {size: str(size) for size in RULES[table.game].seats if size >= taken}
    return [
        lines(
            f"### ⚙️ {buttons.OPTIONS.label}",
            "-# "
            + tr("They hold for the whole Match. `/seat invite:` keeps a chair for a friend."),
        ),
        picker("options", "game", tr("Game"), GAME_TITLES, table.game),
        picker("options", "pace", tr("Pace"), PACES, table.pace),
        picker("options", "level", tr("Rivals"), LEVELS, table.level),
        picker("options", "hints", tr("Hints"), HINTS, table.hints),
        picker("options", "seasons", tr("Match"), lengths(game, table.seasons), table.seasons),
        picker("options", "closed", tr("Who may join"), CLOSED, table.closed),
        picker("options", "seats", tr("Seats"), sizes, table.size) if len(sizes) > 1 else None,
        *(
            picker(
                "options",
                v.key,
                v.title,
                v.choices,
                table.options.get(v.key, next(iter(v.choices))),
            )
            for v in game.variations
        ),
    ]
