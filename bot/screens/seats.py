"""What people are told when a seat is taken, left or lost."""

from bot.kit import buttons
from bot.kit.phrases import read_phrases
from bot.kit.screen import Screen
from bot.kit.text import Name, joined, sentences, when
from bot.runtime.language import tr_n
from bot.screens.seasons import SeasonSentences
from bot.table.model import Table
from bot.table.posting import Notice
from bot.table.seating import Seating

LEFT = read_phrases("table", "left")
NOTICES = SeasonSentences("table", "notices", ("name", "former", "names", "when"))
_SEATED = SeasonSentences("table", "seated", ("guest", "rival", "button"))


def seated_screen(table: Table, seating: Seating) -> Screen:
    """It carries the button that it names, since the post may be in another language."""
    how, seat, rival = seating
    key = f"{how}_guest" if seat.guest and f"{how}_guest" in _SEATED else how
    blanks = {"guest": Name(seat.name), "rival": Name(rival), "button": buttons.START.label}
    told = _SEATED.about(table.game, key, **blanks)
    if how == "promised_without_guest":
        told = sentences(_SEATED.about(table.game, "promised"), told)
    start = [buttons.START] if how == "in_lobby" else None
    return Screen([told, start], table=table.id, turn=table.turn)


def kept_text(table: Table) -> str:
    assert table.kept_until is not None
    names = joined(Name(table.seats[chair].name) for chair in table.kept_chairs)
    return tr_n(
        "{names} may buy in again first. Anyone can fill the chair {when}.",
        "{names} may buy in again first. Anyone can fill the chair {when}.",
        len(table.kept_chairs),
        names=names,
        when=when(table.kept_until),
    )


def notice_text(table: Table, notice: Notice) -> str:
    """What the table is told of a change to a seat."""
    seat, former = table.seats[notice.chair], notice.former
    if former is None:
        return NOTICES.say(notice.what, name=Name(seat.name))
    if (former.user, former.name) == (seat.user, seat.name):
        key = "joined_again"
    else:
        key = "joined_for_person" if former.user else "joined_for_rival"
    return NOTICES.say(key, name=Name(seat.name), former=Name(former.name))
