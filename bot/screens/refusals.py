"""The words for each reason that a table gives for saying no, with what to do instead."""

from typing import assert_never

from bot.games.catalog import GAMES
from bot.kit import buttons
from bot.kit.refusal import RefusalError
from bot.kit.screen import Button
from bot.kit.text import Name, joined, literal, when
from bot.screens.seats import kept_text
from bot.table import daily, deadlines, seating
from bot.table.model import Phase, Table
from bot.table.names import NAME_LIMIT
from bot.table.refusal import Absence, NoTableError, Reason, TableRefusalError, TooManyTablesError
from engine.catalog import RULES
from engine.game import IllegalMoveError

_ABSENCES = {
    Absence.RESTARTING: "I am restarting. Your Match is safe: try again in a moment.",
    Absence.NONE_HERE: "There is no table here. `/sow` starts a game at once.",
    Absence.OVER: "That Match is over. `/sow` starts another.",
    Absence.REPLACED: "That Match is over. `/table` shows the one being played.",
}


def worded(error: TableRefusalError | NoTableError | TooManyTablesError) -> RefusalError:
    if isinstance(error, NoTableError):
        return RefusalError(_ABSENCES[error.absence])
    if isinstance(error, TooManyTablesError):
        places = joined(f"<#{venue.channel}>" for venue in error.held)
        return RefusalError(
            f"You already have tables to yourself in {places}. Play there, or `/end` one."
        )
    offers = _offers(error)
    # Wherever a table of one's own is offered, a private one is too.
    offers += [buttons.own_private(offer.arg) for offer in offers if offer.verb == "thread"]
    return RefusalError(_message(error), *offers, table=error.table.id)


def _message(refusal: TableRefusalError) -> str:
    table = refusal.table
    game = GAMES[table.game]
    season = game.season_word
    match refusal.reason:
        case Reason.NO_SEAT:
            return "You have no seat at this table."
        case Reason.STAND_IN_HAS_SEAT:
            return "A stand-in has your seat."
        case Reason.ONLY_PROMISED:
            return f"You are not playing yet: your chair is promised for the next {season}."
        case Reason.ALREADY_SEATED if seating.has_room_for_guest(table, None):
            return "You already have a seat. To pass the device to a friend, use `/seat guest:`."
        case Reason.ALREADY_SEATED:
            return "You already have a seat."
        case Reason.ROOM_FOR_ONE:
            return "One chair is free, but a guest plays on your device, so you would need two."
        case Reason.CHAIR_KEPT:
            return kept_text(table)
        case Reason.ALREADY_PROMISED:
            return f"You already have a chair promised for the next {season}."
        case Reason.NO_SEAT_TO_LEAVE:
            return "You have no seat to give up at this table."
        case Reason.FULL:
            return "Every chair here is taken. You can have a table of your own."
        case Reason.CHAIR_FILLED:
            return "That chair has just been filled."
        case Reason.ONLY_RIVALS_LEFT:
            return "Rivals don't play by themselves. Take the seat, or end the Match."
        case Reason.GUEST_NAME_LENGTH:
            return f"A guest needs a name of 1 to {NAME_LIMIT} characters. Links are left out."
        case Reason.GUEST_NAME_TAKEN:
            return f"{Name(refusal.name)} is already at the table. Give your guest another name."
        case Reason.GUEST_TOO_LATE:
            return "It is too late for a guest, who can now take only an empty chair."
        case Reason.CLOSED if table.in_tournament:
            return "This is a tournament table, so it takes no guests or latecomers."
        case Reason.CLOSED:
            return "This table is only for the people its players invite. You can have your own."
        case Reason.ALREADY_INVITED:
            return "They are already seated or invited."
        case Reason.TOO_MANY_INVITED:
            return "This table has too few chairs for that many invitations."
        case Reason.REMOVED:
            return "A moderator has removed you from this table, for the rest of its Match."
        case Reason.GUEST_REMOVED:
            return "A moderator has removed a guest of yours, so you can seat no other here."
        case Reason.INVITEE_REMOVED:
            return "Someone whom a moderator has removed from this table can't be invited back."
        case Reason.NOT_AT_TABLE:
            return "They have no seat or invitation at this channel's table."
        case Reason.NO_SUCH_GUEST:
            return f"This table has no guest called {Name(refusal.name)}."
        case Reason.SOMEONE_ELSES:
            opener = Name(table.seats[0].name)
            return f"{opener} is gathering players here, so `/sow` would start without them."
        case Reason.FRIENDS_AWAITED:
            friends = joined(Name(invitation.name) for invitation in table.awaited)
            until = when(max(invitation.kept_until or 0 for invitation in table.awaited))
            return f"Chairs are kept for {friends}. Anyone seated can start without them {until}."
        case Reason.TAKEN if _may_join(refusal):
            return (
                f"A Match of {game.title} is already running here. You can have a table of your"
                f" own, or join this one for its next {season}."
            )
        case Reason.TAKEN:
            return (
                f"A Match of {game.title} is already running here. You can have a table of your"
                " own, or its players can `/end` it."
            )
        case Reason.ABANDONED:
            return f"A Match of {game.title} was left parked here. Clear it, or play in a thread."
        case Reason.ALREADY_PLAYING if table.venue.private:
            return f"Your private Match of {game.title} has other options. Finish or end it first."
        case Reason.ALREADY_PLAYING:
            return "A Match is already running here, and you are in it. `/end` ends it."
        case Reason.OTHER_OPTIONS:
            return "This table has other options. Join it as it is, or have one of your own."
        case Reason.OPTIONS_FIXED:
            return "This Match keeps the options it began with. `/sow` alone plays on."
        case Reason.OPTIONS_CLOSED:
            return "The Match has begun, and keeps the options it began with."
        case Reason.NO_SUCH_SIZE:
            sizes = joined(RULES[table.game].seats, "or")
            return f"{game.title} has {sizes} seats. Rivals fill any spare ones."
        case Reason.TOO_MANY_SEATED:
            taken = len(table.seats) + len(table.awaited)
            return f"{taken} are already seated or invited, so {refusal.size} seats won't do."
        case Reason.EMPTY_CHAIR:
            return "A chair is empty. Fill it from the table's panel, or end the Match."
        case Reason.UNDER_WAY:
            return f"The {season} is already under way."
        case Reason.OLD_BUTTON:
            return "That button is from earlier. `/table` shows how things stand."
        case Reason.NOT_DEALT:
            return "No cards are dealt yet. Start when everyone is here."
        case Reason.SEASON_OVER:
            return f"This {season} is over. `/sow` starts the next."
        case Reason.NOT_YOUR_TURN:
            assert table.to_act is not None
            return f"It is {Name(table.seats[table.to_act].name)}'s Turn, not yours yet."
        case Reason.BAD_MOVE:
            if isinstance(refusal.error, IllegalMoveError):
                return str(game.refusal(refusal.error.reason))
            return f"I can't read that move: {literal(str(refusal.error))}."
        case Reason.NO_HINTS if daily.day_of(table) is not None:
            return "The daily deal is played without hints. Past days allow them."
        case Reason.NO_HINTS:
            return (
                "This Match is played without hints. To allow them in the next, gather with `/seat`"
                f" and set **Hints** under **{buttons.OPTIONS.label}** before you start."
            )
        case Reason.TOURNAMENT_GAME:
            return "A tournament game is played to its end. To give up, use `/tournament leave`."
        case Reason.NOT_YOURS_TO_END:
            return _who_may_end(table)
        case Reason.JUST_PLAYED_ON:
            again = when(table.no_vote_until)
            return f"The table has chosen to play on. You can ask again {again}, or `/leave`."
        case Reason.ASKED_TOO_OFTEN:
            return f"You have asked often enough for one {season}. `/leave` gives up your seat."
        case Reason.VOTE_DROPPED:
            return "The table has chosen to play on."
        case Reason.NOT_ABANDONED:
            return "Its players have come back, so the table stays."
    assert_never(refusal.reason)


def _offers(refusal: TableRefusalError) -> list[Button]:
    table = refusal.table
    thread = buttons.own_thread(refusal.game or table.game)
    match refusal.reason:
        case Reason.NO_SEAT:
            return [buttons.TAKE_SEAT if seating.has_room(table, refusal.user) else thread]
        case Reason.SOMEONE_ELSES:
            return (
                [buttons.TAKE_SEAT, thread] if seating.has_room(table, refusal.user) else [thread]
            )
        case Reason.STAND_IN_HAS_SEAT:
            return [buttons.SEAT_BACK]
        case Reason.TAKEN:
            return [buttons.TAKE_SEAT, thread] if _may_join(refusal) else [thread]
        case Reason.OTHER_OPTIONS:
            return [buttons.TAKE_SEAT, thread]
        case Reason.ABANDONED:
            return [buttons.CLEAR, thread]
        case Reason.ONLY_PROMISED | Reason.FULL | Reason.CLOSED | Reason.NOT_YOURS_TO_END:
            return [thread]
        case Reason.ROOM_FOR_ONE:
            return [buttons.TAKE_SEAT, thread]
        case Reason.NOT_DEALT:
            return [buttons.START]
        case (
            Reason.ALREADY_SEATED
            | Reason.ALREADY_PLAYING
            | Reason.UNDER_WAY
            | Reason.NOT_YOUR_TURN
            | Reason.BAD_MOVE
            | Reason.NO_HINTS
        ) if table.phase is Phase.PLAYING:
            return [buttons.MY_HAND]
    return []


def _may_join(refusal: TableRefusalError) -> bool:
    return refusal.game == refusal.table.game and seating.has_room(refusal.table, refusal.user)


def _who_may_end(table: Table) -> str:
    if table.parked_at is None:
        return "Only its players or a moderator can end this Match."
    clearable = when(deadlines.clearable_at(table))
    return f"Only its players or a moderator can end this Match, or anyone {clearable}."
