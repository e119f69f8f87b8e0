"""What a tournament's parts are called, and why something is refused."""

from bot.features.tournaments import progress
from bot.features.tournaments.model import (
    FEWEST_PLAYERS,
    MOST_OPEN,
    MOST_PLAYERS,
    Format,
    Tournament,
    TournamentReason,
    TournamentRefusalError,
)
from bot.games.catalog import GAMES
from bot.kit.refusal import RefusalError
from bot.kit.text import Name, clipped
from bot.runtime.language import lazy, lazy_as, tr

NAME_WIDTH = 14  # so that a full page of the longest names keeps within a message

JOIN = lazy_as("tournament", "Join")
FORMATS = {Format.KNOCKOUT: lazy("Knockout"), Format.SWISS: lazy("Swiss")}
_REFUSALS = {
    TournamentReason.OVER: lazy("That tournament is over."),
    TournamentReason.STARTED: lazy("That tournament has started."),
    TournamentReason.FULL: lazy("That tournament is full, with {most} players.", most=MOST_PLAYERS),
    TournamentReason.TOO_FEW: lazy(
        "A tournament needs at least {fewest} players. Press **{button}** to be one.",
        fewest=FEWEST_PLAYERS,
        button=JOIN,
    ),
    TournamentReason.ALREADY_IN: lazy("You have already joined."),
    TournamentReason.NOT_IN: lazy("You are not in that tournament."),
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


def title(tournament: Tournament) -> str:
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
        if progress.is_last_round(tournament)
        else tr("Round {round}", round=len(tournament.rounds))
    )


def table_name(tournament: Tournament, number: int) -> str:
    if len(tournament.heats) == 1:
        return round_name(tournament)
    return tr("Round {round}, table {table}", round=len(tournament.rounds), table=number + 1)


def refusal(error: TournamentRefusalError) -> RefusalError:
    return RefusalError(_REFUSALS[error.reason])
