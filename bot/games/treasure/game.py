"""Treasure & Traps, as the shared table asks for it."""

from bot.games.treasure import choices, hand, public, topics, words
from bot.games.treasure.feats import FEATS
from bot.games.treasure.incidents import incidents
from bot.games.treasure.pictures.table import draw_table
from bot.kit.game import Names, TableGame, Variation
from bot.kit.pictures import portraits
from bot.kit.pictures.cover import read_cover
from bot.kit.results import wins_text
from bot.kit.tutorial import Tutorial, read_guides
from bot.runtime.language import lazy, lazy_n
from engine.treasure.cards import SEATS, TARGETS
from engine.treasure.moves import parse_move
from engine.treasure.rules import RULES
from engine.treasure.tutorial import SCRIPT
from engine.treasure.view import View


class Treasure(TableGame[View]):
    title = "Treasure & Traps"
    emoji = "💎"
    tagline = lazy("Dodge Traps, and rob friends")
    pitch = lazy(
        "Draw a card, play a card. Dodge Traps, rob your friends, and race for the Treasures."
    )
    length = lazy_n("{count} minute", "{count} minutes", 10)
    cover = read_cover("treasure", lazy("An open treasure chest among gems, a trap and a raccoon"))
    emblem = "treasure/chest"
    default_seats = SEATS[-1]
    variations = (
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
    )
    feats = FEATS
    refusals = words.REFUSALS
    lessons = Tutorial(RULES.key, SCRIPT.position, read_guides("treasure", target=TARGETS[0]))

    header = staticmethod(public.header)
    board = staticmethod(public.board)
    news = staticmethod(public.news)
    details = staticmethod(public.details)
    log = staticmethod(public.log)
    standings = staticmethod(wins_text)
    hand = staticmethod(hand.menu)
    incidents = staticmethod(incidents)
    topics = staticmethod(topics.topics)

    def score_text(self, score: int) -> str:
        return words.treasures(score)

    def picture(self, view: View, names: Names) -> bytes:
        return draw_table(view, [name.raw for name in names], portraits.of(names))

    def advice(self, view: View, names: Names, move: str) -> tuple[str, str]:
        parsed = parse_move(move)
        return choices.summary(parsed, names), choices.purpose(view, parsed)

    def automatic_move(self, view: View, *, slow: bool) -> str | None:
        # The draw is no decision either, but at a live table it is the fun of the Turn.
        only, *others = view.situation.legal_moves()
        return str(only) if not others and (view.drawn or slow) else None
