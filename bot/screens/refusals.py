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
    return RefusalError(_message(error), *_offers(error), table=error.table.id)


def _message(refusal: TableRefusalError) -> Text:
    table, reason = refusal.table, refusal.reason
    game = GAMES[table.game]
    say = partial(_REFUSALS.about, table.game, game=game.title)
    may_join = refusal.game == table.game and seating.has_room(table, refusal.user)
    match reason:
        case "already_seated" if seating.has_room_for_guest(table, None):
            return say("already_seated_with_room")
        case "chair_kept":
            return kept_text(table)
        case "closed":
            return table.words.closed or say(reason)
        case "someone_elses" if len(table.seats) == table.size:
            return say("someone_elses_and_full")
        case "someone_elses":
            return say(reason, name=Name(table.seats[0].name))
        case "friends_awaited":
            friends = joined(Name(invitation.name) for invitation in table.awaited)
            until = max(invitation.kept_until or 0 for invitation in table.awaited)
            return say(reason, names=friends, when=when(until))
        case "taken" if may_join:
            return say("taken_with_room")
        case "already_playing" if table.venue.private:
            return say("already_playing_privately")
        case "no_such_size":
            return say(reason, sizes=joined(RULES[table.game].seats, "or"))
        case "too_many_seated":
            return say(reason, refusal.size, taken=len(table.seats) + len(table.awaited))
        case "not_your_turn" if table.to_act is not None:
            return say(reason, name=Name(table.seats[table.to_act].name))
        case "bad_move" if isinstance(refusal.error, IllegalMoveError):
            return game.refusals[refusal.error.reason]
        case "no_hints":
            key = "no_hints_in_company" if table.hints is None else reason
            usual = say(key, setting=tr("Hints"), button=buttons.OPTIONS.label)
            return table.words.no_hints or usual
        case "must_be_played_out":
            return table.words.no_ending
        case "not_yours_to_end" if table.parked_at is not None:
            return say("not_yours_to_end_yet", when=when(deadlines.clearable_at(table)))
        case "just_played_on":
            return say(reason, when=when(table.no_vote_until))
    return say(reason, name=Name(refusal.name), most=NAME_LIMIT)


def _offers(refusal: TableRefusalError) -> list[Button]:
    """Wherever a table of one's own is offered, it may be in a thread or private."""
    table, game = refusal.table, refusal.game or refusal.table.game
    own = [buttons.own_thread(game), buttons.own_private(game)]
    welcome = game == table.game and seating.can_seat_or_send_on(table, refusal.user)
    hand = [buttons.MY_HAND] if table.phase is Phase.PLAYING else []
    match refusal.reason:
        case "no_seat":
            return [buttons.TAKE_SEAT] if welcome else own
        case "someone_elses" | "taken":
            return [buttons.TAKE_SEAT, *own] if welcome else own
        case "other_options" | "room_for_one":
            return [buttons.TAKE_SEAT, *own]
        case "only_promised" | "full" | "closed" | "not_yours_to_end":
            return own
        case "abandoned":
            return [buttons.CLEAR, *own]
        case "stand_in_has_seat":
            return [buttons.SEAT_BACK]
        case "not_dealt":
            return [buttons.START]
        case "already_seated" | "already_playing" | "under_way":
            return hand
        case "not_your_turn" | "bad_move" | "no_hints":
            return hand
    return []
