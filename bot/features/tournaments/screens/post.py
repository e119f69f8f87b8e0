"""A tournament's post in each of its stages, and the screens behind its buttons."""

from collections import Counter
from typing import assert_never

from bot.features.tournaments import pairing, scoring
from bot.features.tournaments.model import (
    MOST_PLAYERS,
    Finish,
    Format,
    Heat,
    Stage,
    Tournament,
    Turnout,
)
from bot.features.tournaments.screens import words
from bot.features.tournaments.screens.pages import page_of, tables_on
from bot.games.catalog import GAMES
from bot.kit import buttons
from bot.kit.menus import picker, setting_text
from bot.kit.pages import Page
from bot.kit.pictures.canvas import EXTENSION
from bot.kit.screen import Accent, Button, Link, Part, Picture, Screen, Style
from bot.kit.text import lines, ordinal, points, spoken, unmarked, when
from bot.runtime.language import Text, lazy, tr, tr_as, tr_n
from bot.screens.boards import first_of
from bot.screens.directory import GO
from bot.screens.lobby import PACES

MOST_LISTED = 40  # names in a row

_ENDINGS = {
    Stage.CANCELLED: lazy("It was cancelled."),
    Stage.TOO_FEW: lazy("It is called off, because too few had joined."),
    Stage.SHUT_OUT: lazy("It is called off, because I could not open its tables."),
}


def post_screen(
    tournament: Tournament, picture: bytes | None, page: int | None = None, problem: Text = ""
) -> Screen:
    """The public post, or with a `page`, a private copy that can be leafed through."""
    heading = f"## {GAMES[tournament.game].emoji} {words.title(tournament)}"
    accent = Accent.LEAF if tournament.open else Accent.SOIL
    warning = f"⚠️ {problem}" if problem and tournament.open else None
    if tournament.stage is Stage.SIGN_UP:
        return Screen([heading, *_sign_up(tournament), warning], accent)
    if not tournament.rounds:
        return Screen([heading, _state(tournament)], accent)

    shown = page_of(tournament, page or 0)
    board = lines(_standings(tournament, shown), _tables(tournament, shown))
    alt_text = unmarked(spoken(_standings(tournament, shown) or _tables(tournament, shown, False)))
    offers = [_button(tr("My table"), "mine", tournament, Style.MAIN)] if tournament.open else []
    if page is not None:
        offers += shown.buttons("tournament-page", tournament.id)
    elif shown.pages > 1:
        offers.append(Button(tr("See the rest"), "tournament-page", f"{tournament.id} 1"))
    parts: list[Part] = [
        lines(heading, _state(tournament), warning),
        Picture(f"tournament.{EXTENSION}", picture, alt_text) if picture else None,
        lines(board, shown.caption),
        f"-# {_tie_rule(tournament)}",
        offers,
    ]
    return Screen(parts, Accent.GOLD if tournament.stage is Stage.FINISHED else accent)


def champion_user(tournament: Tournament) -> int | None:
    return None if tournament.champion is None else tournament.entrants[tournament.champion].user


def starter_screen(tournament: Tournament, number: int) -> Screen:
    """The message from which a table's thread is made."""
    players = _names(tournament, tournament.heats[number].players)
    return Screen([f"**{words.table_name(tournament, number)}:** {players}"])


def table_over_screen(tournament_id: str) -> list[Part]:
    told = lines(
        "## " + tr("🏁 This tournament game is over"), tr("The tournament's post says who goes on.")
    )
    return [
        told,
        [Button(tr("The tournament"), "tournament-page", tournament_id, "🏆", Style.MAIN)],
    ]


def titles_text(titles: Counter[str]) -> str:
    """For /stats. They are counted by game."""
    return lines(
        *(
            tr_n(
                "👑 {count} tournament title in {game}",
                "👑 {count} tournament titles in {game}",
                titles[key],
                game=game.title,
            )
            for key, game in GAMES.items()
            if titles[key]
        )
    )


def thread_name(tournament: Tournament, number: int) -> str:
    return f"{words.table_name(tournament, number)} · {GAMES[tournament.game].title}"


def options_screen(tournament: Tournament) -> Screen:
    menus = [
        picker(
            "tournament-options",
            f"{tournament.id} {each.key}",
            each.title,
            each.choices,
            tournament.options.get(each.key, next(iter(each.choices))),
        )
        for each in GAMES[tournament.game].variations
    ]
    return Screen(
        [lines(f"### ⚙️ {buttons.OPTIONS.label}", "-# " + tr("They hold at every table.")), *menus]
    )


def joined_screen(tournament: Tournament) -> Screen:
    told = tr("You are in. I will ping you at your table when the tournament starts.")
    return Screen([told, [buttons.how_to_play(tournament.game)]])


def own_screen(tournament: Tournament, user: int) -> Screen:
    """Where a person stands, and the way to their table."""
    player = tournament.player_of(user)
    if player is None:
        return Screen([tr("You are not playing in this tournament.")])
    heat, link = tournament.heat_of(player), None
    if heat is None or tournament.entrants[player].withdrawn:
        told = tr("You are out of the tournament.")
    elif heat.bye:
        told = tr(
            "You have a bye, which counts as a win. You play in the next round, if there is one."
        )
    elif not heat.finishes and not heat.table:
        told = tr("Your table is being opened. I will ping you there.")
    elif not heat.finishes:
        told = tr("You play in {thread}.", thread=f"<#{heat.starter}>")
        link = Link(GO, f"https://discord.com/channels/{tournament.guild}/{heat.starter}")
    elif player in pairing.field(tournament):
        told = tr("Your table has finished. I will ping you if there is another round.")
    else:
        told = tr("Your table has finished, and you did not go through.")
    return Screen([lines(told, _own_place(tournament, player)), link])


def _button(label: Text, act: str, tournament: Tournament, style: Style = Style.PLAIN) -> Button:
    return Button(label, f"tournament-{act}", tournament.id, style=style)


def _sign_up(tournament: Tournament) -> list[Part]:
    game, count = GAMES[tournament.game], len(tournament.entrants)
    if tournament.format is Format.KNOCKOUT:
        how = tr("The best of each table go on, until one final.")
    elif tournament.length:
        how = tr_n(
            "Everyone plays {count} round, against like scores.",
            "Everyone plays {count} rounds, against like scores.",
            tournament.length,
        )
    else:
        how = tr("Everyone plays every round, against like scores.")
    start = tr("It starts when an organiser presses **{button}**.", button=buttons.START.label)
    if tournament.timed:
        start = tr(
            "It starts {date}, {when}.",
            date=f"<t:{int(tournament.due)}:F>",
            when=when(tournament.due),
        )
    chosen = [
        setting_text(each.title, each.choices[tournament.options[each.key]])
        for each in game.variations
        if each.key in tournament.options
    ]
    small_print = " · ".join(
        [str(PACES[tournament.pace]), tr("Tables of {seats}", seats=tournament.size), *chosen]
    )
    joined = tr_n(
        "**{count} of {most} has joined:** {names}",
        "**{count} of {most} have joined:** {names}",
        count,
        most=MOST_PLAYERS,
        names=_names(tournament, list(range(count))),
    )
    return [
        lines(how, start, f"-# {small_print}"),
        joined if count else tr("Nobody has joined yet."),
        [
            _button(words.JOIN, "join", tournament, Style.GO),
            _button(tr("Leave"), "leave", tournament),
            _button(buttons.START.label, "start", tournament, Style.MAIN),
        ],
        [
            buttons.how_to_play(tournament.game),
            *([_button(tr("Options"), "options", tournament)] if game.variations else []),
        ],
    ]


def _state(tournament: Tournament) -> str:
    stage, this_round, due = tournament.stage, words.round_name(tournament), when(tournament.due)
    match stage:
        case Stage.SIGN_UP | Stage.PLAYING:
            tables = [heat for heat in tournament.heats if not heat.bye]
            done = sum(bool(heat.finishes) for heat in tables)
            so_far = (
                tr("Tables finished: {done} of {tables}.", done=done, tables=len(tables))
                if len(tables) > 1
                else None
            )
            return lines(
                tr("**{round}** ends {when} at the latest.", round=this_round, when=due), so_far
            )
        case Stage.PAUSE:
            return tr(
                "**{round}** is over. The next round starts {when}.", round=this_round, when=due
            )
        case Stage.FINISHED if tournament.champion is None:
            return tr("It ends with no champion, because nobody was left who had played.")
        case Stage.FINISHED:
            assert tournament.champion is not None
            user = champion_user(tournament)
            return lines(
                "### "
                + tr(
                    "🏆 {name} is the champion!", name=words.name(tournament, tournament.champion)
                ),
                tr("Well played, {name}. The title is in your `/stats`.", name=f"<@{user}>")
                if user
                else None,
            )
        case Stage.CANCELLED | Stage.TOO_FEW | Stage.SHUT_OUT:
            return str(_ENDINGS[stage])
    assert_never(stage)


def _standings(tournament: Tournament, page: Page) -> str:
    if tournament.format is not Format.SWISS:
        return ""
    rows = list(enumerate(scoring.standings(tournament), 1))[page.span]
    return lines(
        *(
            f"**{ordinal(place)}** {words.name(tournament, row.player)} · {row.points}"
            + (
                f" · {tr_as('withdrew', 'left')}"
                if tournament.entrants[row.player].withdrawn
                else ""
            )
            for place, row in rows
        )
    )


def _tables(tournament: Tournament, page: Page, links: bool = True) -> str:
    told = []
    for number, heat in tables_on(tournament, page):
        place = (
            f"<#{heat.starter}>"
            if heat.table and links
            else tr("**Table {table}**", table=number + 1)
        )
        if tournament.format is Format.SWISS:
            told.append(f"{'✅' if heat.finishes else '🌱'} {place}")
        else:
            told.append(f"{place}\n{_result(tournament, heat)}")
    if byes := [heat.players[0] for heat in tournament.heats if heat.bye]:
        told.append(tr("**With a bye:** {names}", names=_names(tournament, byes, MOST_LISTED // 2)))
    return lines(*told)


def _result(tournament: Tournament, heat: Heat) -> str:
    if not heat.finishes:
        return _names(tournament, heat.players)
    return ", ".join(_finish(tournament, finish) for finish in heat.finishes)


def _finish(tournament: Tournament, finish: Finish) -> str:
    name = words.name(tournament, finish.player)
    told = f"✅ **{name}**" if finish.through else str(name)
    if finish.turnout is Turnout.ABSENT:
        return f"{told} ({tr('absent')})"
    told += "" if finish.score is None else f" {finish.score}"
    return f"{told} ({tr('stand-in')})" if finish.turnout is Turnout.PARTLY else told


def _names(tournament: Tournament, players: list[int], most: int = MOST_LISTED) -> str:
    names = [str(words.name(tournament, player)) for player in players]
    return first_of(names, most) if len(names) > most else ", ".join(names)


def _own_place(tournament: Tournament, player: int) -> str | None:
    if tournament.format is not Format.SWISS:
        return None
    rows = enumerate(scoring.standings(tournament), 1)
    place, row = next((place, row) for place, row in rows if row.player == player)
    return tr("You are {place}, with {score}.", place=ordinal(place), score=points(row.points))


def _tie_rule(tournament: Tournament) -> str:
    if tournament.format is Format.SWISS:
        return tr(
            "A win is {points} points. Ties go by opponents' points, then by lot.",
            points=scoring.WIN,
        )
    return tr("Ties go to better places in earlier rounds, then by lot.")
