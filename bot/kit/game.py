"""What a table game declares to the shared table. Its screens work from views alone."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from typing import Generic, TypeAlias

from bot.kit import buttons
from bot.kit.feats import Feat
from bot.kit.incidents import Incident
from bot.kit.menus import picked, picker
from bot.kit.pictures.canvas import EXTENSION
from bot.kit.pictures.cover import Cover
from bot.kit.pictures.faces import CardFace
from bot.kit.screen import Button, Part, Picture
from bot.kit.text import Name, points, spoken, unmarked, wins
from bot.kit.tutorial import Tutorial
from bot.runtime.language import Text, lazy, tr
from bot.table.choices import ServerSettings
from engine.game import Match, Result, ViewT
from engine.rules import Advice

Names: TypeAlias = Sequence[Name]  # by chair


class Beside(Enum):
    """What shares a message with a hand, which then leaves out the scores and gardens."""

    NOTHING = auto()
    WORDS = auto()  # the game's heading, which gives the round, and its board
    PICTURE = auto()  # which takes half of a phone's screen, so only pressing news is told


@dataclass(frozen=True)
class Variation:
    """One of a game's own options. Its value reaches `Match.start` under `key`."""

    key: str
    title: Text
    choices: Mapping[int, Text]  # the first is the default

    def for_servers(self) -> "ServerOption":
        """Among a game's `server_options`, this lets a server choose the default."""
        return ServerOption(self.key, self.title, self.choices, next(iter(self.choices)))


@dataclass(frozen=True)
class VariationOffer:
    """An invitation to switch a Variation on, which a person gets once, after a few Seasons."""

    variation: str  # its key
    pitch: Text
    label: Text


@dataclass(frozen=True)
class ServerOption:
    """A game's menu in /settings. For a table game, its value reaches `Match.start` under `key`."""

    key: str  # unique among all games
    title: Text
    choices: Mapping[int, Text]
    default: int
    offered: Sequence[int] = ()  # if the menu has only these, and the server's own choice

    def value(self, settings: ServerSettings) -> int:
        return settings.options.get(self.key, self.default)

    def menu(self, settings: ServerSettings) -> list[Part]:
        chosen = self.value(settings)
        shown = {*(self.offered or self.choices), chosen}
        choices = {value: label for value, label in self.choices.items() if value in shown}
        return [picker("setting", self.key, self.title, choices, chosen)]

    def choose(self, settings: ServerSettings, values: list[str]) -> None:
        settings.options[self.key] = picked(self.choices, values)


@dataclass(frozen=True)
class Stat:
    """A game's own line in /stats, from counts that add up over a person's Seasons."""

    key: str
    count: Callable[[Result], Counter[str]]
    line: Callable[[Counter[str]], str | None]


@dataclass(frozen=True)
class Topic:
    """A page of /rules."""

    key: str  # unique in its book
    title: str
    body: str
    # What people who want this page might say, with commas between. It is searched, never shown.
    everyday: str = ""
    weight: float = 1  # what its body counts for in a search: 0 for flavour, which states no rule
    face: CardFace | None = None  # of the card that the page is about
    face_says_all: bool = False  # so the body is shown only in the face's absence


@dataclass(frozen=True)
class JudgedTurn(Generic[ViewT]):
    """One move, as the coach saw it."""

    title: str
    label: str  # about four characters, for the chart
    view: ViewT  # what its chair knew then
    played: Advice
    best: Advice  # `played` itself when nothing was clearly better

    @property
    def cost(self) -> float:
        return self.best.score - self.played.score


class TableGame(ABC, Generic[ViewT]):
    """Text is markdown, and must still make sense once its emoji are taken out."""

    title: str  # a name, and so the same in every language
    emoji: str
    tagline: Text  # for the hub: one line on a phone
    pitch: Text  # the game in a sentence or two, for people who have never played
    length: Text  # roughly how long one game takes, such as "5 minutes"
    cover: Cover
    emblem: str  # a drawing, about square, for the card on /stats
    default_seats: int
    refusals: Mapping[str, Text]  # why a move is illegal, by its Reason
    has_seasons = False  # whether it calls one playing a Season, and not a game
    again_label: Text = lazy("Play again")
    # One chair's moves in the Season so far, after skipping so many. It runs in a search process.
    review: Callable[[Match[ViewT], int, int], list[JudgedTurn[ViewT]]] | None = None
    variations: Sequence[Variation] = ()
    offer: VariationOffer | None = None
    feats: Sequence[Feat[ViewT]] = ()
    server_options: Sequence[ServerOption] = ()
    stats: Sequence[Stat] = ()
    lessons: Tutorial[ViewT] | None = None
    offers: Sequence[Button] = ()  # for its page of the hub

    @property
    def server_variations(self) -> list[ServerOption]:
        """The `server_options` that a table or a tournament may overrule."""
        keys = {variation.key for variation in self.variations}
        return [option for option in self.server_options if option.key in keys]

    @property
    def tutorial(self) -> Button | None:
        """The button that starts the game's `lessons`."""
        return buttons.tutorial(self.lessons.game) if self.lessons else None

    def refusal(self, reason: StrEnum) -> Text:
        return self.refusals[reason]

    def score_text(self, score: int) -> str:
        return points(score)

    def firsts_text(self, firsts: int) -> str:
        """A count of first places."""
        return wins(firsts)

    @abstractmethod
    def header(self, view: ViewT) -> str:
        """The post's heading, with any banner under it."""

    @abstractmethod
    def board(self, view: ViewT, names: Names) -> str:
        """All that the picture shows, in words. It also serves as the picture's alt text."""

    @abstractmethod
    def picture(self, view: ViewT, names: Names) -> bytes:
        """Slow: called off the event loop."""

    @abstractmethod
    def news(self, view: ViewT, names: Names) -> str:
        """Beside the picture: what everyone just did, or how the Season came out."""

    @abstractmethod
    def details(self, view: ViewT, names: Names) -> str:
        """Public facts that are one tap away."""

    @abstractmethod
    def log(self, view: ViewT, names: Names) -> list[str]:
        """The Season so far, in paragraphs that a page never splits."""

    @abstractmethod
    def standings(self, view: ViewT, names: Names) -> str:
        """The Match so far, for its last post."""

    @abstractmethod
    def hand(
        self,
        view: ViewT,
        names: Names,
        step: str,
        beside: Beside = Beside.NOTHING,
        *,
        slow: bool = False,
    ) -> list[Part]:
        """A chair's private menu, on its turn or off it. A step that leads nowhere shows the top.

        Its buttons come from `step_button` and `move_button`. What is picked from a Picker with
        one of their verbs is added to its arg, after a space. `slow` is as for `automatic_move`.
        """

    @abstractmethod
    def advice(self, view: ViewT, names: Names, move: str) -> tuple[str, str]:
        """A legal move in a few plain words, and one line on why it is worth making."""

    @abstractmethod
    def topics(self) -> Sequence[Topic]:
        """The game's pages of /rules. The first says how to play."""

    def automatic_move(self, view: ViewT, *, slow: bool) -> str | None:
        """The move to make for a person who has nothing to decide. `view` is the acting chair's.

        `slow` says that the table's Turns take hours or days, so that every press costs a wait.
        """
        return None

    def confirmation(self, view: ViewT, names: Names, move: str) -> str | None:
        """The step at which the hand asks before this legal move, if it loses something."""
        return None

    def incidents(self, view: ViewT) -> Iterable[Incident]:
        """What the rivals may remark on in the Season so far, oldest first. `view` is public."""
        return ()

    def empty_chair(self, view: ViewT) -> str:
        """What it takes to fill a chair whose player is out of the Match."""
        return tr("Fill the chair to play on.")


def board_picture(picture: bytes, board: str) -> Picture:
    """A game's picture, with its board in words as the alt text."""
    return Picture(f"table.{EXTENSION}", picture, unmarked(spoken(board)))
