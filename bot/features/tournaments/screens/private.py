"""What a player or an organiser is told privately about a tournament."""

from collections.abc import Mapping

from bot.features.tournaments import entries, scoring
from bot.features.tournaments.model import CheckIn, Format, Stage, Tournament
from bot.features.tournaments.screens import words
from bot.features.tournaments.screens.words import WORDS
from bot.games.catalog import GAMES
from bot.kit import buttons
from bot.kit.menus import picker
from bot.kit.screen import Accent, Button, Link, Picker, Screen, Style
from bot.kit.text import lines, ordinal, points, sentences, when
from bot.runtime.language import Text, tr
from bot.screens.directory import GO
from bot.screens.seasons import seasons_text

FINAL = "final"  # the key of its menu


def final_lengths(tournament: Tournament) -> dict[int, str]:
    return {count: seasons_text(GAMES[tournament.game], count) for count in (1, 3)}


def options_screen(tournament: Tournament) -> Screen:
    def menu(key: str, title: Text, choices: Mapping[int, Text], chosen: int) -> Picker:
        return picker("tournament-options", f"{tournament.id} {key}", title, choices, chosen)

    menus = []
    for each in GAMES[tournament.game].variations:
        chosen = tournament.options.get(each.key, next(iter(each.choices)))
        menus.append(menu(each.key, each.title, each.choices, chosen))
    if tournament.format is Format.KNOCKOUT:
        lengths = final_lengths(tournament)
        menus.append(menu(FINAL, tr("The final"), lengths, tournament.final_seasons))
    return Screen(
        [lines(f"### ⚙️ {buttons.OPTIONS.label}", "-# " + tr("They hold at every table.")), *menus]
    )


def joined_screen(tournament: Tournament, user: int) -> Screen:
    return Screen([_status(tournament, user), [buttons.how_to_play(tournament.game)]])


def confirm_cancel(tournament: Tournament) -> Screen:
    users = entries.contenders(tournament)
    players = [n for n, entrant in enumerate(tournament.entrants) if entrant.user in users]
    playing = WORDS.say("to_be_pinged", len(players), names=words.names(tournament, players))
    question = lines(
        _heading(tournament),
        tr("Cancel the tournament? Its tables will end, and nobody wins the title.")
        if tournament.rounds
        else tr("Cancel the tournament, and close its sign-up?"),
        playing if players else tr("Nobody has joined yet."),
    )
    sure = Button(tr("Cancel it"), "tournament-cancel", tournament.id, style=Style.DANGER)
    return Screen([question, [sure, Button(tr("Play on"), "dismiss")]], Accent.CLAY)


def confirm_leave(tournament: Tournament) -> Screen:
    question = lines(_heading(tournament), WORDS.say("confirm_leave"))
    sure = Button(tr("Leave"), "tournament-quit", tournament.id, style=Style.DANGER)
    return Screen([question, [sure, Button(tr("Stay"), "dismiss")]], Accent.CLAY)


def own_screen(tournament: Tournament, user: int) -> Screen:
    """Where a person stands, and the way to their table."""
    player = tournament.player_of(user)
    if player is None:
        return Screen([tr("You are not playing in this tournament.")])
    heat, link = tournament.heat_of(player), None
    if heat and is_at_table(tournament, user):
        link = Link(GO, f"https://discord.com/channels/{tournament.guild}/{heat.starter}")
    return Screen([lines(_status(tournament, user), _own_place(tournament, player)), link])


def is_at_table(tournament: Tournament, user: int) -> bool:
    heat = tournament.heat_of(tournament.player_of(user))
    return bool(heat and heat.table and not heat.finishes and entries.is_in(tournament, user))


def games_text(tournaments: list[Tournament], user: int) -> str:
    """For /games. It lists a table that is under way by itself."""
    return lines(
        *(
            lines(_heading(tournament), _status(tournament, user))
            for tournament in tournaments
            if user in entries.contenders(tournament) and not is_at_table(tournament, user)
        )
    )


def _heading(tournament: Tournament) -> str:
    return "🏆 " + tr(
        "**{game}** in {channel}", game=words.title(tournament), channel=f"<#{tournament.channel}>"
    )


def _status(tournament: Tournament, user: int) -> str:
    if tournament.checking_in:
        seated = any(entrant.user == user for entrant in entries.ready(tournament))
        return WORDS.say("checked_in" if seated else "not_checked_in", when=when(tournament.due))
    if tournament.stage is Stage.SIGN_UP:
        told = "signed_up_timed" if tournament.timed else "signed_up"
        reminder = WORDS.say("reminder") if tournament.check_in is CheckIn.LATER else None
        return sentences(WORDS.say(told, when=when(tournament.due)), reminder)
    heat = tournament.heat_of(tournament.player_of(user))
    if heat is None and user in entries.contenders(tournament):
        return tr("You are in, from the next round. I will ping you at your table.")
    if heat is None or not entries.is_in(tournament, user):
        return tr("You are out of the tournament.")
    if user not in entries.contenders(tournament):
        return tr("Your table has finished, and you did not go through.")
    if tournament.stage is Stage.PAUSE:
        return tr("You play in the next round, which starts {when}.", when=when(tournament.due))
    if heat.bye:
        return WORDS.say("bye")
    if heat.finishes:
        return tr("Your table has finished. I will ping you if there is another round.")
    if heat.table:
        return tr("You play in {thread}.", thread=f"<#{heat.starter}>")
    return tr("Your table is being opened. I will ping you there.")


def _own_place(tournament: Tournament, player: int) -> str | None:
    if tournament.format is not Format.SWISS:
        return None
    standings = enumerate(scoring.standings(tournament), 1)
    place, own = next((place, each) for place, each in standings if each.player == player)
    return tr("You are {place}, with {score}.", place=ordinal(place), score=points(own.points))
