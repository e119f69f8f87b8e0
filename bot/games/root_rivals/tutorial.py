"""The words of the tutorial."""

from bot.games.root_rivals import hand, words
from bot.games.root_rivals.choices import SeasonChoices
from bot.kit.game import Beside, Names
from bot.kit.screen import Accent, Button, Part
from bot.kit.tutorial import Guide, Tutorial
from bot.runtime.language import lazy, lazy_as
from engine.root_rivals import cards as c
from engine.root_rivals import stakes
from engine.root_rivals.match import MatchView
from engine.root_rivals.rules import RULES
from engine.root_rivals.tutorial import CRAFT, RAIDER, Lesson, position

_RIVALS = ("Basil", "Nettle", "Clover")
_RAIDER = _RIVALS[RAIDER - 1]

_GUIDES: dict[int, Guide] = {
    Lesson.PLANT: Guide(
        lazy_as("action", "Plant"),
        lazy(
            "Grow the best garden in {weeks} Weeks, one move a Week. Bamboo grows fastest.",
            weeks=c.WEEKS,
        ),
        [c.BAMBOO],
        lazy("Pick any plot. Each button shows what the move will be worth at Harvest Day."),
    ),
    Lesson.PLANT_AGAIN: Guide(
        lazy("Plant again"),
        lazy("Your rivals moved, and your Bamboo grew! An Oak starts big."),
        [c.OAK],
        lazy("Pick an open plot. Your score is all your plants' Growth, added up."),
    ),
    Lesson.COMPOST: Guide(
        words.name(c.COMPOST),
        lazy("An Oak never grows by itself, but it makes fine soil."),
        [c.COMPOST],
        lazy("Digging up the Oak costs points now, and pays next Week."),
    ),
    Lesson.REPLANT: Guide(
        lazy("Replant"),
        lazy("Enriched Soil starts its next plant {growth} higher.", growth=c.ENRICHED_SOIL),
        [c.BAMBOO],
        lazy(
            "Where the Oak stood, Bamboo starts at {growth}.",
            growth=c.BASE[c.BAMBOO] + c.ENRICHED_SOIL,
        ),
    ),
    Lesson.MULCH: Guide(
        words.name(c.MULCH),
        lazy("Mulch gives a quick +{growth}.", growth=c.MULCH_GROWTH),
        [c.MULCH],
        lazy("Pick either Bamboo. A plot takes Mulch only once."),
    ),
    Lesson.CRAFT: Guide(
        words.CRAFT,
        lazy("{rival} is crafting, which means trouble. Make a shelter.", rival=_RAIDER),
        [hand.CRAFT, f"{hand.CRAFT} {CRAFT.card}", str(CRAFT)],
        lazy("A Greenhouse keeps one plot safe."),
    ),
    Lesson.GRAFT: Guide(
        words.name(c.GRAFT),
        lazy(
            "{rival} has made a Spade, and your Greenhouse will cover only one plot. Join your"
            " Bamboos.",
            rival=_RAIDER,
        ),
        [c.GRAFT],
        lazy(
            "Pick either. **Harvest** drops a little, because one Bamboo grows instead of two, but"
            " it all fits under one roof. A Spade would take {growth}.",
            growth=c.SPADE_LIMIT,
        ),
    ),
    Lesson.TEND: Guide(
        words.TEND, lazy("What if you skipped the Greenhouse? Here you can take it back.")
    ),
    Lesson.SPADE: Guide(
        lazy("Ouch, a Spade!"),
        lazy(
            "Tending gave you +{gain} and a new hand, which helps when you are stuck. But then"
            " {rival}'s **Poacher's Spade** cut {growth} from your Bamboo!",
            gain=c.TEND_GROWTH,
            rival=_RAIDER,
            growth=c.SPADE_LIMIT,
        ),
        onward=Button(lazy("Take it back"), "", emoji="⏪"),
        accent=Accent.CLAY,
    ),
    Lesson.GREENHOUSE: Guide(
        lazy("Take shelter"),
        lazy("It is Week {week} again. This time, keep your Bamboo safe.", week=c.WEEKS),
        [c.GREENHOUSE],
        lazy("No Spade can reach it there."),
    ),
    Lesson.HARVEST: Guide(
        lazy("You won!"),
        lazy(
            "The Spade went elsewhere, and your giant Bamboo wins {prize} gold. Real rivals try"
            " harder, so fill all {plots} plots: one plant of each kind earns {bonus} more.",
            prize=stakes.PRIZES[0],
            plots=c.PLOTS,
            bonus=c.BIODIVERSITY,
        ),
    ),
}


def _short_hand(view: MatchView, names: Names, step: str) -> list[Part]:
    return hand.menu(SeasonChoices(view, names), step, Beside.PICTURE, headed=False)


TUTORIAL = Tutorial(RULES.key, _RIVALS, position, _GUIDES, short_hand=_short_hand)
