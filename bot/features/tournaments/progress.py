"""From the sign-up through the rounds to a champion. `now` is a Unix time."""

from bot.features.tournaments import entries, pairing, scoring
from bot.features.tournaments.model import (
    FEWEST_PLAYERS,
    LONGEST_SIGN_UP,
    TIMES,
    Format,
    Stage,
    Tournament,
    TournamentReason,
    TournamentRefusalError,
    Turnout,
)
from bot.runtime.clock import MINUTE

ABSENCES_TO_DROP = 2  # from a Swiss tournament
# A deadline that is noticed this late passed while the bot was down, or the clock has jumped.
LATE_SECONDS = 2 * MINUTE


def start(tournament: Tournament, now: float) -> None:
    entries.require_sign_up(tournament)
    if len(tournament.entrants) < FEWEST_PLAYERS:
        raise TournamentRefusalError(TournamentReason.TOO_FEW)
    if tournament.format is Format.SWISS and tournament.length is None:
        tournament.length = pairing.usual_length(len(tournament.entrants))
    tournament.kept_out = []
    _next_round(tournament, now)


def cancel(tournament: Tournament) -> None:
    entries.require_open(tournament)
    tournament.stage = Stage.CANCELLED


def advance(tournament: Tournament, now: float) -> None:
    """Take the step that is due, if one is. A round waits until each of its heats is settled."""
    if tournament.stage is Stage.PLAYING:
        if all(heat.finishes for heat in tournament.heats):
            _close_round(tournament, now)
    elif tournament.open and now >= tournament.due:
        if tournament.stage is Stage.PAUSE:
            _next_round(tournament, now)
        elif not tournament.timed:
            cancel(tournament)
        elif len(tournament.entrants) < FEWEST_PLAYERS:
            tournament.stage = Stage.TOO_FEW
        else:
            start(tournament, now)


def mend_deadline(tournament: Tournament, now: float) -> None:
    """Bring back one that lies too far ahead, and give more time for one that nobody could meet."""
    times = TIMES[tournament.pace]
    longest = {Stage.SIGN_UP: LONGEST_SIGN_UP, Stage.PLAYING: times.round, Stage.PAUSE: times.pause}
    if not tournament.open:
        return
    if tournament.due > now + longest[tournament.stage] + LATE_SECONDS:
        tournament.due = now + longest[tournament.stage]
    elif now > tournament.due + LATE_SECONDS:
        playing = tournament.stage is Stage.PLAYING
        tournament.due = now + (times.round // 2 if playing else times.pause)


def is_last_round(tournament: Tournament) -> bool:
    if tournament.format is Format.SWISS:
        return len(tournament.rounds) == tournament.length
    return len(tournament.heats) == 1


def _next_round(tournament: Tournament, now: float) -> None:
    if len(pairing.field(tournament)) < FEWEST_PLAYERS:
        _finish(tournament)
        return
    tournament.rounds.append(pairing.draw(tournament))
    tournament.stage, tournament.due = Stage.PLAYING, now + TIMES[tournament.pace].round
    for heat in tournament.heats:
        if heat.bye:
            scoring.settle(tournament, heat, {heat.players[0]: Turnout.PLAYED}, {})


def _close_round(tournament: Tournament, now: float) -> None:
    if tournament.format is Format.SWISS:
        absent = [f.player for _, f in scoring.finishes(tournament) if not f.turnout]
        for player in absent:
            tournament.entrants[player].withdrawn |= absent.count(player) >= ABSENCES_TO_DROP
    if is_last_round(tournament) or len(pairing.field(tournament)) < FEWEST_PLAYERS:
        _finish(tournament)
    else:
        tournament.stage, tournament.due = Stage.PAUSE, now + TIMES[tournament.pace].pause


def _finish(tournament: Tournament) -> None:
    """A title takes at least one table at which its winner turned up."""
    came = {f.player for heat, f in scoring.finishes(tournament) if f.turnout and heat.table}
    tournament.champion = next((p for p in pairing.field(tournament) if p in came), None)
    tournament.stage = Stage.FINISHED
    tournament.call += 1
