"""The words for each reason that a table gives for saying no, with what to do instead."""

from functools import partial

from bot.games.catalog import GAMES
from bot.kit import buttons
from bot.kit.phrases import read_phrases
from bot.kit.refusal import RefusalError
from bot.kit.screen import Button
from bot.kit.text import Name, joined, lines, literal, when
from bot.runtime.language import Text, lazy, tr
from bot.screens.seasons import SeasonSentences
from bot.screens.seats import kept_text
from bot.table import deadlines, seating
from bot.table.model import Phase, Table
from bot.table.names import NAME_LIMIT
from bot.table.refusal import (
    DeniedError,
    NoSuchSeasonError,
    NoTableError,
    Reason,
    SecretSeasonError,
    TableRefusalError,
    TooManyTablesError,
    TooOftenError,
)
from engine.catalog import RULES
from engine.game import IllegalMoveError

_ABSENCES = read_phrases("table", "absences")
_BLANKS = [
    "game",
    "name",
    "names",
    "most",
    "when",
    "sizes",
    "taken",
    "setting",
    "button",
    "number",
    "channels",
]
_REFUSALS = SeasonSentences("table", "refusals", _BLANKS)
BARRED = lazy("A moderator has barred you from this server's games.")


def barred(reason: str) -> RefusalError:
    still = tr(
        "Only this server's moderators can lift it. `/rules`, `/preferences` and `/forget`"
        " still work."
    )
    return RefusalError(lines(BARRED, reason and f"> {literal(reason)}", f"-# {still}"))


def outdated(table_id: str = "") -> RefusalError:
    """The one answer to a button that no longer means anything."""
    offers = [buttons.MY_HAND, buttons.ALL_GAMES] if table_id else [buttons.ALL_GAMES]
    return RefusalError(tr("That button is outdated. Carry on from here."), *offers, table=table_id)


def worded(error: DeniedError) -> RefusalError:
    match error:
        case NoTableError(absence):
            return RefusalError(_ABSENCES[absence.name.lower()])
        case NoSuchSeasonError(Table() as last):
            return RefusalError(_REFUSALS.about(last.game, "last_finished", number=last.season))
        case NoSuchSeasonError():
            return RefusalError(_REFUSALS.say("none_finished"))
        case SecretSeasonError(until):
            return RefusalError(_REFUSALS.say("secret", when=when(until)))
        case TooOftenError(until):
            return RefusalError(_REFUSALS.say("too_often", when=when(until)))
        case TooManyTablesError(held):
            channels = joined(f"<#{venue.channel}>" for venue in held)
            return RefusalError(_REFUSALS.say("too_many_tables", channels=channels))
    assert isinstance(error, TableRefusalError), error
    offers = _offers(error)
    # Wherever a table of one's own is offered, a private one is too.
    offers += [buttons.own_private(offer.arg) for offer in offers if offer.verb == "thread"]
    return RefusalError(_message(error), *offers, table=error.table.id)


def _message(refusal: TableRefusalError) -> Text:
    table, reason = refusal.table, refusal.reason
    game = GAMES[table.game]
    say = partial(_REFUSALS.about, table.game, game=game.title)
    may_join = refusal.game == table.game and seating.has_room(table, refusal.user)
    match reason:
        case Reason.ALREADY_SEATED if seating.has_room_for_guest(table, None):
            return say("already_seated_with_room")
        case Reason.CHAIR_KEPT:
            return kept_text(table)
        case Reason.CLOSED:
            return table.words.closed or say(reason)
        case Reason.SOMEONE_ELSES if len(table.seats) == table.size:
            return say("someone_elses_and_full")
        case Reason.SOMEONE_ELSES:
            return say(reason, name=Name(table.seats[0].name))
        case Reason.FRIENDS_AWAITED:
            friends = joined(Name(invitation.name) for invitation in table.awaited)
            until = max(invitation.kept_until or 0 for invitation in table.awaited)
            return say(reason, names=friends, when=when(until))
        case Reason.TAKEN if may_join:
            return say("taken_with_room")
        case Reason.ALREADY_PLAYING if table.venue.private:
            return say("already_playing_privately")
        case Reason.NO_SUCH_SIZE:
            return say(reason, sizes=joined(RULES[table.game].seats, "or"))
        case Reason.TOO_MANY_SEATED:
            return say(reason, refusal.size, taken=len(table.seats) + len(table.awaited))
        case Reason.NOT_YOUR_TURN if table.to_act is not None:
            return say(reason, name=Name(table.seats[table.to_act].name))
        case Reason.BAD_MOVE if isinstance(refusal.error, IllegalMoveError):
            return game.refusals[refusal.error.reason]
        case Reason.NO_HINTS:
            key = "no_hints_in_company" if table.hints is None else reason
            return table.words.no_hints or say(
                key, setting=tr("Hints"), button=buttons.OPTIONS.label
            )
        case Reason.MUST_BE_PLAYED_OUT:
            return table.words.no_ending
        case Reason.NOT_YOURS_TO_END if table.parked_at is not None:
            return say("not_yours_to_end_yet", when=when(deadlines.clearable_at(table)))
        case Reason.JUST_PLAYED_ON:
            return say(reason, when=when(table.no_vote_until))
    return say(reason, name=Name(refusal.name), most=NAME_LIMIT)


def _offers(refusal: TableRefusalError) -> list[Button]:
    table = refusal.table
    thread = buttons.own_thread(refusal.game or table.game)
    welcome = seating.can_seat_or_send_on(table, refusal.user)
    match refusal.reason:
        case Reason.NO_SEAT:
            return [buttons.TAKE_SEAT if welcome else thread]
        case Reason.SOMEONE_ELSES | Reason.TAKEN:
            same_game = refusal.game in ("", table.game)
            return [buttons.TAKE_SEAT, thread] if welcome and same_game else [thread]
        case Reason.STAND_IN_HAS_SEAT:
            return [buttons.SEAT_BACK]
        case Reason.OTHER_OPTIONS | Reason.ROOM_FOR_ONE:
            return [buttons.TAKE_SEAT, thread]
        case Reason.ABANDONED:
            return [buttons.CLEAR, thread]
        case Reason.ONLY_PROMISED | Reason.FULL | Reason.CLOSED | Reason.NOT_YOURS_TO_END:
            return [thread]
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
