"""The game's pages of /rules. Every number comes from the engine."""

from collections.abc import Sequence

from bot.games.treasure.words import FACES
from bot.kit.everyday import BASICS, FIRST, PASSING, PICTURE, TIES, VARIATIONS, WINNING, listed
from bot.kit.game import Topic
from bot.kit.text import joined, lines
from bot.runtime.language import lazy, lazy_as, tr, tr_as
from engine.treasure.cards import COPIES, DEALT, EXTRA_DRAWS, MORE_ACTIONS, SEATS, TARGETS, Card

_CARDS = {
    Card.TREASURE: (
        lazy(
            "It goes face up as soon as you are dealt it or draw it. You win the moment that you"
            " have {target}, or the target of a longer game.",
            target=TARGETS[0],
        )
    ),
    Card.TRAP: (
        lazy(
            "It springs as you draw it, and one of your Treasures is discarded with it. A Protect"
            " is spent in the Treasure's place. If you have no Treasure, or were dealt the Trap,"
            " it does nothing."
        )
    ),
    Card.STEAL: (
        lazy(
            "Take a Treasure from a player who has one. If their Protect is up, you only break"
            " that."
        )
    ),
    Card.PROTECT: (
        lazy(
            "It lies face up until it has stopped one Steal, or one Trap that would cost you a"
            " Treasure. You can have one up at a time, and it stops no other card."
        )
    ),
    Card.DOUBLE_DRAW: (
        lazy(
            "Draw {cards} more cards, one after the other, Traps and all. It is your play for the"
            " Turn, so new Action cards wait in your hand.",
            cards=EXTRA_DRAWS,
        )
    ),
    Card.LOSE_A_TURN: (
        lazy("Another player misses their next Turn. Nobody can be made to owe two Turns at once.")
    ),
    Card.TRADE: (
        lazy(
            "Take a random card from another player's hand, and give them one that you choose."
            " They must hold a card, and so must you, besides the Trade."
        )
    ),
    Card.SWAP_HANDS: lazy("Exchange the rest of your hand for that of a player who holds a card."),
    Card.DISCARD_A_CARD: lazy(
        "A random card from another player's hand goes to the discards, face up."
    ),
}
_EVERYDAY = {
    Card.TREASURE: lazy_as("everyday words", "gem, gold, loot, chest, diamond, find"),
    Card.TRAP: lazy_as("everyday words", "lost a Treasure, snare, hurt, bad card"),
    Card.STEAL: lazy_as("everyday words", "take a Treasure, rob, thief, stole, attack, nick"),
    Card.PROTECT: lazy_as(
        "everyday words",
        "shield, block a Steal, stop a Steal, defend, defence, defense, guard, safe",
    ),
    Card.DOUBLE_DRAW: lazy_as("everyday words", "draw two, pick up, extra cards, more cards"),
    Card.LOSE_A_TURN: lazy_as("everyday words", "skipped, skip someone, miss a go, freeze"),
    Card.TRADE: lazy_as("everyday words", "exchange one card, swap a card, give"),
    Card.SWAP_HANDS: lazy_as("everyday words", "switch, whole hand, all my cards"),
    Card.DISCARD_A_CARD: lazy_as("everyday words", "throw away, bin, drop, destroy a card"),
}


def _card(card: Card) -> Topic:
    copies = tr("The deck has {copies}.", copies=COPIES[card])
    if card in MORE_ACTIONS:
        copies = tr(
            "The deck has {copies}, with the option **{option}**.",
            copies=COPIES[card],
            option=tr("More actions"),
        )
    return Topic(str(FACES[card]), f"{_CARDS[card]}\n-# {copies}", _EVERYDAY[card])


def topics() -> Sequence[Topic]:
    return (
        Topic(
            f"💎 {tr('How to play')}",
            lines(
                tr("Be the first with {target} Treasures. On your Turn:", target=TARGETS[0]),
                "1. "
                + tr(
                    "**Draw.** A Treasure is yours at once, a Trap costs you one, and an Action"
                    " card joins your hand."
                ),
                "2. "
                + tr(
                    "**Play one card**, if you can: Steal, Protect, draw more, skip a rival or"
                    " Trade."
                ),
                "-# "
                + tr(
                    "A good start: aim at whoever leads, and put up a Protect once you have"
                    " something to lose."
                ),
            ),
            everyday=BASICS,
        ),
        Topic(
            f"🎴 {tr('The deal and the deck')}",
            tr(
                "Each of {fewest} to {most} players is dealt {cards} cards. There is no passing:"
                " if you can play a card after your draw, you must, and an only play is made for"
                " you. When the deck runs out, the discards are shuffled into a new one. With each"
                " new game the next player goes first.",
                fewest=SEATS[0],
                most=SEATS[-1],
                cards=DEALT,
            ),
            everyday=listed(
                PASSING,
                FIRST,
                tr_as(
                    "everyday words",
                    "Action card, many cards, draw, play a card, starting hand, empty"
                    " deck, reshuffle,"
                    " reshuffle, many players",
                ),
            ),
        ),
        *map(_card, Card),
        Topic(
            f"⚙️ {tr('Variations')}",
            lines(
                tr("Gather with `/seat`, and choose under **{button}**:", button=tr("Options")),
                "- "
                + tr(
                    "**{option}** adds {cards}.",
                    option=tr("More actions"),
                    cards=joined(FACES[card].title for card in MORE_ACTIONS),
                ),
                "- "
                + tr(
                    "**{option}** makes a longer game, up to {most} Treasures. Each step above"
                    " {usual} adds a Treasure for each player to the deck.",
                    option=tr("Target"),
                    most=TARGETS[-1],
                    usual=TARGETS[0],
                ),
            ),
            everyday=VARIATIONS,
        ),
        Topic(
            f"🏆 {tr('Winning')}",
            tr(
                "You win the moment that you have {target} Treasures, or the target of a longer"
                " game, even in the middle of a Double Draw. So first place is never tied. The"
                " others rank by their Treasures. Over several games, the most wins takes the"
                " Match.",
                target=TARGETS[0],
            ),
            everyday=listed(
                WINNING,
                TIES,
                tr_as("everyday words", "many Treasures, need, score, scoring, points"),
            ),
        ),
        Topic(
            f"🖼️ {tr('Reading the picture')}",
            lines(
                "- " + tr("Chest: a Treasure"),
                "- " + tr("Cross: one still to find"),
                "- " + tr("Shield: a Protect"),
                "- " + tr("Hourglass: a lost Turn"),
                tr(
                    "Tags show the latest round: a gem is a find, a raccoon a Steal, and steel"
                    " jaws a Trap."
                ),
            ),
            everyday=PICTURE,
        ),
    )
