"""What a tournament's parts are called, and why something is refused."""

from collections.abc import Iterable

from bot.features.tournaments import scoring
from bot.features.tournaments.model import (
    FEWEST_PLAYERS,
    MOST_OPEN,
    MOST_PLAYERS,
    NAME_LENGTH,
    Finish,
    Format,
    Heat,
    Stage,
    TieBreak,
    Tournament,
    TournamentReason,
    TournamentRefusalError,
    Turnout,
)
from bot.games.catalog import GAMES
from bot.kit.refusal import RefusalError
from bot.kit.text import Name, clipped, literal, wins
from bot.runtime.language import lazy, lazy_as, tr
from bot.screens.boards import first_of
from bot.table.names import appearance, one_line, without_links

NAME_WIDTH = 14  # so that a full page of the longest names keeps within a message
MOST_LISTED = 40  # names in a row

JOIN = lazy_as("tournament", "Join")
CHECK_IN = lazy("Check in")
LEFT = lazy_as("withdrew", "left")
_TURNOUTS = {
    Turnout.ABSENT: lazy("absent"),
    Turnout.NO_TURN: lazy("had no Turn"),
    Turnout.PARTLY: lazy("stand-in"),
}
FORMATS = {Format.KNOCKOUT: lazy("Knockout"), Format.SWISS: lazy("Swiss")}
ENDINGS = {
    Stage.CANCELLED: lazy("It was cancelled."),
    Stage.TOO_FEW: lazy("It is called off, because too few players came. Another time!"),
    Stage.SHUT_OUT: lazy("It is called off, because I could not open its tables."),
    Stage.MISSED: lazy(
        "It is called off, because I was offline when it should have started. Sorry!"
    ),
}
TIE_BREAKS = {
    TieBreak.HEAD_TO_HEAD: lazy("A tie was decided by who beat whom."),
    TieBreak.OPPONENTS: lazy("A tie was decided by opponents' points."),
    TieBreak.EARLIER_PLACES: lazy("A tie was decided by places in earlier rounds."),
    TieBreak.GAME_SCORES: lazy("A tie was decided by winning margins."),
    TieBreak.LOT: lazy("A tie was decided by lot."),
}
_REFUSALS = {
    TournamentReason.OVER: lazy("That tournament is over."),
    TournamentReason.STARTED: lazy("That tournament has started."),
    TournamentReason.FULL: lazy("That tournament is full, with {most} players.", most=MOST_PLAYERS),
    TournamentReason.TOO_FEW: lazy(
        "A tournament needs at least {fewest} players, and you can be one of them.",
        fewest=FEWEST_PLAYERS,
    ),
    TournamentReason.TOO_FEW_CHECKED_IN: lazy("Too few players have checked in so far."),
    TournamentReason.ALREADY_IN: lazy("You have already joined."),
    TournamentReason.NO_RETURN: lazy("You are out of that tournament, and can't join it again."),
    TournamentReason.NOT_IN: lazy("You are not in that tournament."),
    TournamentReason.NO_GAME_LEFT: lazy(
        "You have played all your games, so there is no need to leave. Your results stand."
    ),
    TournamentReason.NO_SUCH_PLAYER: lazy("That member is not in the tournament."),
    TournamentReason.KEPT_OUT: lazy("An organiser has removed you from that tournament."),
    TournamentReason.CHANNEL_TAKEN: lazy(
        "This channel has a tournament already: see `/tournament show`."
    ),
    TournamentReason.TOO_MANY_OPEN: lazy(
        "A server can hold {most} tournaments at a time. Wait for one to finish, or cancel it.",
        most=MOST_OPEN,
    ),
}


def name(tournament: Tournament, player: int) -> Name:
    return Name(clipped(Name(tournament.entrants[player].name).shown, NAME_WIDTH))


def names(tournament: Tournament, players: Iterable[int], most: int = MOST_LISTED) -> str:
    listed = [str(name(tournament, player)) for player in players]
    return first_of(listed, most) if len(listed) > most else ", ".join(listed)


def result(tournament: Tournament, heat: Heat) -> str:
    """A heat's players, with their scores once it is settled."""
    if not heat.finishes:
        return totals(tournament, heat, len(heat.earlier)) or names(tournament, heat.players)
    return ", ".join(_finish(tournament, finish) for finish in heat.finishes)


def totals(tournament: Tournament, heat: Heat, seasons: int) -> str:
    """After the first so many Seasons of a long final."""
    if not seasons:
        return ""
    results = list(heat.earlier.values())[:seasons]
    won, scores = scoring.seasons_won(results), scoring.combined(results).scores
    best_first = sorted(scores, key=lambda player: (won[player], scores[player]), reverse=True)
    return tr(
        "**Totals after {seasons} of {count}:** {scores}",
        seasons=seasons,
        count=tournament.final_seasons,
        scores=", ".join(f"{name(tournament, p)} {scores[p]} ({wins(won[p])})" for p in best_first),
    )


def final_rule(tournament: Tournament) -> str | None:
    if tournament.format is Format.SWISS or tournament.final_seasons == 1:
        return None
    if GAMES[tournament.game].has_seasons:
        return tr("The final is three Seasons. Wins decide it, and then total score.")
    return tr("The final is three games. Wins decide it, and then total score.")


def event_name(typed: str) -> str:
    """Refuses a name that could not be shown as it was typed."""
    name = " ".join(one_line(typed).split())
    if not appearance(name) or len(name) > NAME_LENGTH or without_links(name) != name:
        raise RefusalError(
            tr("A name needs 1 to {most} visible characters, and no link.", most=NAME_LENGTH)
        )
    return name


def title(tournament: Tournament) -> str:
    """As markdown."""
    return plain_title(tournament, literal(tournament.name))


def plain_title(tournament: Tournament, name: str) -> str:
    """With its name in this form. Without one, it goes by its kind."""
    if name and tournament.night:
        return tr("{league}, night {night}", league=name, night=tournament.night.number)
    return name or kind(tournament)


def kind(tournament: Tournament) -> str:
    game = GAMES[tournament.game].title
    swiss = tournament.format is Format.SWISS
    return tr("{game} Swiss tournament", game=game) if swiss else tr("{game} knockout", game=game)


def round_name(tournament: Tournament) -> str:
    """Of the latest round."""
    if tournament.format is Format.SWISS:
        return tr(
            "Round {round} of {rounds}", round=len(tournament.rounds), rounds=tournament.length
        )
    return (
        tr("The final")
        if tournament.in_last_round
        else tr("Round {round}", round=len(tournament.rounds))
    )


def table_name(tournament: Tournament, number: int) -> str:
    if len(tournament.heats) == 1:
        return round_name(tournament)
    return tr("Round {round}, table {table}", round=len(tournament.rounds), table=number + 1)


def refusal(error: TournamentRefusalError) -> RefusalError:
    return RefusalError(_REFUSALS[error.reason])


def _finish(tournament: Tournament, finish: Finish) -> str:
    player = name(tournament, finish.player)
    told = f"✅ **{player}**" if tournament.goes_through(finish) else str(player)
    told += "" if finish.score is None else f" {finish.score}"
    told += "" if finish.wins is None else f" ({wins(finish.wins)})"
    if tournament.entrants[finish.player].withdrawn:
        return f"{told} ({LEFT})"
    return f"{told} ({_TURNOUTS[finish.turnout]})" if finish.turnout in _TURNOUTS else told
