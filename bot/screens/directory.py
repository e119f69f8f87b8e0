"""Lists of tables, each with a link: /games, and pointing the way from elsewhere."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from bot.games.catalog import GAMES
from bot.kit import buttons
from bot.kit.refusal import RefusalError
from bot.kit.screen import Accent, Button, Link, Part, Press, Screen, Section, Style
from bot.kit.text import Name, dotted, lines, when
from bot.runtime.language import Text, lazy, lazy_as, tr, tr_as
from bot.screens.lobby import PACES
from bot.screens.seasons import SeasonSentences
from bot.table.directory import Involvement, ListedTable, deadline, vacancy
from bot.table.model import Table
from bot.table.refusal import WhichTableError

# Discord allows a message 40 components. A table takes three, and buttons need the rest.
PAGE = 8
_NONE_OPEN = lazy("No table has a free chair just now. Start one, and others can join you.")
NO_SERVER = lazy("Tables with friends are in servers that have added me. Here, you play AI rivals.")
# Translators: A link to a table's channel.
GO = lazy_as("link", "Go")
AT = "at"  # the verb of a button that names its own table, on a screen that lists several
TYPED = "typed"  # begins the arg of a press that repeats a command, whose options follow
_OPTION_LIMIT = 30  # so that two fit in a custom_id
_LISTED = SeasonSentences("table", "listed", ("name", "when", "seated", "seats"))


def link(table: Table, label: Text = GO) -> Link:
    """To the channel, since a table's post is often replaced."""
    return Link(label, f"https://discord.com/channels/{table.venue.guild}/{table.venue.channel}")


def page_screen(entries: Sequence[ListedTable], note: Text | None, offers: list[Button]) -> Screen:
    return Screen([note, *_listed(entries), [*offers, buttons.ALL_GAMES]])


def what_is_missing(entries: Sequence[ListedTable], *, mine: bool, in_server: bool) -> Text | None:
    """For a first page: what its reader asked for, and has none of."""
    if any(not mine or entry.status is not Involvement.FREE_CHAIR for entry in entries):
        return None
    if not mine:
        return _NONE_OPEN if in_server else NO_SERVER
    if in_server:
        return tr("You have no games on this server just now.")
    return tr("You have no private games here just now. `/sow` starts one.")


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
    state = _state(ListedTable(table, Involvement.MY_TURN))
    told = lines("-# " + tr("Also waiting for you"), _place(table), state)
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
    free = entry.status is Involvement.FREE_CHAIR
    return tr("Tables with a free chair") if free else tr("Your games")


def _section(entry: ListedTable) -> Section:
    table = entry.table
    if table.venue.private:
        resume = Button(tr("Resume"), buttons.MY_HAND.verb, style=Style.GO)
        return Section(lines(_place(table), _state(entry)), _at(table, resume))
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
    place = tr("**{game}** in {channel}", game=game.title, channel=_channel(table))
    return f"{game.emoji} {place}"


def _people(table: Table) -> str:
    return ", ".join(str(Name(Name(seat.name).short)) for seat in table.seats if seat.user)


def _at(table: Table, button: Button) -> Button:
    return replace(button, verb=AT, arg=str(Press(button.verb, table.id, table.turn, button.arg)))


def _channel(table: Table) -> str:
    return f"<#{table.venue.channel}>"


def _state(entry: ListedTable) -> str:
    table, due = entry.table, deadline(entry.table)
    free = vacancy(table) if entry.status is Involvement.FREE_CHAIR else None
    key = (free or entry.status).name.lower()
    if due and f"{key}_timed" in _LISTED:
        key += "_timed"
    name = None if table.to_act is None else Name(table.seats[table.to_act].name)
    seats = {"seated": len(table.seats), "seats": table.size}
    return _LISTED.about(table.game, key, name=name, when=when(due or 0), **seats)
