"""The words of the tutorial."""

from bot.kit.tutorial import Guide, Tutorial
from bot.runtime.language import lazy, lazy_as
from engine.treasure.cards import Options
from engine.treasure.rules import RULES
from engine.treasure.tutorial import SCRIPT, Lesson

_RIVAL = "Nettle"

_GUIDES: dict[int, Guide] = {
    Lesson.DRAW: Guide(
        lazy_as("button", "Draw"),
        lazy(
            "The first to {target} Treasures wins. Most come from the deck, and every Turn begins"
            " with a draw.",
            target=Options().target,
        ),
    ),
    Lesson.PROTECT: Guide(
        lazy("Play a card"),
        lazy(
            "After drawing, you play one card. Your Treasures can be stolen, so guard them first."
        ),
    ),
    Lesson.DRAW_AGAIN: Guide(
        lazy("Blocked!"),
        lazy(
            "{rival} tried to rob you. Your Protect stopped that, and is now used up.", rival=_RIVAL
        ),
    ),
    Lesson.STEAL: Guide(
        lazy_as("card", "Steal"),
        lazy(
            "{rival} is ahead and has no Protect. A Steal gains you one, and costs them one.",
            rival=_RIVAL,
        ),
    ),
    Lesson.TRAP: Guide(
        lazy("Mind the Traps"),
        lazy(
            "{rival} drew a Trap, and lost a Treasure. Every draw is a gamble, but you must take"
            " it.",
            rival=_RIVAL,
        ),
    ),
    Lesson.WON: Guide(
        lazy("You won!"),
        lazy(
            "You drew a Treasure. Double Draw was your only card, so it was played for you, and it"
            " found your fifth."
        ),
    ),
}

TUTORIAL = Tutorial(RULES.key, [_RIVAL], SCRIPT.position, _GUIDES)
