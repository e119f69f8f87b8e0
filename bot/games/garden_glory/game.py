"""Garden Glory, as the shared table asks for it."""

from collections.abc import Sequence

from bot.games.garden_glory import hand, public, story, topics, words
from bot.games.garden_glory.choices import GloryChoices
from bot.games.garden_glory.incidents import incidents
from bot.games.garden_glory.losses import nothing_to_decide
from bot.games.garden_glory.pictures.cover import COVER
from bot.games.garden_glory.pictures.result import draw_result
from bot.games.garden_glory.pictures.table import draw_table
from bot.games.garden_glory.tutorial import TUTORIAL
from bot.kit.game import Beside, Names, TableGame, Topic, Variation
from bot.kit.pictures import portraits
from bot.kit.results import favourite_plant
from bot.kit.screen import Part
from bot.runtime.language import lazy, lazy_n
from engine.garden_glory import cards
from engine.garden_glory.match import QUICK, SINGLE
from engine.garden_glory.moves import END, parse_move
from engine.garden_glory.view import View


class GardenGlory(TableGame[View]):
    title = "Garden Glory"
    emoji = "🌻"
    tagline = lazy("Plant, ripen and sell")
    pitch = lazy("Plant, ripen and sell through four seasons. The most points after Winter wins.")
    length = lazy_n("{count} minute", "{count} minutes", 15)
    cover = COVER
    default_seats = cards.SEATS[-1]
    variations = (
        Variation(
            QUICK,
            lazy("Length"),
            {
                0: lazy_n("{count} round", "{count} rounds", topics.ROUNDS),
                1: lazy_n("Quick, {count} round", "Quick, {count} rounds", len(cards.SEASONS)),
            },
        ),
        Variation(SINGLE, lazy("Piles"), {0: lazy("Sized to the table"), 1: lazy("Single copies")}),
    )
    stats = (favourite_plant(words.plant_name),)
    refusals = words.REFUSALS
    lessons = TUTORIAL

    header = staticmethod(public.header)
    board = staticmethod(public.board)
    news = staticmethod(public.news)
    details = staticmethod(public.details)
    log = staticmethod(public.log)
    standings = staticmethod(public.standings)
    incidents = staticmethod(incidents)

    def picture(self, view: View, names: Names) -> bytes:
        draw = draw_result if view.position.to_act is None else draw_table
        return draw(view, [name.raw for name in names], portraits.of(names))

    def hand(
        self,
        view: View,
        names: Names,
        step: str,
        beside: Beside = Beside.NOTHING,
        *,
        slow: bool = False,
    ) -> list[Part]:
        return hand.menu(GloryChoices(view, names), step, beside)

    def confirmation(self, view: View, names: Names, move: str) -> str | None:
        return hand.confirmation(GloryChoices(view, names), parse_move(move))

    def advice(self, view: View, names: Names, move: str) -> tuple[str, str]:
        return GloryChoices(view, names).summary(parse_move(move))

    def automatic_move(self, view: View, *, slow: bool) -> str | None:
        # At a live table, a Turn never goes by without a press.
        due = (slow or story.begun(view)) and nothing_to_decide(view.position)
        return str(END) if due else None

    def topics(self) -> Sequence[Topic]:
        return topics.topics()
