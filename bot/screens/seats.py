"""What people are told when a seat is taken, left or lost."""

from typing import assert_never

from bot.kit import buttons
from bot.kit.screen import Screen
from bot.kit.text import Name, joined, when
from bot.runtime.language import lazy, tr, tr_n
from bot.screens.seasons import has_seasons
from bot.table.model import Happening, Notice, Table
from bot.table.seating import Left, Seated, Seating

LEFT = {
    Left.TABLE: lazy("You have left the table."),
    Left.WAITING_LIST: lazy("You are no longer waiting for a chair."),
    Left.INVITATION: lazy("You have declined the invitation."),
    Left.TO_STAND_IN: (
        lazy(
            "You have left. A stand-in plays your seat; `/seat` brings you back to it as it stands."
        )
    ),
    Left.PARKED: lazy(
        "You have left. The table is parked; `/seat` brings you back to it as it stands."
    ),
}


def seated_screen(table: Table, seating: Seating) -> Screen:
    """It carries the button that it names, since the post may be in another language."""
    start = [buttons.START] if seating.how is Seated.IN_LOBBY else None
    return Screen([_seated(table, seating), start], table=table.id, turn=table.turn)


def _seated(table: Table, seating: Seating) -> str:
    guest, rival = Name(seating.seat.name) if seating.seat.guest else None, Name(seating.rival)
    if has_seasons(table):
        promise = tr("A chair is yours when the next Season starts. `/leave` gives it up.")
    else:
        promise = tr("A chair is yours when the next game starts. `/leave` gives it up.")
    match seating.how:
        case Seated.IN_LOBBY if guest:
            return tr(
                "{guest} is seated. Press **{button}** when everyone is here.",
                guest=guest,
                button=buttons.START.label,
            )
        case Seated.IN_LOBBY:
            return tr(
                "You are seated. Press **{button}** when everyone is here.",
                button=buttons.START.label,
            )
        case Seated.BOUGHT_IN:
            return tr("{guest} is in.", guest=guest) if guest else tr("You are in.")
        case Seated.TOOK_OVER if guest:
            return tr("{guest} is in, with {rival}'s chair as it stands.", guest=guest, rival=rival)
        case Seated.TOOK_OVER:
            return tr("You are in, with {rival}'s chair as it stands.", rival=rival)
        case Seated.PROMISED:
            return promise
        case Seated.PROMISED_WITHOUT_GUEST:
            return f"{promise} " + tr(
                "It is too late for your guest, who can take only an empty chair."
            )
        case Seated.ALREADY:
            return tr("Done. The table's post shows it.")
        case Seated.BACK:
            return tr("You have your seat back.")
        case Seated.GUESTS_BACK:
            return tr("Your guests have their seats back.")
    assert_never(seating.how)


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
    name = Name(seat.name)
    match notice.what:
        case Happening.JOINED:
            if former is None:
                return tr("🪑 {name} has joined the table.", name=name)
            if (former.user, former.name) == (seat.user, seat.name):
                return tr("🪑 {name} has bought in again.", name=name)
            if former.user is None:
                return tr(
                    "🪑 {name} has joined the table, and {former} retires.",
                    name=name,
                    former=Name(former.name),
                )
            return tr(
                "🪑 {name} has joined the table in the place of {former}.",
                name=name,
                former=Name(former.name),
            )
        case Happening.LEFT:
            return tr("👋 {name} has left.", name=name)
        case Happening.RETURNED:
            return tr("🙋 {name} is back.", name=name)
        case Happening.TIMED_OUT:
            return tr("⌛ Time ran out, so a stand-in played for {name}.", name=name)
        case Happening.REMOVED:
            return tr("🛡️ A moderator has removed a player, and {name} takes the chair.", name=name)
    assert_never(notice.what)
