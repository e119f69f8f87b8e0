"""Garden Glory, as the shared table asks for it."""

from bot.games.garden_glory import hand, public, topics, words
from bot.games.garden_glory.choices import advice
from bot.games.garden_glory.feats import FEATS
from bot.games.garden_glory.incidents import incidents
from bot.games.garden_glory.losses import automatic_move
from bot.games.garden_glory.pictures.table import draw_table
from bot.kit.game import TableGame, Variation
from bot.kit.pictures.cover import read_cover
from bot.kit.results import favourite_plant, wins_text
from bot.kit.tutorial import Tutorial, read_guides
from bot.runtime.language import lazy, lazy_n
from engine.garden_glory import cards
from engine.garden_glory.match import QUICK, SINGLE
from engine.garden_glory.rules import RULES
from engine.garden_glory.tutorial import SCRIPT
from engine.garden_glory.view import View

GAME = TableGame[View](
    title="Garden Glory",
    emoji="🌻",
    tagline=lazy("Plant, ripen and sell"),
    pitch=lazy("Plant, ripen and sell through four seasons. The most points after Winter wins."),
    length=lazy_n("{count} minute", "{count} minutes", 15),
    cover=read_cover("garden_glory", lazy("Flowers, strawberries, herbs and carrots in planters")),
    emblem="garden_glory/flower-plant",
    default_seats=cards.SEATS[-1],
    variations=(
        Variation(
            QUICK,
            lazy("Length"),
            {
                0: lazy_n("{count} round", "{count} rounds", topics.ROUNDS),
                1: lazy_n("Quick, {count} round", "Quick, {count} rounds", len(cards.SEASONS)),
            },
        ),
        Variation(SINGLE, lazy("Piles"), {0: lazy("Sized to the table"), 1: lazy("Single copies")}),
    ),
    stats=(favourite_plant(words.plant_name),),
    feats=FEATS,
    refusals=words.REFUSALS,
    lessons=Tutorial(
        RULES.key,
        SCRIPT.position,
        read_guides("garden_glory", cards=cards, bonus=3 * cards.BOOST_POINTS),
    ),
    header=public.header,
    board=public.board,
    news=public.news,
    details=public.details,
    log=public.log,
    standings=wins_text,
    confirmation=hand.confirmation,
    hand=hand.menu,
    incidents=incidents,
    topics=topics.topics,
    picture=draw_table,
    advice=advice,
    automatic_move=automatic_move,
)
