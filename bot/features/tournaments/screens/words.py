"""What a tournament's parts are called."""

from collections.abc import Iterable

from bot.features.tournaments import scoring
from bot.features.tournaments.model import Finish, Format, Heat, TieBreak, Tournament, Turnout
from bot.games.catalog import GAMES
from bot.kit.phrases import Sentences, read_phrases
from bot.kit.text import Name, clipped, literal, wins
from bot.runtime.language import lazy, lazy_as, tr
from bot.screens.boards import first_of

NAME_WIDTH = 14  # so that a full page of the longest names keeps within a message
MOST_LISTED = 40  # names in a row

_BLANKS = (
    *("channel", "date", "days", "fewest", "game", "most", "name", "names"),
    *("permissions", "places", "round", "scores", "seasons", "time", "when"),
)
WORDS = Sentences("tournaments", "words", _BLANKS)
JOIN = lazy_as("tournament", "Join")
CHECK_IN = lazy("Check in")
LEFT = lazy_as("withdrew", "left")
_TURNOUTS = {
    Turnout.ABSENT: lazy("absent"),
    Turnout.NO_TURN: lazy("had no Turn"),
    Turnout.PARTLY: lazy("stand-in"),
}
FORMATS = {Format.KNOCKOUT: lazy("Knockout"), Format.SWISS: lazy("Swiss")}
ENDINGS = read_phrases("tournaments", "endings")
TIE_BREAKS = read_phrases("tournaments", "tie_breaks", TieBreak)


def name(tournament: Tournament, player: int) -> Name:
    return Name(clipped(Name(tournament.entrants[player].name).shown, NAME_WIDTH))


def names(tournament: Tournament, players: Iterable[int], most: int = MOST_LISTED) -> str:
    listed = [str(name(tournament, player)) for player in players]
    return first_of(listed, most) if len(listed) > most else ", ".join(listed)


def result(tournament: Tournament, heat: Heat) -> str:
    """A heat's players, with their scores once it is settled."""
    if not heat.finishes:
        return totals(tournament, heat, len(heat.earlier)) or names(tournament, heat.players)
    return ", ".join(_finish(tournament, heat, finish) for finish in heat.finishes)


def totals(tournament: Tournament, heat: Heat, seasons: int) -> str:
    """After the first so many Seasons of a long final."""
    if not seasons:
        return ""
    results = list(heat.earlier.values())[:seasons]
    won, scores = scoring.seasons_won(results), scoring.combined(results).scores
    best_first = sorted(scores, key=lambda player: (won[player], scores[player]), reverse=True)
    told = ", ".join(f"{name(tournament, p)} {scores[p]} ({wins(won[p])})" for p in best_first)
    return WORDS.say("totals", tournament.final_seasons, seasons=seasons, scores=told)


def final_rule(tournament: Tournament) -> str | None:
    if tournament.format is Format.SWISS or tournament.final_seasons == 1:
        return None
    if GAMES[tournament.game].has_seasons:
        return tr("The final is three Seasons. Wins decide it, and then total score.")
    return tr("The final is three games. Wins decide it, and then total score.")


def title(tournament: Tournament) -> str:
    """As markdown."""
    return plain_title(tournament, literal(tournament.name))


def plain_title(tournament: Tournament, name: str) -> str:
    """With its name in this form. Without one, it goes by its kind."""
    if name and tournament.night:
        return tr("{league}, night {night}", league=name, night=tournament.night.number)
    game = GAMES[tournament.game].title
    if tournament.format is Format.SWISS:
        return name or tr("{game} Swiss tournament", game=game)
    return name or tr("{game} knockout", game=game)


def round_name(tournament: Tournament) -> str:
    """Of the latest round."""
    number = len(tournament.rounds)
    if tournament.format is Format.SWISS:
        return tr("Round {round} of {rounds}", round=number, rounds=tournament.length)
    return tr("The final") if tournament.in_last_round else tr("Round {round}", round=number)


def table_name(tournament: Tournament, number: int) -> str:
    if len(tournament.heats) == 1:
        return round_name(tournament)
    return tr("Round {round}, table {table}", round=len(tournament.rounds), table=number + 1)


def _finish(tournament: Tournament, heat: Heat, finish: Finish) -> str:
    player = name(tournament, finish.player)
    told = f"✅ **{player}**" if finish.player in tournament.going_on(heat) else str(player)
    told += "" if finish.score is None else f" {finish.score}"
    told += "" if finish.wins is None else f" ({wins(finish.wins)})"
    if tournament.entrants[finish.player].withdrawn:
        return f"{told} ({LEFT})"
    return f"{told} ({_TURNOUTS[finish.turnout]})" if finish.turnout in _TURNOUTS else told
