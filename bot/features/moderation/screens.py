"""The screens of /moderate."""

from collections.abc import Sequence
from typing import assert_never

from bot.features.moderation.model import (
    LOG_DAYS,
    MOST_BARS,
    MOST_LOGGED,
    Act,
    Action,
    Bar,
    NotBarredError,
    TooManyBarsError,
)
from bot.games.catalog import GAMES
from bot.kit.pages import Page
from bot.kit.refusal import RefusalError
from bot.kit.screen import Accent, Button, Screen, Style
from bot.kit.text import Name, lines, literal, when
from bot.runtime.language import number, tr, tr_as, tr_n
from bot.table.model import Person, Table
from bot.table.names import FORGOTTEN_NAME

VERB = "moderate"
LOG, BARS, RESET = "log", "bars", "reset"

_ACTS_A_PAGE = 5  # Ten long ones would not fit in a message.


def too_many_bars(_: TooManyBarsError) -> RefusalError:
    return RefusalError(
        tr("A server can have {most} bars. Lift an old one first.", most=number(MOST_BARS))
    )


def not_barred(error: NotBarredError) -> RefusalError:
    return RefusalError(tr("{name} is not barred here.", name=Name(error.member.name)))


def removed(table: Table, name: Name, *, guest: bool) -> str:
    if table.ended:
        return tr("{name} is removed. Nobody else was playing, so the table has closed.", name=name)
    return lines(
        tr("{name} is removed, and their host can seat no other guest in this Match.", name=name)
        if guest
        else tr("{name} is removed, and can't join this Match again.", name=name),
        "-# " + tr("`/moderate bar` keeps a member out of all this server's games."),
    )


def now_barred(member: Person, tables: int) -> str:
    return lines(
        tr("{name} is barred from this server's games.", name=Name(member.name)),
        tr_n(
            "I have removed them from {count} table.",
            "I have removed them from {count} tables.",
            tables,
        )
        if tables
        else None,
        "-# "
        + tr(
            "They are told so, with any reason that you gave, when they try to play. `/moderate"
            " unbar` lifts the bar."
        ),
    )


def confirm_reset(game: str, member: Person | None, rated: int, now: float) -> Screen:
    """Its button carries the time as its turn number, so that an old one resets nothing."""
    title = GAMES[game].title
    if member:
        question = "### " + tr(
            "Remove {name} from the {game} leaderboard?", name=Name(member.name), game=title
        )
        effect = tr("Their rating and record against rivals start afresh. Other stats stay.")
        sure = Button(
            tr("Remove the entry"), VERB, f"{RESET} {game} {member.id}", style=Style.DANGER
        )
    else:
        question = "### " + tr("Reset the {game} leaderboard?", game=title)
        effect = tr_n(
            "That clears {count} rating. Records against rivals go too. Other stats stay.",
            "That clears {count} ratings. Records against rivals go too. Other stats stay.",
            rated,
        )
        sure = Button(tr("Reset the board"), VERB, f"{RESET} {game}", style=Style.DANGER)
    parts = lines(question, effect, tr("It can't be undone."))
    return Screen([parts, [sure, Button(tr("Keep it"), "dismiss")]], Accent.CLAY, turn=int(now))


def was_reset(game: str, member: Person | None) -> str:
    if member:
        return tr(
            "{name} is off the {game} leaderboard.", name=Name(member.name), game=GAMES[game].title
        )
    return tr("The {game} leaderboard is reset.", game=GAMES[game].title)


def log_screen(acts: Sequence[Act], wanted: int) -> Screen:
    page = Page.of(len(acts), wanted, _ACTS_A_PAGE)
    rows = (lines(_told(act), _footnote(act.at, act.reason)) for act in acts[page.span])
    return Screen(
        [
            lines("### " + tr("🛡️ Moderators' log"), page.caption),
            lines(*rows) or tr("Nothing is in the log."),
            "-# "
            + tr(
                "The newest {most} entries are kept for {days} days.",
                most=MOST_LOGGED,
                days=LOG_DAYS,
            ),
            [*page.buttons(VERB, LOG), Button(tr("Who is barred"), VERB, f"{BARS} 0")],
        ]
    )


def bars_screen(bars: Sequence[Bar], wanted: int) -> Screen:
    page = Page.of(len(bars), wanted)
    rows = (
        lines(_who(Person(bar.user, bar.name)), _footnote(bar.at, bar.reason))
        for bar in bars[page.span]
    )
    return Screen(
        [
            lines("### " + tr("🛡️ Barred from this server's games"), page.caption),
            lines(*rows) or tr("Nobody is barred."),
            "-# " + tr("A bar lasts until `/moderate unbar` lifts it."),
            [*page.buttons(VERB, BARS), Button(tr_as("moderators", "Log"), VERB, f"{LOG} 0")],
        ]
    )


def _told(act: Act) -> str:
    moderator, member, channel = _who(act.moderator), _who(act.member), f"<#{act.channel}>"
    match act.action:
        case Action.REMOVE:
            return tr(
                "{moderator} removed {member} from the table in {channel}.",
                moderator=moderator,
                member=member,
                channel=channel,
            )
        case Action.REMOVE_GUEST:
            return tr(
                "{moderator} removed a guest of {member} from the table in {channel}.",
                moderator=moderator,
                member=member,
                channel=channel,
            )
        case Action.BAR:
            return tr("{moderator} barred {member}.", moderator=moderator, member=member)
        case Action.UNBAR:
            return tr("{moderator} lifted the bar on {member}.", moderator=moderator, member=member)
        case Action.RESET_ENTRY:
            return tr(
                "{moderator} removed {member} from the {game} leaderboard.",
                moderator=moderator,
                member=member,
                game=GAMES[act.game].title,
            )
        case Action.RESET_BOARD:
            return tr(
                "{moderator} reset the {game} leaderboard.",
                moderator=moderator,
                game=GAMES[act.game].title,
            )
    assert_never(act.action)


def _who(person: Person | None) -> str:
    """A name can be copied, and a mention may show as a bare number, so both are given."""
    if person is None:
        return f"**{Name(FORGOTTEN_NAME)}**"
    return f"**{Name(person.name)}** (<@{person.id}>)" if person.name else f"<@{person.id}>"


def _footnote(at: float, reason: str) -> str:
    return f"-# {when(at)} · {literal(reason)}" if reason else f"-# {when(at)}"
