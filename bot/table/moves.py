"""A person's move: whether it is theirs to make, and whether its button is out of date."""

from bot.table import ending, seating
from bot.table.model import Mover, Pace, Phase, Table
from bot.table.refusal import TableRefusalError
from engine.game import IllegalMoveError, MalformedError


def play(table: Table, user: int, move: str) -> None:
    """Make the move, or refuse. Some games allow moves during another player's Turn."""
    if table.phase is not Phase.PLAYING:
        require_turn(table, user)
    assert table.match
    turn, chair = table.turn, table.chair_for(user)
    try:
        table.play(chair, move, Mover.PERSON)
    except (MalformedError, IllegalMoveError) as error:
        if isinstance(error, IllegalMoveError) and not table.match.is_secret(chair, move):
            require_turn(table, user)
        raise TableRefusalError("bad_move", table, error=error) from None
    if table.turn != turn:
        table.notices = []
        if table.end_vote and user not in table.end_vote.ayes:
            ending.play_on(table, user)


def require_hand(table: Table, user: int) -> None:
    seating.require_present(table, user)
    if table.match is None:
        raise TableRefusalError("not_dealt", table)


def require_turn(table: Table, user: int) -> None:
    if table.to_act is None:
        raise TableRefusalError("season_over", table)
    if table.user_to_act != user:
        raise TableRefusalError("not_your_turn", table)


def require_hint(table: Table, user: int) -> None:
    if not table.hints_allowed:
        raise TableRefusalError("no_hints", table)
    require_turn(table, user)


def is_slow(table: Table) -> bool:
    """Whether Turns take hours or days. Someone alone waits for nobody, whatever the pace."""
    return table.pace is not Pace.LIVE and len(table.present) > 1


def is_stale(table: Table, user: int, table_id: str, turn: int) -> bool:
    """Whether a hand that was shown for that table and turn number is out of date.

    While a player waits, the others' moves do not spoil their choice, so any turn number will do.
    """
    if table_id != table.id:
        return True
    waiting = table.phase is Phase.PLAYING and table.user_to_act != user
    return turn != table.turn and not (waiting and len(table.chairs_of(user)) == 1)
