"""People coming and going. Each function changes a Tournament, or refuses."""

from bot.features.tournaments.model import (
    MOST_PLAYERS,
    Entrant,
    Stage,
    Tournament,
    TournamentReason,
    TournamentRefusalError,
)
from bot.table.model import Person
from bot.table.names import FORGOTTEN_NAME, distinct, seat_name


def require_open(tournament: Tournament) -> None:
    if not tournament.open:
        raise TournamentRefusalError(TournamentReason.OVER)


def require_sign_up(tournament: Tournament) -> None:
    require_open(tournament)
    if tournament.stage is not Stage.SIGN_UP:
        raise TournamentRefusalError(TournamentReason.STARTED)


def is_in(tournament: Tournament, user: int) -> bool:
    player = tournament.player_of(user)
    return player is not None and not tournament.entrants[player].withdrawn


def join(tournament: Tournament, person: Person) -> None:
    require_sign_up(tournament)
    if person.id in tournament.kept_out:
        raise TournamentRefusalError(TournamentReason.KEPT_OUT)
    if is_in(tournament, person.id):
        raise TournamentRefusalError(TournamentReason.ALREADY_IN)
    if len(tournament.entrants) >= MOST_PLAYERS:
        raise TournamentRefusalError(TournamentReason.FULL)
    name = distinct(seat_name(person.name), (entrant.name for entrant in tournament.entrants))
    tournament.entrants.append(Entrant(user=person.id, name=name))


def leave(tournament: Tournament, user: int) -> None:
    require_open(tournament)
    player = tournament.player_of(user)
    if player is None or tournament.entrants[player].withdrawn:
        raise TournamentRefusalError(TournamentReason.NOT_IN)
    if tournament.stage is Stage.SIGN_UP:
        del tournament.entrants[player]
    else:
        tournament.entrants[player].withdrawn = True


def remove(tournament: Tournament, user: int) -> None:
    if not is_in(tournament, user):
        raise TournamentRefusalError(TournamentReason.NO_SUCH_PLAYER)
    leave(tournament, user)
    if tournament.stage is Stage.SIGN_UP:
        tournament.kept_out = [*tournament.kept_out, user][-MOST_PLAYERS:]


def forget(tournament: Tournament, user: int) -> None:
    """Their results stay, since others' standings rest on them."""
    if tournament.open and is_in(tournament, user):
        leave(tournament, user)
    tournament.kept_out = [other for other in tournament.kept_out if other != user]
    for entrant in tournament.entrants:
        if entrant.user == user:
            entrant.user, entrant.name = None, FORGOTTEN_NAME
