"""Bonsai!, as the shared table asks for it."""

from collections.abc import Sequence

from bot.games.bonsai import hand, public
from bot.games.bonsai.choices import BonsaiChoices
from bot.games.bonsai.incidents import incidents
from bot.games.bonsai.names import card_name
from bot.games.bonsai.pictures.cover import COVER
from bot.games.bonsai.pictures.table import draw_table
from bot.games.bonsai.topics import topics
from bot.games.bonsai.tutorial import TUTORIAL
from bot.games.bonsai.words import REFUSALS
from bot.kit.game import Beside, Names, TableGame, Topic, Variation
from bot.kit.pictures import portraits
from bot.kit.results import favourite_plant
from bot.kit.screen import Part
from bot.kit.text import literal
from bot.runtime.language import lazy, lazy_as, lazy_n
from engine.bonsai import legality
from engine.bonsai.board import GOAL, MOST_GARDENS, SEATS
from engine.bonsai.moves import END, parse_move
from engine.bonsai.view import View


class Bonsai(TableGame[View]):
    title = "Bonsai!"
    emoji = "🌳"
    tagline = lazy("Balance five elements")
    pitch = lazy(
        "Balance five elements on tiny Trees, spoil your rivals', and race to {goal} points.",
        goal=GOAL,
    )
    length = lazy_n("{count} minute", "{count} minutes", 15)
    cover = COVER
    default_seats = SEATS[0]
    variations = (
        Variation(
            "timed",
            lazy("Length"),
            {0: lazy("race to {goal}", goal=GOAL)}
            | {n: lazy_n("{count} round", "{count} rounds", n) for n in (4, 6, 10)},
        ),
        Variation(
            "gardens",
            lazy("Gardens"),
            {n: lazy_as("gardens", "{number} each", number=n) for n in range(1, MOST_GARDENS + 1)},
        ),
    )
    stats = (favourite_plant(card_name),)
    refusals = REFUSALS
    lessons = TUTORIAL

    header = staticmethod(public.header)
    board = staticmethod(public.board)
    news = staticmethod(public.news)
    details = staticmethod(public.details)
    log = staticmethod(public.log)
    standings = staticmethod(public.standings)
    incidents = staticmethod(incidents)

    def picture(self, view: View, names: Names) -> bytes:
        return draw_table(view, [name.raw for name in names], portraits.of(names))

    def hand(
        self,
        view: View,
        names: Names,
        step: str,
        beside: Beside = Beside.NOTHING,
        *,
        slow: bool = False,
    ) -> list[Part]:
        return hand.menu(BonsaiChoices(view, names), step, beside)

    def confirmation(self, view: View, names: Names, move: str) -> str | None:
        return hand.confirmation(BonsaiChoices(view, names), parse_move(move))

    def advice(self, view: View, names: Names, move: str) -> tuple[str, str]:
        choices, parsed = BonsaiChoices(view, names), parse_move(move)
        return choices.summary(parsed), literal(choices.purpose(parsed))

    def automatic_move(self, view: View, *, slow: bool) -> str | None:
        """End a Turn in which nothing else can be done. Whether to undo is still a choice."""
        stuck = not view.may_undo and legality.legal_moves(view.board, view.board.active) == [END]
        return str(END) if stuck else None

    def topics(self) -> Sequence[Topic]:
        return topics()
