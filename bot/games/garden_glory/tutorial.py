"""The words of the tutorial."""

from bot.kit.tutorial import Guide, Tutorial
from bot.runtime.language import lazy, lazy_as
from engine.garden_glory import cards
from engine.garden_glory.moves import Verb
from engine.garden_glory.rules import RULES
from engine.garden_glory.tutorial import SCRIPT, Lesson

_RIVAL = "Nettle"

_GUIDES: dict[int, Guide] = {
    Lesson.WELCOME: Guide(
        lazy("Plant, wait, sell"),
        lazy(
            "Plants ripen in your box, and you sell them for points. Beat {rival} by the end of"
            " Winter. Here each season is one Turn, and you have {actions} actions a Turn.",
            rival=_RIVAL,
            actions=cards.ACTIONS,
        ),
    ),
    Lesson.PLANT: Guide(
        lazy_as("action", "Plant"),
        lazy("Each card says what it sells for, and how long it takes. Slow plants pay more."),
    ),
    Lesson.BUNDLE: Guide(
        lazy("Aim for a Bundle"),
        lazy(
            "A Bundle is a bonus for selling certain plants together. Herbal Tea wants two herbs."
        ),
    ),
    Lesson.OUT_OF_SEASON: Guide(
        lazy("Use a token"),
        lazy(
            "A new season brings a new hand. Wasabi pays well but is out of season, so it takes"
            " your token."
        ),
    ),
    Lesson.WAIT: Guide(
        lazy("Be patient"),
        lazy("Basil is ripe, and never spoils. Keep it to sell with the Mint, and fill your box."),
    ),
    Lesson.BUY: Guide(
        lazy("Buy a token"),
        lazy("Three plants are ripe. A token can make this big sale bigger."),
        [Verb.BUY],
        lazy(
            "A Boost costs {price} points, and adds {bonus} to a sale of three plants.",
            price=cards.TOKEN_PRICE,
            bonus=3 * cards.BOOST_POINTS,
        ),
    ),
    Lesson.SELL: Guide(
        lazy_as("action", "Sell"),
        lazy("One action sells them all, and your two herbs claim Herbal Tea as well."),
    ),
    Lesson.LAST_SALE: Guide(
        lazy("The last Turn"),
        lazy("Plants left unsold after Winter score nothing, so sell your Wasabi."),
    ),
    Lesson.WON: Guide(
        lazy("You won!"),
        lazy(
            "One big sale did it. A real game has {turns} Turns a season, and a rival may claim"
            " your Bundle first. With nothing good to plant, spend an action to draw a card.",
            turns=cards.SEASON_ROUNDS,
        ),
    ),
}

TUTORIAL = Tutorial(RULES.key, [_RIVAL], SCRIPT.position, _GUIDES)
