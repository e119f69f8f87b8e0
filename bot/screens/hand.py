"""The private hand: a game's own menu, and the shared steps around it."""

from bot.games.catalog import GAMES
from bot.kit import buttons
from bot.kit.phrases import Sentences
from bot.kit.screen import Accent, Button, Part, Screen, Style, step_button
from bot.kit.text import Name, lines, ordinal
from bot.runtime.language import Text, lazy, tr
from bot.screens import directory, post
from bot.table.model import Phase, Table
from bot.table.moves import is_slow
from bot.table.posting import Happening, Notice

STALE = lazy("The table had moved on, so nothing was played. This is how it stands.")
TIMED_OUT = lazy("⌛ Your time ran out, so a stand-in played your Turn.")
OUT = lazy("You are out of the Match, unless you buy in again.")
NEWCOMER_MOVES = 6  # for which **How to play** stays in the hand
_RESULTS = Sentences("table", "results", ("name", "place", "score"))


def hand_screen(
    table: Table,
    user: int,
    step: str = "",
    *,
    note: Text | None = None,
    passed: bool = False,
    onward: Table | None = None,
) -> Screen:
    """`passed` says that a shared device is already with the player whose hand this is.

    `onward` is another table where it is their Turn.
    """
    assert table.match
    note = f"⚠️ {note}" if note else None
    elsewhere = directory.onward(onward) if onward else None
    if table.phase is not Phase.PLAYING:
        return post.on(table, [note, *_outcome(table, user), elsewhere], Accent.GOLD)

    chair = table.chair_for(user)
    seat, game = table.seats[chair], GAMES[table.game]
    name, my_turn = Name(seat.name), chair == table.to_act
    sharing = len(table.chairs_of(user)) > 1 or seat.guest
    timed_out = Notice(Happening.TIMED_OUT, chair) in table.notices
    parts: list[Part] = [note, TIMED_OUT if timed_out and not my_turn else None]
    if seat.guest and not my_turn:
        parts += [tr("{name}'s hand opens on their Turn.", name=name), [buttons.REFRESH]]
    elif sharing and not passed:
        show = step_button(tr("Show {name}'s hand", name=name.short), step, "🎴", Style.MAIN)
        parts += [
            lines(
                "### " + tr("🤝 Pass to {name}", name=name),
                tr("The next screen is for their eyes only."),
            ),
            [show],
        ]
    else:
        parts += ["-# " + tr("{name}'s hand", name=name) if sharing else None]
        parts += game.hand(table.match.view(chair), post.names(table), step, slow=is_slow(table))
        if not step or not my_turn:
            _add_shared(parts, table, chair)
    return post.on(table, [*parts, elsewhere], Accent.LEAF if my_turn else Accent.SOIL)


def _add_shared(parts: list[Part], table: Table, chair: int) -> None:
    """Add the buttons that the first step of every game's hand has."""
    assert table.to_act is not None
    if chair == table.to_act:
        shared = [buttons.HINT] if offers_hint(table, chair) else []
    else:
        parts.append("-# " + tr("It is {name}'s Turn.", name=post.names(table)[table.to_act]))
        shared = [buttons.REFRESH]
    learning = table.season == 1 and table.tally_of(chair).own_moves < NEWCOMER_MOVES
    if learning or not table.seats[chair].moved:
        shared.append(buttons.how_to_play(table.game))
    add_buttons(parts, shared)


def offers_hint(table: Table, chair: int) -> bool:
    """A hint costs the game its rating, so none is offered for a forced move."""
    return bool(table.hints_allowed and table.match and table.match.legal_moves(chair)[1:])


def add_buttons(parts: list[Part], shared: list[Button]) -> None:
    """On the game's own last row if there is one, to keep the hand short."""
    if isinstance(last := parts[-1], list):
        last.extend(shared)
    else:
        parts.append(shared)


def _outcome(table: Table, user: int) -> list[Part]:
    assert table.match
    if table.ended and table.match.to_act is not None:
        return [tr("The Match is over.")]
    # Someone who has just bought in did not earn that chair's result.
    chairs = [chair for chair in table.chairs_of(user) if table.seats[chair].moved]
    told: list[Text] = [result_text(table, chair, named=len(chairs) > 1) for chair in chairs]
    if table.ended:
        return [lines(*told, tr("The Match is over."))]
    again = [] if table.empty_chairs else [buttons.again(GAMES[table.game].again_label)]
    if any(chair in table.empty_chairs and not table.seats[chair].guest for chair in chairs):
        told.append(OUT)
        again = [buttons.TAKE_SEAT, buttons.LEAVE]
    return [lines(*told) or tr("The results are on the table."), again]


def result_text(table: Table, chair: int, *, named: bool = False) -> str:
    """Unless it is `named`, it is addressed to the reader."""
    assert table.match
    results = table.match.results()
    result = results[chair]
    place, score = ordinal(result.place), GAMES[table.game].score_text(result.score)
    key = "tied" if sum(other.place == result.place for other in results) > 1 else "came"
    name = Name(table.seats[chair].name)
    told = _RESULTS.say(f"{key}_named" if named else key, name=name, place=place, score=score)
    return f"{'🏆' if result.place == 1 else '🧺'} {told}"
