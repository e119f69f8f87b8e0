"""A private table: its picture, its hand and its panel in one message."""

from dataclasses import replace

from bot.games.catalog import GAMES
from bot.kit import buttons
from bot.kit.game import Beside, board_picture
from bot.kit.screen import Accent, Button, Part, Screen, Style, step_button
from bot.kit.text import lines
from bot.runtime.language import Text, tr
from bot.screens import hand, post
from bot.table.model import Phase, Table

_END = replace(buttons.END_MATCH, arg=buttons.ASK_TO_END, style=Style.PLAIN)


def private_screen(
    table: Table,
    played: Table,
    picture: bytes | None,
    step: str,
    *,
    note: Text | None,
    chatter: bool,
) -> Screen:
    """`played` is the table as its Season finished, if chairs may have changed hands since."""
    assert table.venue.owner
    if table.phase is Phase.ENDED:
        screen = post.table_screen(table, picture=None, words=True, chatter=chatter)
    elif table.phase is Phase.BETWEEN and step:
        result = hand.result_text(played, _own_chair(played))
        rest = [post.details(table), *post.other_looks(table)]
        screen = post.aside(table, [result, rest, [_END]], Accent.GOLD)
    elif table.phase is Phase.BETWEEN:
        screen = post.on(table, _results(table, played, picture, chatter=chatter), Accent.GOLD)
    elif step:
        screen = hand.hand_screen(table, table.venue.owner, step, passed=True)
    else:
        # On top, where it cannot push the hand away from the picture.
        remark = post.remark_text(table) if chatter else None
        screen = post.on(table, [remark, *_turn(table, picture)])
    return replace(screen, parts=[f"⚠️ {note}" if note else None, *screen.parts])


def details_screen(table: Table, details: str) -> Screen:
    """During a Season, it also holds the buttons for which the table has no room."""
    more = [buttons.log(table.season), buttons.how_to_play(table.game), _END]
    return post.aside(table, [details, more if table.phase is Phase.PLAYING else None])


def _turn(table: Table, picture: bytes | None) -> list[Part]:
    assert table.match
    game, names, chair = GAMES[table.game], post.names(table), _own_chair(table)
    parts: list[Part]
    if picture:
        parts = _pictured(table, picture)
    else:
        view = table.match.view(None)
        heading, _, _ = game.header(view).partition("\n")  # The hand gives any warning.
        parts = [lines(heading, game.board(view, names))]
    if table.unrated:
        parts.append(post.small_print(table))
    beside = Beside.PICTURE if picture else Beside.WORDS
    parts += game.hand(table.match.view(chair), names, "", beside)
    hint = [replace(buttons.HINT, emoji=None)] if hand.offers_hint(table, chair) else []
    hand.add_buttons(parts, [*hint, buttons.MORE])
    return parts


def _results(table: Table, played: Table, picture: bytes | None, *, chatter: bool) -> list[Part]:
    assert played.match
    game, view, names = GAMES[table.game], played.match.view(None), post.names(played)
    result = hand.result_text(played, _own_chair(played))
    out = _own_chair(table) in table.empty_chairs
    news = lines(game.header(view), game.news(view, names))
    return [
        *(_pictured(played, picture) if picture else [news]),
        lines(result, hand.OUT if out else None, post.remark_text(played) if chatter else None),
        post.small_print(table),
        *(_own(part, out=out) if isinstance(part, list) else part for part in post.panel(table)),
        # Its **More** is not Details, which would show the seed and so rule out a challenge.
        [post.first_look(table), step_button(buttons.MORE.label, "more")],
    ]


def _own(row: list[Button], *, out: bool) -> list[Button]:
    """Nobody else can take a seat here, and **End Match** is behind **More**."""
    buy_in = [replace(buttons.TAKE_SEAT, label=tr("Buy in again"))] if out else []
    left_out = (buttons.TAKE_SEAT.verb, buttons.END_MATCH.verb)
    return [*buy_in, *(button for button in row if button.verb not in left_out)]


def _pictured(table: Table, picture: bytes) -> list[Part]:
    assert table.match
    board = GAMES[table.game].board(table.match.view(None), post.names(table))
    return [board_picture(picture, board), post.picture_key(table)]


def _own_chair(table: Table) -> int:
    assert table.venue.owner
    return table.chair_for(table.venue.owner)
