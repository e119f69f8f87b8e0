"""Why a move is illegal."""

from typing import Final

from bot.runtime.language import lazy
from engine.bonsai.legality import Reason
from engine.bonsai.match import MOST_ARMINGS, MOST_UNDOS
from engine.bonsai.piles import TOO_BIG_ABOVE

REFUSALS: Final = {
    Reason.GAME_OVER: lazy("This game is over."),
    Reason.NOT_YOUR_TURN: lazy("Off your Turn you can only arm and disarm plays."),
    Reason.CHOOSE_A_DECK: lazy("Choose a deck first, at the start of your first Turn."),
    Reason.DECK_CHOSEN: lazy("You have your deck for this game already."),
    Reason.NO_LAST_DECK: lazy("There was no game before this one. Choose a deck by name."),
    Reason.NOT_IN_HAND: lazy("That card is not in your hand."),
    Reason.ONE_COUNTER_A_CARD: lazy("A card gives one counter. Pick only one of its elements."),
    Reason.NO_SUCH_SYMBOL: lazy("A card gives only an element that it shows."),
    Reason.WRONG_KIND: lazy("Trees and Ornaments are planted; Tools and Events are played."),
    Reason.ONE_TREE_A_TURN: lazy("You have planted this Turn's Tree already."),
    Reason.CANNOT_PAY: lazy("Your pool can't pay for that. Sacrifice cards first."),
    Reason.NO_SUCH_GARDEN: lazy("That is not a garden it can go to."),
    Reason.BAD_TARGET: lazy("It needs a target of the kind that its text names."),
    Reason.BAD_AMOUNT: lazy("That is not an amount the card allows."),
    Reason.NOT_THE_MOMENT: lazy("It waits for its moment. Arm it, and it plays itself then."),
    Reason.NO_EFFECT: lazy("It would change nothing just now."),
    Reason.NOT_YOURS: lazy("That is not in your garden."),
    Reason.NEW_ELEMENT: lazy("Counters from your pool go only onto piles that are there already."),
    Reason.BELOW_A_PILE: lazy("A pile is already larger than that."),
    Reason.NOT_AT_DAWN: lazy(
        "It gives counters only at the start of your Turn, before anything else."
    ),
    Reason.BALANCES_NOTHING: lazy("That would leave neither of the two balanced."),
    Reason.NOT_OVERGROWN: lazy(
        "Only a Tree with a pile over {most} can be uprooted.", most=TOO_BIG_ABOVE
    ),
    Reason.WRONG_PILE: lazy("That pile is not large enough to be the one."),
    Reason.NOTHING_TO_UNDO: lazy("Undo stops at a draw, a reaction or the start of your Turn."),
    Reason.TOO_MANY_UNDOS: lazy(
        "You can undo {most} moves in a Turn, and you have.", most=MOST_UNDOS
    ),
    Reason.TOO_MANY_ARMINGS: lazy(
        "You can arm {most} plays in a round, and you have. You can still disarm them.",
        most=MOST_ARMINGS,
    ),
}
