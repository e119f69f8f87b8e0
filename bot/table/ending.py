"""Ending a Match. A player who is present can always object, unless a moderator ends it."""

from bot.table import deadlines, seating
from bot.table.model import EndVote, Phase, Table
from bot.table.outcome import Stake
from bot.table.refusal import TableRefusalError

MOST_VOTES = 3  # that one person may call in a Season, since each pings the others


def end(table: Table, by: int | None = None, *, quitting: bool = False) -> None:
    """End the Match and tell its other players. With `quitting`, it counts as `by` walking out."""
    if table.phase is Phase.PLAYING:
        table.report_outcome(match_ended=True, quitter=by if quitting else None)
    if table.match:
        table.match.close()
        told = (*table.present, *(seat.user for seat in table.waiting))
        table.post_anew(*(user for user in told if user != by))
    table.ended, table.end_vote = True, None


def forfeit(table: Table) -> None:
    """Rate a long-parked Season as if it had been ended. It can still be played out."""
    table.report_outcome()
    for tally in table.tallies.values():
        if tally.stake is Stake.HELD:
            tally.stake = Stake.LOST


def may_end_alone(table: Table, user: int, now: float, *, moderator: bool) -> bool:
    if table.must_be_played_out:
        return moderator
    return moderator or table.present == [user] or deadlines.abandoned(table, now)


def would_quit(table: Table, user: int) -> bool:
    """Whether a player who ends the Match now does so without the others' consent."""
    ayes = table.end_vote.ayes if table.end_vote else []
    return any(other != user and other not in ayes for other in table.present)


def ask_to_end(table: Table, user: int, now: float, *, moderator: bool) -> None:
    """End the Match, or put it to the others. Silence for the length of a Turn is consent."""
    if may_end_alone(table, user, now, moderator=moderator):
        end(table, user, quitting=would_quit(table, user) and not deadlines.abandoned(table, now))
        return
    if table.must_be_played_out:
        raise TableRefusalError("must_be_played_out", table)
    if user not in table.present:
        raise TableRefusalError("not_yours_to_end", table)
    if table.end_vote is None:
        if now < table.no_vote_until:
            raise TableRefusalError("just_played_on", table)
        if table.votes_asked.count(user) >= MOST_VOTES:
            raise TableRefusalError("asked_too_often", table)
        table.votes_asked.append(user)
        table.end_vote = EndVote(ayes=[], closes=now + deadlines.TIMES[table.pace].turn)
        table.post_anew(*(other for other in table.present if other != user))
    if user not in table.end_vote.ayes:
        table.end_vote.ayes.append(user)
    deadlines.attend(table, user)


def agree_to_end(table: Table, user: int, now: float) -> None:
    if table.end_vote is None:
        raise TableRefusalError("vote_dropped", table)
    ask_to_end(table, user, now, moderator=False)


def clear(table: Table, user: int, now: float) -> None:
    """End an abandoned Match, which anyone may do."""
    if not deadlines.abandoned(table, now):
        raise TableRefusalError("not_abandoned", table)
    end(table, user)


def play_on(table: Table, user: int) -> None:
    seating.require_present(table, user)
    _drop_vote(table)


def count_votes(table: Table) -> None:
    """Drop a vote whose supporters have all left, and carry one that everyone present supports."""
    if table.end_vote and not set(table.end_vote.ayes) & set(table.present):
        _drop_vote(table)
    if table.end_vote and table.present and set(table.present) <= set(table.end_vote.ayes):
        end(table, table.end_vote.ayes[-1])


def close_vote(table: Table, now: float, *, fair: bool) -> None:
    """When its time is up, a vote ends the Match, but only if the others could see and answer."""
    if table.end_vote and now >= table.end_vote.closes:
        table.end_vote = None
        if fair:
            end(table)


def _drop_vote(table: Table) -> None:
    if table.end_vote:
        # No new vote until after the Turn's new deadline, or repeated votes would stop the clock.
        table.no_vote_until = table.end_vote.closes + deadlines.TIMES[table.pace].turn
        table.end_vote = None
        deadlines.restart(table)
