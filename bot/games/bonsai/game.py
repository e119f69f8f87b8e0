"""Bonsai!, as the shared table asks for it."""

from bot.games.bonsai import hand, public, story
from bot.games.bonsai.choices import BonsaiChoices
from bot.games.bonsai.feats import FEATS
from bot.games.bonsai.incidents import incidents
from bot.games.bonsai.names import card_name
from bot.games.bonsai.pictures.table import draw_table
from bot.games.bonsai.topics import topics
from bot.games.bonsai.words import REFUSALS
from bot.kit.game import Names, TableGame, Variation
from bot.kit.pictures.cover import read_cover
from bot.kit.results import favourite_plant, wins_text
from bot.kit.screen import Button
from bot.kit.text import literal
from bot.kit.tutorial import Tutorial, read_guides
from bot.runtime.language import lazy, lazy_as, lazy_n
from engine.bonsai import legality
from engine.bonsai.board import FULL_HAND, GOAL, MOST_GARDENS, SEATS
from engine.bonsai.moves import END, parse_move
from engine.bonsai.piles import TOO_BIG_ABOVE
from engine.bonsai.rules import RULES
from engine.bonsai.tutorial import ROUNDS, SCRIPT
from engine.bonsai.view import View


def _advice(view: View, names: Names, move: str) -> tuple[str, str]:
    choices, parsed = BonsaiChoices(view, names), parse_move(move)
    return choices.summary(parsed), literal(choices.purpose(parsed))


def _automatic_move(view: View, slow: bool) -> str | None:
    """End a Turn in which nothing else can be done. Whether to undo is still a choice."""
    stuck = not view.may_undo and legality.legal_moves(view.board, view.board.active) == [END]
    # A trap that the last move sprang is told only by this Turn's hand.
    latest = story.news_items(story.turns(view.events)[-1])[-1:]
    return str(END) if stuck and not any(item.sprung for item in latest) else None


GAME = TableGame[View](
    title="Bonsai!",
    emoji="🌳",
    tagline=lazy("Balance five elements"),
    pitch=lazy(
        "Balance five elements on tiny Trees, spoil your rivals', and race to {goal} points.",
        goal=GOAL,
    ),
    length=lazy_n("{count} minute", "{count} minutes", 15),
    cover=read_cover("bonsai", lazy("Bonsai trees of five colours on a terrace")),
    emblem="bonsai/tree-fire",
    default_seats=SEATS[0],
    variations=(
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
    ),
    stats=(favourite_plant(card_name),),
    offers=(
        Button(lazy("Build a deck"), "deck-build", emoji="📝"),
        Button(lazy("Cards"), "deck-cards", emoji="📔"),
    ),
    feats=FEATS,
    refusals=REFUSALS,
    lessons=Tutorial(
        RULES.key,
        SCRIPT.position,
        read_guides("bonsai", rounds=ROUNDS, cards=FULL_HAND, most=TOO_BIG_ABOVE, goal=GOAL),
        spelling=hand.spelling,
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
    topics=topics,
    picture=draw_table,
    advice=_advice,
    automatic_move=_automatic_move,
)
