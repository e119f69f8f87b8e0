"""From the sign-up through the rounds to a champion. `now` is a Unix time."""

from bot.features.tournaments import entries, pairing, scoring
from bot.features.tournaments.model import (
    CHECK_IN_SECONDS,
    FEWEST_PLAYERS,
    LONGEST_SIGN_UP,
    TIMES,
    AlertKind,
    CheckIn,
    Format,
    Stage,
    Tournament,
    TournamentRefusalError,
    Turnout,
)
from bot.runtime.clock import MINUTE

ABSENCES_TO_DROP = 2  # from a Swiss tournament
LAST_CALL = 2 * MINUTE  # to join, when the bot is back just before a start time
LAST_CHECK_IN = 5 * MINUTE  # the same, if someone has yet to check in
LATEST_NIGHT = 15 * MINUTE  # If the bot is back later than this, a league's night is not run.


def start(tournament: Tournament, now: float) -> None:
    entries.require_sign_up(tournament)
    if len(tournament.entrants) < FEWEST_PLAYERS:
        raise TournamentRefusalError("too_few", fewest=FEWEST_PLAYERS)
    if len(ready := entries.ready(tournament)) < FEWEST_PLAYERS:
        raise TournamentRefusalError("too_few_checked_in")
    tournament.entrants = ready
    if tournament.format is Format.SWISS and tournament.length is None:
        tournament.length = pairing.usual_length(len(tournament.entrants))
    _next_round(tournament, now)


def cancel(tournament: Tournament, stage: Stage = Stage.CANCELLED) -> None:
    entries.require_open(tournament)
    tournament.stage, tournament.kept_out_hashes = stage, []
    tournament.alert(AlertKind.CALLED_OFF, entries.contenders(tournament))


def check_in_at(tournament: Tournament) -> float | None:
    """When its check-in opens, if that is still to come."""
    waiting = tournament.stage is Stage.SIGN_UP and tournament.check_in is CheckIn.LATER
    return tournament.due - CHECK_IN_SECONDS if waiting else None


def advance(tournament: Tournament, now: float) -> None:
    """Take the step that is due, if one is. A round waits until each of its heats is settled."""
    if (opens := check_in_at(tournament)) is not None and now >= opens:
        tournament.check_in = CheckIn.OPEN
        tournament.alert(AlertKind.CHECK_IN, entries.contenders(tournament))
    if tournament.stage is Stage.PLAYING:
        if all(heat.finishes for heat in tournament.heats):
            _close_round(tournament, now)
    elif tournament.open and now >= tournament.due:
        if tournament.stage is Stage.PAUSE:
            _next_round(tournament, now)
        elif not tournament.timed:
            cancel(tournament)
        elif len(entries.ready(tournament)) < FEWEST_PLAYERS:
            cancel(tournament, Stage.TOO_FEW)
        else:
            start(tournament, now)


def postpone(tournament: Tournament, downtime: float, now: float) -> None:
    """Give back the time for which the bot was down, but never more than a stage has in all."""
    times = TIMES[tournament.pace]
    if tournament.stage is Stage.SIGN_UP and tournament.timed:  # People have noted its start time.
        if tournament.night and now > tournament.night.starts + LATEST_NIGHT:
            cancel(tournament, Stage.MISSED)
            return
        least = times.pause if now >= tournament.due else LAST_CALL
        awaited = not all(entrant.checked_in for entrant in tournament.entrants)
        if awaited and tournament.check_in is not CheckIn.NONE:
            least = LAST_CHECK_IN
        due = max(tournament.due, now + least)
    else:
        due = tournament.due + downtime
    longest = {Stage.SIGN_UP: LONGEST_SIGN_UP, Stage.PLAYING: times.round, Stage.PAUSE: times.pause}
    tournament.due = min(due, now + longest[tournament.stage])
    tournament.threads_at = None  # Discord will say again how long is left.
    for heat in tournament.heats:
        if heat.wait_until is not None:
            heat.wait_until = min(heat.wait_until + downtime, now + times.parked)


def start_clock(tournament: Tournament, at: float) -> None:
    """Give the round its whole time from this moment."""
    tournament.due = at + TIMES[tournament.pace].round


def _next_round(tournament: Tournament, now: float) -> None:
    if len(pairing.still_in(tournament)) < FEWEST_PLAYERS:
        _finish(tournament)
        return
    tournament.rounds.append(pairing.draw(tournament))
    tournament.stage = Stage.PLAYING
    if not tournament.joinable:
        tournament.kept_out, tournament.kept_out_hashes = [], []
    start_clock(tournament, now)
    for heat in tournament.heats:
        if heat.bye:
            scoring.settle(tournament, heat, {heat.players[0]: Turnout.PLAYED}, {})


def _close_round(tournament: Tournament, now: float) -> None:
    if tournament.format is Format.SWISS and not tournament.in_last_round:
        _drop_absentees(tournament)
    if tournament.in_last_round or len(pairing.still_in(tournament)) < FEWEST_PLAYERS:
        _finish(tournament)
    else:
        tournament.stage, tournament.due = Stage.PAUSE, now + TIMES[tournament.pace].pause


def _drop_absentees(tournament: Tournament) -> None:
    absent = [f.player for _, f in scoring.finishes(tournament) if f.turnout is Turnout.ABSENT]
    dropped = [
        entrant.user
        for player, entrant in enumerate(tournament.entrants)
        if entrant.user and not entrant.withdrawn and absent.count(player) >= ABSENCES_TO_DROP
    ]
    for user in dropped:
        entries.withdraw(tournament, user)
    tournament.alert(AlertKind.DROPPED, dropped)


def _finish(tournament: Tournament) -> None:
    """The title goes to the best player who is still in, and has made a move of their own."""
    if tournament.format is Format.SWISS:
        best_first = {each.player: each.tie_break for each in scoring.standings(tournament)}
    elif tournament.in_last_round:
        [final] = tournament.heats
        best_first = {
            finish.player: final.tie_break if finish.through else None
            for finish in final.finishes or ()
            if finish.turnout is not Turnout.ABSENT
        }
    else:
        best_first = dict.fromkeys(pairing.still_in(tournament))
    played = scoring.have_played(tournament)
    for player, tie_break in best_first.items():
        if player in played and not tournament.entrants[player].withdrawn:
            tournament.champion, tournament.tie_break = player, tie_break
            break
    tournament.stage, tournament.kept_out_hashes = Stage.FINISHED, []
    tournament.call += 1
