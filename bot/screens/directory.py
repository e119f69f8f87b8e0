"""Lists of tables, each with a link: /games, and pointing the way from elsewhere."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby
from typing import assert_never

from bot.games.catalog import GAMES
from bot.kit import buttons
from bot.kit.refusal import RefusalError
from bot.kit.screen import Accent, Button, Link, Part, Press, Screen, Section, Style
from bot.kit.text import Name, dotted, lines, when
from bot.runtime.language import Text, lazy, lazy_as, tr, tr_as
from bot.screens.lobby import PACES
from bot.screens.seasons import has_seasons
from bot.table.directory import Involvement, ListedTable, Vacancy, deadline, vacancy
from bot.table.model import Table
from bot.table.refusal import WhichTableError

# Discord allows a message 40 components. A table takes three, and buttons need the rest.
PAGE = 8
NOTHING_OPEN = lazy("No table has a free chair just now. Start one, and others can join you.")
NOTHING_PRIVATE = lazy("You have no private games here just now. `/sow` starts one.")
NO_SERVER = lazy("Tables with friends are in servers that have added me. Here, you play AI rivals.")
# Translators: A link to a table's channel.
GO = lazy_as("link", "Go")
AT = "at"  # the verb of a button that names its own table, on a screen that lists several
TYPED = "typed"  # begins the arg of a press that repeats a command, whose options follow
_OPTION_LIMIT = 30  # so that two fit in a custom_id
NOTHING_MINE = lazy("You have no games on this server just now.")


def link(table: Table, label: Text = GO) -> Link:
    """To the channel, since a table's post is often replaced."""
    return Link(label, f"https://discord.com/channels/{table.venue.guild}/{table.venue.channel}")


def page_screen(entries: Sequence[ListedTable], empty: Text | None, offers: list[Button]) -> Screen:
    """`empty` says what the reader asked for and has none of."""
    return Screen([empty, *_listed(entries), [*offers, buttons.ALL_GAMES]])


def signpost(refusal: RefusalError, entries: Sequence[ListedTable], *, more: bool) -> Screen:
    """For someone who has asked for a table in the wrong channel."""
    onward = [buttons.MY_GAMES if more else buttons.ALL_GAMES]
    parts: list[Part] = [str(refusal), refusal.offers, *_listed(entries), onward]
    return Screen(parts, Accent.CLAY, refusal.table)


def described(table: Table) -> str:
    """Which table it is, and who plays at it."""
    people = None if table.venue.private else _people(table)
    return lines(_place(table), people and f"-# {people}")


def which_table(error: WhichTableError) -> Screen:
    options = (option.replace("|", " ")[:_OPTION_LIMIT] for option in error.options)
    again = Button(tr("This one"), error.command, "|".join([TYPED, *options]), style=Style.MAIN)
    question = tr("Which table is `/{command}` for?", command=error.command)
    return Screen([question, *(Section(described(t), _at(t, again)) for t in error.tables[:PAGE])])


def _listed(entries: Sequence[ListedTable]) -> list[Part]:
    parts: list[Part] = []
    for heading, group in groupby(entries, _heading):
        parts += [f"### {heading}", *map(_section, group)]
    return parts


def in_brief(entries: Sequence[ListedTable]) -> str:
    """As text alone, for a screen that has no components to spare."""
    told = []
    for heading, group in groupby(entries, _heading):
        told += [f"### {heading}", *(f"{_place(e.table)}\n{_state(e)}" for e in group)]
    return lines(*told)


def onward(table: Table) -> Section:
    """For the hand at another table."""
    told = lines("-# " + tr("Also waiting for you"), _place(table), _my_turn(table))
    return Section(told, link(table, tr_as("next table", "Next")))


def reminder(table: Table) -> Screen:
    """A direct message. Its first line is what a phone's notification shows."""
    game = GAMES[table.game]
    told = lines(
        f"{game.emoji} " + tr("It is your Turn in **{game}**.", game=game.title),
        tr("It ends {when}, in {channel}.", when=when(table.due or 0), channel=_channel(table)),
        "-# " + tr("`/preferences` stops these messages."),
    )
    return Screen([told, link(table, tr("Go to the table"))], Accent.LEAF)


def _heading(entry: ListedTable) -> str:
    return (
        tr("Tables with a free chair")
        if entry.status is Involvement.FREE_CHAIR
        else tr("Your games")
    )


def _section(entry: ListedTable) -> Section:
    table = entry.table
    if table.venue.private:
        resume = _at(
            table, replace(buttons.MY_HAND, label=tr("Resume"), emoji=None, style=Style.GO)
        )
        return Section(lines(_place(table), _state(entry)), resume)
    pace = PACES[table.pace] if table.hurried or entry.status is Involvement.FREE_CHAIR else None
    small_print = dotted(_people(table), pace)
    return Section(
        lines(_place(table), _state(entry), small_print and f"-# {small_print}"), link(table)
    )


def _place(table: Table) -> str:
    game = GAMES[table.game]
    if table.words.title:
        return str(table.words.title)
    if table.venue.private:
        return f"{game.emoji} " + tr("**{game}** at a private table", game=game.title)
    return f"{game.emoji} " + tr(
        "**{game}** in {channel}", game=game.title, channel=_channel(table)
    )


def _people(table: Table) -> str:
    return ", ".join(str(Name(Name(seat.name).short)) for seat in table.seats if seat.user)


def _at(table: Table, button: Button) -> Button:
    return replace(button, verb=AT, arg=str(Press(button.verb, table.id, table.turn, button.arg)))


def _channel(table: Table) -> str:
    return f"<#{table.venue.channel}>"


def _my_turn(table: Table) -> str:
    due = deadline(table)
    return (
        tr("👉 **Your Turn.** It ends {when}.", when=when(due))
        if due
        else tr("👉 **Your Turn.** Take your time.")
    )


def _state(entry: ListedTable) -> str:
    table = entry.table
    match entry.status:
        case Involvement.MY_TURN:
            return _my_turn(table)
        case Involvement.INVITED:
            return tr("💌 You are invited.")
        case Involvement.STAND_IN:
            return tr("A stand-in has your seat.")
        case Involvement.GATHERING:
            return tr("Waiting to start.")
        case Involvement.BETWEEN if has_seasons(table):
            return tr("The results are in, and the next Season can start.")
        case Involvement.BETWEEN:
            return tr("The results are in, and the next game can start.")
        case Involvement.THEIR_TURN:
            assert table.to_act is not None
            name, due = Name(table.seats[table.to_act].name), deadline(table)
            return (
                tr("{name}'s Turn ends {when}.", name=name, when=when(due))
                if due
                else tr("It is {name}'s Turn.", name=name)
            )
        case Involvement.PROMISED if has_seasons(table):
            return tr("You play from the next Season.")
        case Involvement.PROMISED:
            return tr("You play from the next game.")
        case Involvement.PARKED:
            return tr("Parked until a player comes back.")
        case Involvement.FREE_CHAIR if vacancy(table) is Vacancy.LOBBY:
            return tr(
                "Waiting to start, with {seated} of {seats} seated.",
                seated=len(table.seats),
                seats=table.size,
            )
        case Involvement.FREE_CHAIR if vacancy(table) is Vacancy.UNDER_WAY:
            return tr("Under way, and you can join at once.")
        case Involvement.FREE_CHAIR if has_seasons(table):
            return tr("Under way. You can join the next Season.")
        case Involvement.FREE_CHAIR:
            return tr("Under way. You can join the next game.")
    assert_never(entry.status)
