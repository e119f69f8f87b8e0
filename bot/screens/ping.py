"""The words with which a post calls people to its table."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from bot.games.catalog import GAMES
from bot.kit.screen import Screen
from bot.kit.text import Name, joined, lines
from bot.runtime.language import Text, tr
from bot.screens.seasons import SEASONS
from bot.table.company import Removal
from bot.table.model import Phase, Table
from bot.table.posting import Happening


def notification(table: Table, users: Sequence[int]) -> str:
    """What their phones show, so it must make sense without the rest of the post."""
    game = GAMES[table.game]
    told: dict[str, list[int]] = {}
    for user in users:
        told.setdefault(_sentence(table, user), []).append(user)
    return lines(
        *(
            f"{game.emoji} **{game.title}** · {sentence} {' '.join(_mentions(group))}"
            for sentence, group in told.items()
        )
    )


def mentioning(screen: Screen, users: Sequence[int]) -> Screen:
    """The screen with a mention of each user, since Discord forgets one that an edit leaves out."""
    words = lines(*(part for part in screen.parts if isinstance(part, Text)))
    if missing := [mention for mention in _mentions(users) if mention not in words]:
        told = "-# " + tr("🔔 For {names}.", names=joined(missing))
        return replace(screen, parts=[*screen.parts, told])
    return screen


def _sentence(table: Table, user: int) -> str:
    if table.keeps_out(user):
        return tr("A moderator has removed you from this table.")
    if Removal(user, guests_only=True, revision=table.revision) in table.removals:
        return tr("A moderator has removed your guest.")
    if table.phase is Phase.ENDED:
        return tr("The Match is over.")
    if inviter := _inviter(table, user):
        return tr("{name} invites you to play.", name=inviter)
    if user not in table.people:
        return tr("Your chair has gone to someone else.")
    if table.end_vote:
        return tr("Shall the Match end? It will, unless you play on.")
    if table.phase is Phase.GATHERING:
        if len(table.seats) == table.size:
            return tr("Your table is full, and ready to start.")
        return tr("You have a seat at this table.")
    if table.phase is Phase.BETWEEN:
        joined_now = [notice.chair for notice in table.notices if notice.what is Happening.JOINED]
        if table.chairs_of(user)[0] in joined_now:
            return tr("A chair has come free, and it is yours.")
        return SEASONS.about(table.game, "over", season=table.season)
    if user not in table.present:
        return tr("A stand-in is playing for you.")
    if table.words.begun and not table.tallies:
        if user == table.user_to_act and not table.warned:
            return str(table.words.begun_first)
        if user != table.user_to_act:
            return str(table.words.begun)
    if table.told_full and table.season == 1 and not table.tallies and user != table.user_to_act:
        return tr("Your table is full, and the game has begun.")
    if table.to_act is None or user != table.user_to_act:
        return tr("There is news at your table.")
    if (seat := table.seats[table.to_act]).guest:
        if table.warned:
            return tr("The Turn of your guest {name} is running out.", name=Name(seat.name))
        return tr("It is the Turn of your guest {name}.", name=Name(seat.name))
    return tr("Your Turn is running out.") if table.warned else tr("It is your Turn.")


def _inviter(table: Table, user: int) -> Name | None:
    """Who has invited this user, if they have yet to sit down."""
    for invitation in table.invited:
        if invitation.user == user and user not in table.people:
            return next((Name(table.seats[c].name) for c in table.chairs_of(invitation.by)), None)
    return None


def _mentions(users: Iterable[int]) -> list[str]:
    return [f"<@{user}>" for user in users]
