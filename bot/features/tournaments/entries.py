"""People coming and going. Each function changes a Tournament, or refuses."""

from bot.features.tournaments.model import (
    MOST_PLAYERS,
    Alert,
    AlertKind,
    CheckIn,
    Entrant,
    Format,
    Stage,
    Tournament,
    TournamentRefusalError,
)
from bot.table.model import Person
from bot.table.names import FORGOTTEN_NAME, distinct, seat_name
from engine.randomness import derive


def require_open(tournament: Tournament) -> None:
    if not tournament.open:
        raise TournamentRefusalError("over")


def require_sign_up(tournament: Tournament) -> None:
    require_open(tournament)
    if tournament.stage is not Stage.SIGN_UP:
        raise TournamentRefusalError("started")


def is_in(tournament: Tournament, user: int) -> bool:
    player = tournament.player_of(user)
    return player is not None and not tournament.entrants[player].withdrawn


def contenders(tournament: Tournament) -> list[int]:
    """The users who have neither left nor been knocked out."""
    return [
        entrant.user
        for player, entrant in enumerate(tournament.entrants)
        if entrant.user and not entrant.withdrawn and not _knocked_out(tournament, player)
    ]


def join(tournament: Tournament, person: Person) -> None:
    """Whoever joins during the check-in is checked in."""
    if not tournament.joinable:
        require_sign_up(tournament)
    forgotten = _hash(tournament, person.id) in tournament.kept_out_hashes
    if forgotten or person.id in tournament.kept_out:
        raise TournamentRefusalError("kept_out")
    if is_in(tournament, person.id):
        raise TournamentRefusalError("already_in")
    if tournament.player_of(person.id) is not None:
        raise TournamentRefusalError("no_return")
    if len(tournament.entrants) >= MOST_PLAYERS:
        raise TournamentRefusalError("full", most=MOST_PLAYERS)
    name = distinct(seat_name(person.name), (entrant.name for entrant in tournament.entrants))
    here = tournament.check_in is CheckIn.OPEN
    tournament.entrants.append(Entrant(user=person.id, name=name, checked_in=here))


def check_in(tournament: Tournament, user: int) -> bool:
    """False unless the check-in is open, and they have joined."""
    player = tournament.player_of(user)
    if player is None or not tournament.checking_in:
        return False
    tournament.entrants[player].checked_in = True
    return True


def ready(tournament: Tournament) -> list[Entrant]:
    """Those who are seated if it starts now."""
    asked = tournament.check_in is CheckIn.OPEN
    return [entrant for entrant in tournament.entrants if entrant.checked_in or not asked]


def require_may_leave(tournament: Tournament, user: int) -> None:
    require_open(tournament)
    if not is_in(tournament, user):
        raise TournamentRefusalError("not_in")
    heat = tournament.heat_of(tournament.player_of(user))
    if heat and heat.finishes and tournament.in_last_round:  # Leaving could only cost them a place.
        raise TournamentRefusalError("no_game_left")


def leave(tournament: Tournament, user: int) -> None:
    require_may_leave(tournament, user)
    withdraw(tournament, user)


def withdraw(tournament: Tournament, user: int) -> None:
    """Take someone out, if they are in. Once it has started, their results stay."""
    if tournament.open and (player := tournament.player_of(user)) is not None:
        if tournament.stage is Stage.SIGN_UP:
            del tournament.entrants[player]
        else:
            tournament.entrants[player].withdrawn = True


def remove(tournament: Tournament, user: int) -> None:
    require_open(tournament)
    if not is_in(tournament, user):
        raise TournamentRefusalError("no_such_player")
    withdraw(tournament, user)
    tournament.alert(AlertKind.REMOVED, [user])
    if tournament.joinable:
        tournament.kept_out = [*tournament.kept_out, user][-MOST_PLAYERS:]


def forget(tournament: Tournament, user: int) -> None:
    """Their results stay, since others' standings rest on them."""
    withdraw(tournament, user)
    if user in tournament.kept_out:
        tournament.kept_out.remove(user)
        if tournament.joinable:
            hashes = [*tournament.kept_out_hashes, _hash(tournament, user)]
            tournament.kept_out_hashes = hashes[-MOST_PLAYERS:]
    tournament.alerts = [
        Alert(alert.kind, others)
        for alert in tournament.alerts
        if (others := [other for other in alert.users if other != user])
    ]
    for entrant in tournament.entrants:
        if entrant.user == user:
            entrant.user, entrant.name = None, FORGOTTEN_NAME


def _hash(tournament: Tournament, user: int) -> str:
    return derive(tournament.secret, "kept out", user)


def _knocked_out(tournament: Tournament, player: int) -> bool:
    if tournament.format is Format.SWISS or not tournament.rounds:
        return False
    heat = tournament.heat_of(player)
    return not heat or any(f.player == player and not f.through for f in heat.finishes or ())
