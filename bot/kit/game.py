"""What a table game declares to the shared table. Its screens work from views alone."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import Generic, Protocol, TypeAlias, TypeVar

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
_SeenT = TypeVar("_SeenT", contravariant=True)  # a view, as a Protocol needs it
_PLAY_AGAIN = lazy("Play again")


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


class Hand(Protocol[_SeenT]):
    """A chair's private menu, on its turn or off it. A step that leads nowhere shows the top.

    Its buttons come from `step_button` and `move_button`. What is picked from a Picker with one
    of their verbs is added to its arg, after a space. `slow` is as for `automatic_move`.
    """

    def __call__(
        self, view: _SeenT, names: Names, step: str, beside: Beside = ..., *, slow: bool = ...
    ) -> list[Part]: ...


@dataclass(kw_only=True, eq=False)
class TableGame(Generic[ViewT]):
    """Text is markdown, and must still make sense once its emoji are taken out."""

    title: str  # a name, and so the same in every language
    emoji: str
    tagline: Text  # for the hub: one line on a phone
    pitch: Text  # the game in a sentence or two, for people who have never played
    length: Text  # roughly how long one game takes, such as "5 minutes"
    cover: Cover
    emblem: str  # a drawing, about square, for the card on /stats
    default_seats: int
    has_seasons: bool = False  # whether it calls one playing a Season, and not a game
    again_label: Text = _PLAY_AGAIN
    variations: Sequence[Variation] = ()
    offer: VariationOffer | None = None
    server_options: Sequence[ServerOption] = ()
    offers: Sequence[Button] = ()  # for its page of the hub
    feats: Sequence[Feat[ViewT]] = ()
    stats: Sequence[Stat] = ()
    lessons: Tutorial[ViewT] | None = None
    topics: Callable[[], Sequence[Topic]]  # its pages of /rules; the first says how to play

    header: Callable[[ViewT], str]  # the post's heading, with any banner under it
    picture: Callable[[ViewT, Names], bytes]  # slow, so it is called off the event loop
    board: Callable[[ViewT, Names], str]  # all that the picture shows, and so its alt text
    news: Callable[[ViewT, Names], str]  # what everyone just did, or how the Season came out
    details: Callable[[ViewT, Names], str]  # public facts that are one tap away
    log: Callable[[ViewT, Names], list[str]]  # in paragraphs that a page never splits
    standings: Callable[[ViewT, Names], str]  # the Match so far, for its last post
    score_text: Callable[[int], str] = points
    firsts_text: Callable[[int], str] = wins  # a count of first places
    # What it takes to fill a chair whose player is out of the Match.
    empty_chair: Callable[[ViewT], str] = lambda view: tr("Fill the chair to play on.")
    # What the rivals may remark on in a public view of the Season, oldest first.
    incidents: Callable[[ViewT], Iterable[Incident]] = lambda view: ()

    hand: Hand[ViewT]
    refusals: Mapping[str, Text]  # why a move is illegal, by its Reason
    # A legal move in a few plain words, and one line on why it is worth making.
    advice: Callable[[ViewT, Names, str], tuple[str, str]]
    # The step at which the hand asks before a legal move, if that loses something.
    confirmation: Callable[[ViewT, Names, str], str | None] = lambda view, names, move: None
    # The move to make for a person who has nothing to decide. `slow` says that the table's Turns
    # take hours or days, so that every press costs a wait.
    automatic_move: Callable[[ViewT, bool], str | None] = lambda view, slow: None
    # One chair's moves in the Season so far, after skipping so many. It runs in a search process.
    review: Callable[[Match[ViewT], int, int], list[JudgedTurn[ViewT]]] | None = None

    @property
    def server_variations(self) -> list[ServerOption]:
        """The `server_options` that a table or a tournament may overrule."""
        keys = {variation.key for variation in self.variations}
        return [option for option in self.server_options if option.key in keys]

    @property
    def tutorial(self) -> Button | None:
        """The button that starts the game's `lessons`."""
        return buttons.tutorial(self.lessons.game) if self.lessons else None


def board_picture(picture: bytes, board: str) -> Picture:
    """A game's picture, with its board in words as the alt text."""
    return Picture(f"table.{EXTENSION}", picture, unmarked(spoken(board)))
