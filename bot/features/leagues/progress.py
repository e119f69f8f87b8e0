"""From one night to the next. Each function changes a League. `now` is a Unix time."""

from bot.features.leagues import scoring
from bot.features.leagues.model import EMPTY_NIGHTS_TO_PAUSE, League, LeagueState
from bot.features.tournaments.model import Stage, Tournament

REMEMBERED = 26  # nights that are over


def plan_next(league: League, now: float) -> None:
    """Call it while no night is open. It passes over any that was missed."""
    league.starts = league.weekly.next_after(now, league.passed)


def close_night(league: League, night: Tournament, now: float) -> list[scoring.NightPlace]:
    """Returns its places. A night that nobody played is not one of the table's."""
    league.over = [*league.over, league.starts][-REMEMBERED:]
    plan_next(league, now)
    finished = night.stage is Stage.FINISHED
    if places := scoring.places(night, league.night_number) if finished else []:
        league.edition += league.complete
        league.played, league.empty_nights = league.night_number, 0
        league.crown_owed = league.complete
        league.news += 1
    elif finished or night.stage is Stage.TOO_FEW:
        league.empty_nights += 1
        if league.empty_nights >= EMPTY_NIGHTS_TO_PAUSE:
            set_state(league, LeagueState.PAUSED)
    return places


def set_state(league: League, state: LeagueState) -> None:
    league.state, league.empty_nights = state, 0
    league.news += 1
