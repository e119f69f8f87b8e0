"""What a game declares of its tutorial. bot.features.learning.tutorial shows it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple

from bot.kit.screen import Accent, Button, Part
from bot.kit.text import Name
from bot.runtime.language import Text, lazy
from engine.game import ViewT
from engine.tutorial import Position


class Guide(NamedTuple):
    """One lesson's words. They say why: what to tap is read off the hand, and said under them."""

    title: Text
    why: Text
    steps: Sequence[str] = ()  # the hand's steps between its top and the lesson's move
    aiming: Text = ""  # said in place of `why` on the last of those steps
    # For a lesson that is only to be read:
    onward: Button = Button(lazy("Continue"), "")
    accent: Accent = Accent.LEAF


@dataclass(frozen=True)
class Tutorial(Generic[ViewT]):
    game: str  # its key
    rivals: Sequence[str]  # their names; the learner has the first chair
    # The game after these choices. Each is an index into its lesson's moves, or else 0.
    position: Callable[[Sequence[int]], Position[ViewT]]
    guides: Mapping[int, Guide]  # by lesson; the last one ends the tutorial
    # The script's way of writing a move that a hand may write in several.
    spelling: Callable[[str], str] = str
    # A hand so short that the picture fits on a phone with it. Any other is shown alone.
    short_hand: Callable[[ViewT, Sequence[Name], str], list[Part]] | None = None
