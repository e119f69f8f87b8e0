"""Treasure & Traps, as the shared table asks for it."""

from bot.games.treasure import choices, hand, public, topics, words
from bot.games.treasure.feats import FEATS
from bot.games.treasure.incidents import incidents
from bot.games.treasure.pictures.table import draw_table
from bot.kit.game import TableGame, Variation
from bot.kit.pictures.cover import read_cover
from bot.kit.results import wins_text
from bot.kit.tutorial import Tutorial, read_guides
from bot.runtime.language import lazy, lazy_n
from engine.treasure.cards import SEATS, TARGETS
from engine.treasure.rules import RULES
from engine.treasure.tutorial import SCRIPT
from engine.treasure.view import View

GAME = TableGame[View](
    title="Treasure & Traps",
    emoji="💎",
    tagline=lazy("Dodge Traps, and rob friends"),
    pitch=lazy(
        "Draw a card, play a card. Dodge Traps, rob your friends, and race for the Treasures."
    ),
    length=lazy_n("{count} minute", "{count} minutes", 10),
    cover=read_cover("treasure", lazy("An open treasure chest among gems, a trap and a raccoon")),
    emblem="treasure/chest",
    default_seats=SEATS[-1],
    variations=(
        Variation(
            "target",
            lazy("Target"),
            {target: lazy_n("{count} Treasure", "{count} Treasures", target) for target in TARGETS},
        ),
        Variation(
            "more_actions",
            lazy("More actions"),
            {0: lazy("Off"), 1: lazy("Swap Hands, Discard a Card")},
        ),
    ),
    feats=FEATS,
    refusals=words.REFUSALS,
    lessons=Tutorial(RULES.key, SCRIPT.position, read_guides("treasure", target=TARGETS[0])),
    header=public.header,
    board=public.board,
    news=public.news,
    details=public.details,
    log=public.log,
    standings=wins_text,
    hand=hand.menu,
    incidents=incidents,
    topics=topics.topics,
    picture=draw_table,
    score_text=words.treasures,
    advice=choices.advice,
    automatic_move=choices.automatic_move,
)
