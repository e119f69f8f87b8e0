"""A table where friends are still gathering, and its options."""

from dataclasses import replace

from bot.games.catalog import GAMES
from bot.kit import buttons
from bot.kit.menus import picker, setting_text
from bot.kit.screen import Button, Part, Style
from bot.kit.text import Name, dotted, lines, when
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
JOIN = replace(buttons.TAKE_SEAT, style=Style.PLAIN)  # At a full lobby, it finds another table.
CLOSED = {False: lazy("Anyone"), True: lazy("Only those invited")}
GAME_TITLES = {key: game.title for key, game in GAMES.items()}


def gathering(table: Table, parked: str | None) -> list[Part]:
    game = GAMES[table.game]
    chairs = [
        tr("{name}, a guest", name=Name(seat.name)) if seat.guest else f"{Name(seat.name)}"
        for seat in table.seats
    ]
    for invitation in table.awaited:
        name, freed = Name(invitation.name), when(invitation.kept_until or 0)
        chairs.append(tr("Kept for {name}, and freed {when}", name=name, when=freed))
    if free := table.size - len(chairs):
        chairs.append(
            tr_n(
                "{count} chair free, for friends or else rivals",
                "{count} chairs free, for friends or else rivals",
                free,
            )
        )
    starts = table.starts_when_full and tr("It starts by itself when every chair is taken.")
    small_print = (f"-# {each}" for each in (summary(table), starts) if each)
    return [
        f"## {game.emoji} {game.title}\n{game.pitch}",
        lines(*(f"🪑 {chair}" for chair in chairs), *small_print, parked),
        [buttons.TAKE_SEAT if free or table.awaited else JOIN, buttons.START],
        [buttons.OPTIONS, buttons.how_to_play(table.game)],
        [Button(tr("Seat a guest"), "guest"), buttons.LEAVE],
    ]


def summary(table: Table) -> str:
    """The table's options, on one line."""
    game = GAMES[table.game]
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
        chosen.append(seasons_text(game, table.seasons))
    if table.closed:
        chosen.append(tr("By invitation"))
    if table.hints:
        chosen.append(tr("Hints allowed"))
    return dotted(*chosen)


def options(table: Table) -> list[Part]:
    game, taken = GAMES[table.game], len(table.seats) + len(table.awaited)
    sizes = {size: str(size) for size in RULES[table.game].seats if size >= taken}
    lengths: dict[int | None, str] = {None: tr("Until you end it")}
    for count in sorted({1, 2, 3, 5, 10, table.seasons or 1}):  # A command may have chosen another.
        lengths[count] = seasons_text(game, count)
    about = tr("They hold for the whole Match. `/seat invite:` keeps a chair for a friend.")
    return [
        lines(f"### ⚙️ {buttons.OPTIONS.label}", f"-# {about}"),
        picker("options", "game", tr("Game"), GAME_TITLES, table.game),
        picker("options", "pace", tr("Pace"), PACES, table.pace),
        picker("options", "level", tr("Rivals"), LEVELS, table.level),
        picker("options", "hints", tr("Hints"), HINTS, table.hints),
        picker("options", "seasons", tr("Match"), lengths, table.seasons),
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
