"""The words of the tutorial."""

from bot.games.bonsai.steps import CARD
from bot.kit.tutorial import Guide, Tutorial
from bot.runtime.language import lazy, lazy_as
from engine.bonsai.board import FULL_HAND, GOAL
from engine.bonsai.moves import parse_move
from engine.bonsai.piles import TOO_BIG_ABOVE
from engine.bonsai.rules import RULES
from engine.bonsai.tutorial import ROUNDS, SCRIPT, Lesson

_RIVAL = "Nettle"

_GUIDES: dict[int, Guide] = {
    Lesson.PLANT: Guide(
        lazy("Plant a Tree"),
        lazy(
            "Trees are how you score, and you may plant one a Turn."
            " This game lasts {rounds} rounds.",
            rounds=ROUNDS,
        ),
    ),
    Lesson.BALANCE: Guide(
        lazy("Make the piles equal"),
        lazy(
            "Your Red Maple has two piles of counters: 2 Fire and 1 Water. Once a Tree's piles are"
            " equal, it scores a point for each counter. In pictures, the missing ones are pale."
        ),
    ),
    Lesson.SACRIFICE: Guide(
        lazy_as("lesson", "Sacrifice"),
        lazy(
            "Any card can be given up for one counter. Bigger piles score more, so aim for 3 and 3."
        ),
    ),
    Lesson.SCORE: Guide(
        lazy_as("lesson", "Score"),
        lazy(
            "Counters wait in your pool until you need them. Moving all three makes both piles 3."
        ),
    ),
    Lesson.ORNAMENT: Guide(
        lazy("Add an Ornament"),
        lazy(
            "The Tree scored and left. An Ornament stays, and helps you for the rest of the game."
        ),
        [f"{CARD} judges-bench"],
        lazy("Every Tree that you score from now on earns an extra point."),
    ),
    Lesson.END: Guide(
        lazy("End your Turn"),
        lazy(
            "You now draw until your cards and Trees make {cards}, so spend cards freely.",
            cards=FULL_HAND,
        ),
    ),
    Lesson.PLANT_AGAIN: Guide(
        lazy("Plant again"),
        lazy("Silver Birch is short of Water, and you hold a Watering Can. They suit each other."),
    ),
    Lesson.PAY: Guide(
        lazy("Save up"), lazy("The Can costs 1 Iron, and 2 more will grow the Tree.")
    ),
    Lesson.TOOL: Guide(
        lazy("Use a Tool"),
        lazy("Sacrificed, the Can gives one counter. Played, it gives up to four."),
        [f"{CARD} fine-watering-can", f"{CARD} fine-watering-can 4"],
        lazy("Two would score a small Tree at once, so pour all four."),
    ),
    Lesson.SCORE_AGAIN: Guide(
        lazy("Score big"),
        lazy(
            "Your 2 Iron make it 5 and 5. Beware: piles over {most} score nothing.",
            most=TOO_BIG_ABOVE,
        ),
    ),
    Lesson.ARM: Guide(
        lazy("Set a trap"),
        lazy(
            "{rival}'s Tree is nearly ready. Arm a card, and it plays itself on a rival's Turn.",
            rival=_RIVAL,
        ),
        [f"{CARD} whispering-campaign"],
        lazy("It stays secret until {rival} scores.", rival=_RIVAL),
    ),
    Lesson.END_AGAIN: Guide(
        lazy("Spring the trap"), lazy("Now let {rival} walk into it.", rival=_RIVAL)
    ),
    Lesson.WON: Guide(
        lazy("You won!"),
        lazy(
            "{rival} scored, so your trap earned 2 points. A real game is a race to {goal}, and"
            " rivals will spoil any Tree that you leave standing. First you choose a deck: Monsoon"
            " plays most like this one.",
            rival=_RIVAL,
            goal=GOAL,
        ),
    ),
}


def _spelling(text: str) -> str:
    """Sacrifices may be picked in any order."""
    move = parse_move(text)
    return str(move._replace(sacrifices=tuple(sorted(move.sacrifices))))


TUTORIAL = Tutorial(RULES.key, [_RIVAL], SCRIPT.position, _GUIDES, _spelling)
