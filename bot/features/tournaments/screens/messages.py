"""A tournament's other public messages: thread starters, pings, and each table's last post."""

from bot.features.tournaments.model import Alert, AlertKind, Format, Heat, Tournament
from bot.features.tournaments.screens import words
from bot.features.tournaments.screens.words import WORDS
from bot.games.catalog import GAMES
from bot.kit.screen import Button, Part, Screen, Style
from bot.kit.text import joined, labelled, lines
from bot.runtime.language import tr, tr_n


def starter_screen(tournament: Tournament, number: int) -> Screen:
    """The message from which a table's thread is made."""
    players = words.names(tournament, tournament.heats[number].players)
    return Screen([labelled(f"**{words.table_name(tournament, number)}**", players)])


def thread_name(tournament: Tournament, number: int) -> str:
    event = words.plain_title(tournament, tournament.name) if tournament.name else ""
    return f"{words.table_name(tournament, number)} · {event or GAMES[tournament.game].title}"


def alert_text(tournament: Tournament, alert: Alert) -> str:
    """What their phones show."""
    called_off = alert.kind is AlertKind.CALLED_OFF
    told = words.ENDINGS[tournament.stage] if called_off else WORDS.say(alert.kind)
    mentions = " ".join(f"<@{user}>" for user in alert.users)
    return f"🏆 **{words.title(tournament)}** · {told} {mentions}"


def alert_screen(tournament: Tournament, alert: Alert) -> Screen:
    """With someone to ping, its words are the notification's."""
    check_in = Button(words.CHECK_IN, "tournament-join", tournament.id, style=Style.GO)
    button = check_in if alert.kind is AlertKind.CHECK_IN else _to_tournament(tournament)
    return Screen([None if alert.users else alert_text(tournament, alert), [button]])


def table_over(
    tournament: Tournament, heat: Heat | None, table: str, *, dealt_again: bool
) -> list[Part]:
    """Without a `heat`, the table gave no result."""
    heading = "## " + tr("🏁 This tournament game is over")
    if heat and table in heat.earlier:
        so_far = words.totals(tournament, heat, list(heat.earlier).index(table) + 1)
        told = lines(so_far, words.final_rule(tournament))
    elif heat:
        tie = heat.tie_break and words.TIE_BREAKS[heat.tie_break]
        told = lines(words.result(tournament, heat), tie, _what_follows(tournament, heat))
    elif tournament.stage in words.ENDINGS:
        told = tr("The tournament has been called off.")
    else:
        told = WORDS.say("dealt_again") if dealt_again else ""
    return [lines(heading, told), [_to_tournament(tournament)]]


def _what_follows(tournament: Tournament, heat: Heat) -> str:
    if tournament.format is Format.SWISS:
        earned = (f"{words.name(tournament, f.player)} +{f.points}" for f in heat.finishes or ())
        return tr("**Tournament points:** {points}", points=", ".join(earned))
    through = [words.name(tournament, player) for player in tournament.going_on(heat)]
    if tournament.in_last_round and heat in tournament.heats:
        return tr("{name} wins the final.", name=through[0]) if through else ""
    if not through:
        return tr("Nobody goes through from this table.")
    return tr_n("{names} goes through.", "{names} go through.", len(through), names=joined(through))


def _to_tournament(tournament: Tournament) -> Button:
    return Button(tr("The tournament"), "tournament-page", tournament.id, "🏆", Style.MAIN)
