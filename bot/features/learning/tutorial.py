"""A tutorial: a guide's words over the real hand, whose controls lead through the lessons."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple, Self

from bot.games.catalog import GAMES
from bot.kit import buttons
from bot.kit.game import board_picture
from bot.kit.screen import Accent, Button, Option, Part, Picker, Screen, Style, back_button
from bot.kit.text import Name, joined, lines, times
from bot.runtime.language import Text, tr
from engine.game import MalformedError

VERB = "lesson"
MARK = "🟢"  # on menus, which cannot be green as buttons are


class Place(NamedTuple):
    """All of a tutorial's state, small enough for a custom_id."""

    game: str
    path: str = ""  # a digit for each choice made
    step: str = ""  # the step that the hand's menu is on
    tried: str = ""  # a move that is not the lesson's; in a menu, its own verb and arg

    def __str__(self) -> str:
        return f"{self.game} {self.path}/{self.step}/{self.tried}"

    @classmethod
    def parse(cls, arg: str) -> Self:
        head, *rest = arg.split("/", 2)
        game, _, path = head.rpartition(" ")
        return cls(game, path, *rest)


class TutorialStep:
    def __init__(self, place: Place, learner: str) -> None:
        game = GAMES[place.game]
        if not game.lessons or place.path.strip("0123456789"):
            raise MalformedError("that is no place in a tutorial")
        self._place, self._game, self._tutorial = place, game, game.lessons
        lesson, self._view, moves = self._tutorial.position([*map(int, place.path)])
        self._moves = [*map(str, moves)]
        self._guide = self._tutorial.guides[lesson]
        self._last = lesson == max(self._tutorial.guides)
        self._names = [Name(learner), *(Name(name, rival=True) for name in self._tutorial.rivals)]
        self._way = ["", *self._guide.steps]
        if place.step not in self._way and self._hand(place.step) == self._hand(""):
            self._place = place._replace(step="")  # A step that leads nowhere shows the top.

    @property
    def drawing(self) -> Callable[[], bytes] | None:
        """The slow job that draws the table, if this lesson has room for it."""
        if self._moves and not self._tutorial.short_hand:
            return None
        return partial(self._game.picture, self._view, self._names)

    def picked(self, values: Sequence[str]) -> Place:
        """Where a pick leads from the menu that this place stands for."""
        verb, _, arg = self._place.tried.partition(" ")
        return self._after(verb, " ".join((arg, *values)).strip())

    def screen(self, picture: bytes | None) -> Screen:
        game, view, names = self._game, self._view, self._names
        table = board_picture(picture, game.board(view, names)) if picture else None
        if self._moves:
            hand = self._hand(self._place.step, short=bool(picture))
            return Screen([table, self._words(hand), *map(self._rewired, hand)])
        shown = table or lines(game.header(view), game.board(view, names))
        if self._last:
            onward = [buttons.play_now(self._place.game), buttons.how_to_play(self._place.game)]
            return Screen([shown, self._words([]), onward], Accent.GOLD)
        label, emoji, accent = tr("Continue"), None, Accent.LEAF
        if self._guide.setback:
            label, emoji, accent = tr("Take it back"), "⏪", Accent.CLAY
        button = Button(label, VERB, str(self._next(0)), emoji, Style.GO)
        return Screen([shown, self._words([]), [button]], accent)

    def _hand(self, step: str, *, short: bool = False) -> list[Part]:
        menu = (short and self._tutorial.short_hand) or self._game.hand
        return menu(self._view, self._names, step)

    def _words(self, hand: list[Part]) -> str:
        guide, step = self._guide, self._place.step
        told: Text
        if not step:
            told = guide.why
        elif step in self._way:
            told = guide.aiming if step == self._way[-1] else ""
        else:
            told = tr("Look around all you like. This is not part of the lesson.")
        count = f"{len(self._place.path) + 1}/{len(self._tutorial.guides)}"
        unplayed = "-# " + tr("Nothing was played: save that move for a real game.")
        return lines(
            f"📖 **{guide.title}** · {count}",
            self._place.tried and unplayed,
            told and f"> {told}",
            (order := self._instruction(hand)) and f"> {MARK} {order}",
        )

    def _instruction(self, hand: list[Part]) -> str:
        """What to tap, in the hand's own labels."""
        rows = (part for part in hand if isinstance(part, list))
        match [button for row in rows for button in row if self._leads_on(button)]:
            case [button]:
                return tr("Tap **{button}**.", button=button.label)
            case [_, *_]:
                return ""  # The guide says how to choose among them.
        for menu in (part for part in hand if isinstance(part, Picker)):
            if labels := Counter(option.label for option in self._wanted(menu)):
                picks = joined(f"**{label}**{times(count)}" for label, count in labels.items())
                return tr(
                    "Open **{menu}** and pick {options}.", menu=menu.placeholder, options=picks
                )
        return ""

    def _rewired(self, part: Part) -> Part:
        """A part of the hand, changed to lead through the tutorial and not to a table."""
        if isinstance(part, list):
            return [
                replace(
                    button,
                    verb=VERB,
                    arg=str(self._after(button.verb, button.arg)),
                    style=Style.GO if self._leads_on(button) else Style.PLAIN,
                )
                for button in part
            ]
        if not isinstance(part, Picker):
            return part
        here = self._place._replace(tried=f"{part.verb} {part.arg}".strip())
        wanted = self._wanted(part)
        return replace(
            part,
            placeholder=f"{MARK} {part.placeholder}" if wanted else part.placeholder,
            verb=VERB,
            arg=str(here),
            options=[replace(o, emoji=MARK) if o in wanted else o for o in part.options],
            least=len(wanted) if wanted and part.most > 1 else part.least,
        )

    def _after(self, verb: str, arg: str) -> Place:
        """Where a press in the hand leads. A move that is not the lesson's is not played."""
        game, path, step, _ = self._place
        if verb == "step":
            return Place(game, path, arg)
        if (move := self._tutorial.spelling(arg)) in self._moves:
            return self._next(self._moves.index(move))
        return Place(game, path, step if step in self._way else "", arg)

    def _next(self, choice: int) -> Place:
        return Place(self._place.game, f"{self._place.path}{choice}")

    def _leads_on(self, button: Button) -> bool:
        if self._place.step not in self._way:
            return replace(button, style=Style.PLAIN) == back_button(button.arg)
        return self._is_ahead(button.verb, button.arg)

    def _is_ahead(self, verb: str, arg: str) -> bool:
        if verb == "step":
            return arg in self._way[self._way.index(self._place.step) + 1 :]
        return self._tutorial.spelling(arg) in self._moves

    def _wanted(self, menu: Picker) -> list[Option]:
        """The options that lead on. Where several are picked at once, each is part of the move."""
        if self._place.step not in self._way:
            return []
        means = {option: f"{menu.arg} {option.value}".strip() for option in menu.options}
        if menu.most == 1:
            return [option for option, arg in means.items() if self._is_ahead(menu.verb, arg)]
        words, spelling = set(self._moves[0].split()), self._tutorial.spelling
        return [option for option, arg in means.items() if words >= set(spelling(arg).split())]
