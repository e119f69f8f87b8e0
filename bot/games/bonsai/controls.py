"""Moves as buttons and menus. A move that harms the player's own garden asks first."""

from collections.abc import Callable, Sequence
from typing import Final

from bot.games.bonsai import words
from bot.games.bonsai.choices import BonsaiChoices
from bot.kit.screen import Option, Part, Picker, move_button, step_button
from bot.kit.text import dotted, literal, sentences
from bot.runtime.language import tr
from engine.bonsai.board import Piece
from engine.bonsai.moves import Move

CONFIRM: Final = "confirm"
MENU_LIMIT: Final = 25

_DESCRIPTION_LIMIT: Final = 100
_MOST_BUTTONS: Final = 5  # more moves than this go in a menu


def offered(
    choices: BonsaiChoices, moves: Sequence[Move], label: Callable[[Move], str], placeholder: str
) -> list[Part]:
    """Each move with its forecast: a few as buttons, and more as menus."""
    if len(moves) > _MOST_BUTTONS:
        return menus(choices, moves, label, placeholder)
    parts: list[Part] = []
    for move in moves:
        ahead = choices.forecast(move)
        if ahead.harms:
            parts += [[step_button(label(move), f"{CONFIRM} {move}", "⚠️")], literal(ahead.text)]
        else:
            parts += [[move_button(label(move), move)], ahead.text and f"-# {literal(ahead.text)}"]
    return parts


def menus(
    choices: BonsaiChoices,
    moves: Sequence[Move],
    label: Callable[[Move], str],
    placeholder: str,
    start: str = "",
) -> list[Part]:
    """A pick is played at once, so the harmful moves have a menu of their own, which asks first.

    Every move begins with `start`, which tells these menus from others on the screen.
    """
    safe, harmful = list[Option](), list[Option]()
    for move in moves:
        ahead, value = choices.forecast(move), str(move).removeprefix(start).strip()
        about = description(*ahead.harms, *ahead.effects)
        (harmful if ahead.harms else safe).append(Option(label(move), value, about))
    return [
        menu(placeholder, "move", start, safe),
        menu(tr("Harm my own garden…"), "step", f"{CONFIRM} {start}".strip(), harmful),
    ]


def menu(placeholder: str, verb: str, arg: str, options: Sequence[Option]) -> Picker | None:
    return Picker(placeholder, verb, arg, options[:MENU_LIMIT]) if options else None


def description(*told: str | None) -> str:
    """As many of these sentences as fit under an option, so that none is cut short."""
    runs = (sentences(*told[:count]) for count in range(len(told), 0, -1))
    return next((run for run in runs if 0 < len(run) <= _DESCRIPTION_LIMIT), sentences(*told))


def piece_menu(
    choices: BonsaiChoices, placeholder: str, step: str, pieces: Sequence[Piece]
) -> Picker | None:
    options = []
    for piece in pieces:
        garden = words.garden(piece.garden) if choices.board.gardens > 1 else None
        about = dotted(words.plainly(piece.piles), garden)
        emoji = words.KIND_EMOJI[piece.printed.kind]
        options.append(Option(choices.called(piece), str(piece.id), about or None, emoji))
    return menu(placeholder, "step", step, options)
