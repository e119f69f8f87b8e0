"""What a game declares of its tutorial. bot.features.learning.tutorial shows it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple

from bot.kit.phrases import Message, blamed_on
from bot.kit.screen import Part
from bot.kit.text import Name
from bot.runtime.language import Text
from data.lessons import FOLDER, read_lessons
from engine.game import ViewT
from engine.tutorial import Position

RIVAL = "Nettle"  # the one whom the lessons name


class Guide(NamedTuple):
    """One lesson's words. They say why: what to tap is read off the hand, and said under them."""

    title: Text
    why: Text
    steps: Sequence[str]  # the hand's steps between its top and the lesson's move
    aiming: Text  # said in place of `why` on the last of those steps
    setback: bool  # it shows what came of a poor move, which its button takes back


@dataclass(frozen=True)
class Tutorial(Generic[ViewT]):
    game: str  # its key
    # The game after these choices. Each is an index into its lesson's moves, or else 0.
    position: Callable[[Sequence[int]], Position[ViewT]]
    guides: Mapping[int, Guide]  # by lesson; the last one ends the tutorial
    rivals: Sequence[str] = (RIVAL,)  # the learner has the first chair
    # The script's way of writing a move that a hand may write in several.
    spelling: Callable[[str], str] = str
    # A hand so short that the picture fits on a phone with it. Any other is shown alone.
    short_hand: Callable[[ViewT, Sequence[Name], str], list[Part]] | None = None


def read_guides(game: str, /, **values: object) -> dict[int, Guide]:
    """The lessons of data/tutorials/GAME.toml, quoting from `values`."""
    guides, values = [], {"rival": RIVAL, **values}
    for key, lesson in read_lessons(game).items():
        with blamed_on(FOLDER / f"{game}.toml", key):
            title = Message(lesson.title, lesson.title_context).lazy(values)
            why = Message(lesson.why).lazy(values)
            aiming = lesson.aiming and Message(lesson.aiming).lazy(values)
        guides.append(Guide(title, why, lesson.steps, aiming, lesson.setback))
    return dict(enumerate(guides))
