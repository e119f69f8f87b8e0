"""Root Rivals, as the shared table asks for it."""

from collections import Counter
from functools import partial

from bot.games.root_rivals import coach, hand, public, words
from bot.games.root_rivals.feats import FEATS
from bot.games.root_rivals.incidents import incidents
from bot.games.root_rivals.pictures.table import draw_table
from bot.games.root_rivals.topics import topics
from bot.kit.game import Beside, ServerOption, Stat, TableGame, Variation, VariationOffer
from bot.kit.pictures.cover import read_cover
from bot.kit.results import favourite_plant
from bot.kit.tutorial import RIVAL, Tutorial, read_guides
from bot.runtime.language import lazy, lazy_n, tr
from engine.root_rivals import cards, stakes
from engine.root_rivals.match import MatchView
from engine.root_rivals.rules import RULES
from engine.root_rivals.tutorial import position

_PURSES = sorted({6, 11, stakes.STARTING_PURSE, 20, 21, 25, 26, 30, 40, 50, 75, 100, 200, 500})
PURSE = ServerOption(
    "purse",
    lazy("Starting purse"),
    {purse: lazy("{gold} GP", gold=purse) for purse in _PURSES},
    stakes.STARTING_PURSE,
    offered=(11, stakes.STARTING_PURSE, 30, 100),
)
WORKBENCH = Variation(
    "workbench",
    words.WORKBENCH,
    # Translators: After "Workbench:" in a menu, where about 16 letters fit.
    {0: lazy("Off"), 1: lazy("Instant Crafts")},
)
GOLD = Stat(
    "gold",
    lambda result: Counter(GP=result.prize),
    lambda won: tr("🪙 Gold won: {gold}", gold=words.gold(won["GP"])),
)


GAME = TableGame[MatchView](
    title="Root Rivals",
    emoji="🌱",
    tagline=lazy("Grow the best garden for gold"),
    pitch=lazy(
        "One card a Week for {weeks} Weeks. The best garden takes the gold.", weeks=cards.WEEKS
    ),
    length=lazy_n("{count} minute", "{count} minutes", 5),
    cover=read_cover(
        "root_rivals", lazy("Oaks, roses and bamboo in a meadow, with a watering can")
    ),
    emblem="root_rivals/oak-4",
    default_seats=cards.GARDENERS,
    has_seasons=True,
    again_label=lazy("Sow the Gardens again"),
    variations=(WORKBENCH,),
    offer=VariationOffer(
        WORKBENCH.key,
        lazy(
            "🛠️ Ready for a twist? At the Workbench, you craft a card and play it in the same Turn."
        ),
        lazy("Try the Workbench"),
    ),
    server_options=(PURSE, WORKBENCH.for_servers()),
    stats=(GOLD, favourite_plant(words.title)),
    feats=FEATS,
    refusals=words.REFUSALS,
    lessons=Tutorial(
        RULES.key,
        position,
        read_guides(
            "root_rivals",
            cards=cards,
            stakes=stakes,
            enriched_bamboo=cards.BASE[cards.BAMBOO] + cards.ENRICHED_SOIL,
        ),
        rivals=("Basil", RIVAL, "Clover"),
        short_hand=partial(hand.menu, beside=Beside.PICTURE, headed=False),
    ),
    header=public.header,
    board=public.board,
    news=public.news,
    details=public.details,
    log=public.log,
    standings=public.standings,
    incidents=incidents,
    advice=coach.advice,
    review=coach.review,
    topics=topics,
    picture=draw_table,
    hand=hand.menu,
    firsts_text=words.trophies,
    empty_chair=public.empty_chair,
)
