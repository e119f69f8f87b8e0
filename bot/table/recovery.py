"""Making a table fair again after the clock was set back, or a backup was restored."""

from bot.table import deadlines
from bot.table.model import Phase, Table
from bot.table.outcome import Stake


def rewind(table: Table, now: float) -> None:
    """After the clock was set back, shorten each deadline to the longest that its rule allows."""
    times = deadlines.TIMES[table.pace]

    def shortened(deadline: float, longest: float) -> float:
        return deadline if deadline <= now + longest + table.longest_sleep else now + longest

    if table.due is not None and table.due != shortened(table.due, deadlines.full_time(table)):
        deadlines.restart(table)
    if table.parked_at is not None:
        table.parked_at = min(table.parked_at, now)
    if table.kept_until is not None:
        table.kept_until = shortened(table.kept_until, times.turn)
    for invitation in table.awaited:
        invitation.kept_until = shortened(invitation.kept_until or now, times.invitation)
    if table.end_vote:
        table.end_vote.closes = shortened(table.end_vote.closes, times.turn)
    table.no_vote_until = shortened(table.no_vote_until, 2 * times.turn)


def after_restore(table: Table, now: float, *, seed: str, leap: int) -> None:
    """Play may have gone on after the backup, and shown this Season's seed and later ones.

    The table's counters `leap` past those of that play, so that none of its posts and buttons
    can pass for a current one.
    """
    table.turn += leap
    table.revision += leap
    table.end_vote = None
    if table.match is None:
        table.seed = seed
    else:
        table.fresh_seed = seed
    if table.phase is Phase.PLAYING:
        table.unrated = True
        for tally in table.tallies.values():
            tally.stake = Stake.NONE
    if table.parked_at is None:
        table.post_anew(table.user_to_act)
        deadlines.restart(table)
        deadlines.adjust(table, now, moved=False, passed=False)


def use_fresh_seed(table: Table) -> None:
    """Call just before the next deal. Until then, the last Season's record needs the old seed."""
    if table.match and table.fresh_seed:
        table.match.secret = table.seed = table.fresh_seed
        table.fresh_seed, table.unrated = "", False
