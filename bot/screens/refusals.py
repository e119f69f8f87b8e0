"""The words for each reason that a table gives for saying no, with what to do instead."""

from bot.games.catalog import GAMES
from bot.kit import buttons
from bot.kit.phrases import Sentences, read_phrases
from bot.kit.refusal import RefusalError
from bot.kit.screen import Button
from bot.kit.text import Name, joined, lines, literal, when
from bot.runtime.language import Text, lazy, tr, tr_n
from bot.screens.seasons import has_seasons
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
_REFUSALS = Sentences("table", "refusals", ("game", "name", "most"))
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
            return RefusalError(
                tr("The last to finish here was Season {number}.", number=last.season)
                if has_seasons(last)
                else tr("The last to finish here was game {number}.", number=last.season)
            )
        case NoSuchSeasonError():
            return RefusalError(
                tr("No game has finished here yet. Play one to its end, and ask again.")
            )
        case SecretSeasonError(until):
            return RefusalError(
                tr(
                    "That would give the deal away while others can still play it."
                    " It opens {when}.",
                    when=when(until),
                )
            )
        case TooOftenError(until):
            return RefusalError(
                tr("You have opened many tables. You can open another {when}.", when=when(until))
            )
        case TooManyTablesError(held):
            return RefusalError(
                tr(
                    "You already have tables to yourself in {channels}. Play there, or `/end` one.",
                    channels=joined(f"<#{venue.channel}>" for venue in held),
                )
            )
    assert isinstance(error, TableRefusalError), error
    offers = _offers(error)
    # Wherever a table of one's own is offered, a private one is too.
    offers += [buttons.own_private(offer.arg) for offer in offers if offer.verb == "thread"]
    return RefusalError(_message(error), *offers, table=error.table.id)


def _message(refusal: TableRefusalError) -> Text:
    """A reason that has no case here has a stock sentence."""
    table = refusal.table
    game = GAMES[table.game]
    match refusal.reason:
        case Reason.ALREADY_SEATED if seating.has_room_for_guest(table, None):
            return tr(
                "You already have a seat. To pass the device to a friend, use `/seat guest:`."
            )
        case Reason.CHAIR_KEPT:
            return kept_text(table)
        case Reason.CLOSED if table.words.closed:
            return table.words.closed
        case Reason.SOMEONE_ELSES if len(table.seats) == table.size:
            return tr("Every chair here is taken. You can have a seat at another table.")
        case Reason.SOMEONE_ELSES:
            opener = Name(table.seats[0].name)
            return tr(
                "{name} is gathering players here, so `/sow` would start without them.", name=opener
            )
        case Reason.FRIENDS_AWAITED:
            friends = joined(Name(invitation.name) for invitation in table.awaited)
            until = when(max(invitation.kept_until or 0 for invitation in table.awaited))
            return tr(
                "Chairs are kept for {names}. Anyone seated can start without them {when}.",
                names=friends,
                when=until,
            )
        case Reason.TAKEN if _may_join(refusal) and has_seasons(table):
            return tr(
                "A Match of {game} is already running here. You can have a table of your own, or"
                " join this one for its next Season.",
                game=game.title,
            )
        case Reason.TAKEN if _may_join(refusal):
            return tr(
                "A Match of {game} is already running here. You can have a table of your own, or"
                " join this one for its next game.",
                game=game.title,
            )
        case Reason.ALREADY_PLAYING if table.venue.private:
            return tr(
                "Your private Match of {game} has other options. Finish or end it first.",
                game=game.title,
            )
        case Reason.NO_SUCH_SIZE:
            sizes = joined(RULES[table.game].seats, "or")
            return tr(
                "{game} has {sizes} seats. Rivals fill any spare ones.",
                game=game.title,
                sizes=sizes,
            )
        case Reason.TOO_MANY_SEATED:
            taken = len(table.seats) + len(table.awaited)
            return tr_n(
                "{taken} are already seated or invited, so {count} seat won't do.",
                "{taken} are already seated or invited, so {count} seats won't do.",
                refusal.size,
                taken=taken,
            )
        case Reason.NOT_YOUR_TURN:
            assert table.to_act is not None
            return tr(
                "It is {name}'s Turn, not yours yet.", name=Name(table.seats[table.to_act].name)
            )
        case Reason.BAD_MOVE:
            if isinstance(refusal.error, IllegalMoveError):
                return str(game.refusals[refusal.error.reason])
            return tr("I can't read that move.")
        case Reason.NO_HINTS if table.words.no_hints:
            return table.words.no_hints
        case Reason.NO_HINTS if table.hints is None:
            return tr(
                "Hints are only for someone who plays alone. To allow them in the next Match,"
                " gather with `/seat` and set **{setting}** under **{button}** before you start.",
                setting=tr("Hints"),
                button=buttons.OPTIONS.label,
            )
        case Reason.NO_HINTS:
            return tr(
                "This Match is played without hints. To allow them in the next, gather with `/seat`"
                " and set **{setting}** under **{button}** before you start.",
                setting=tr("Hints"),
                button=buttons.OPTIONS.label,
            )
        case Reason.MUST_BE_PLAYED_OUT:
            return table.words.no_ending
        case Reason.NOT_YOURS_TO_END:
            return _who_may_end(table)
        case Reason.JUST_PLAYED_ON:
            again = when(table.no_vote_until)
            return tr(
                "The table has chosen to play on. You can ask again {when}, or `/leave`.",
                when=again,
            )
    key = refusal.reason.name.lower()
    if not has_seasons(table) and f"{key}_game" in _REFUSALS:
        key += "_game"
    return _REFUSALS.say(key, game=game.title, name=Name(refusal.name), most=NAME_LIMIT)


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
        return tr("Only its players or a moderator can end this Match.")
    clearable = when(deadlines.clearable_at(table))
    return tr(
        "Only its players or a moderator can end this Match, or anyone {when}.", when=clearable
    )
