"""One event as a sentence, about another player or about the reader.

`trees` is the number of a chair's Trees that changed in just this way.
"""

from collections import Counter
from collections.abc import Sequence

from bot.games.bonsai import words
from bot.games.bonsai.names import card_name, deck_name
from bot.kit.text import Name, joined, times
from bot.runtime.language import tr, tr_n
from data.bonsai.cards import DECKS
from data.bonsai.vocabulary import NOTHING
from engine.bonsai.board import Event, What


def of_another(event: Event, who: Name, trees: int) -> str:
    card, counters, loss = _facts(event)
    amount, garden = event.amount, event.amount + 1
    match event.what:
        case What.DECK if event.card in DECKS:
            return tr("{who} chose {deck}.", who=who, deck=deck_name(event.card))
        case What.DECK:
            return tr("{who} chose a deck of their own.", who=who)
        case What.SACRIFICED:
            # Translators: They gave up cards, and got these counters for them.
            return tr("{who} sacrificed for {counters}.", who=who, counters=counters)
        case What.PLANTED if amount:
            return tr(
                "{who} planted **{card}** in garden {garden}.", who=who, card=card, garden=garden
            )
        case What.PLANTED:
            return tr("{who} planted **{card}**.", who=who, card=card)
        case What.PLAYED:
            return tr("{who} played **{card}**.", who=who, card=card)
        case What.FIRED if card:
            # Translators: As one springs a trap: a card that they had armed has played itself.
            return "⚡ " + tr("{who} sprang **{card}**.", who=who, card=card)
        case What.FIRED:
            return "⚡ " + tr("{who} sprang a counter move.", who=who)
        case What.PILES if trees > 1 and loss:
            return tr_n(
                "{count} of {who}'s Trees lost {counters}.",
                "{count} of {who}'s Trees each lost {counters}.",
                trees,
                who=who,
                counters=counters,
            )
        case What.PILES if trees > 1:
            return tr_n(
                "{count} of {who}'s Trees gained {counters}.",
                "{count} of {who}'s Trees each gained {counters}.",
                trees,
                who=who,
                counters=counters,
            )
        case What.PILES if loss:
            return tr("{who}'s {card} lost {counters}.", who=who, card=card, counters=counters)
        case What.PILES:
            return tr("{who}'s {card} gained {counters}.", who=who, card=card, counters=counters)
        case What.POOL if loss:
            return tr("{who}'s pool lost {counters}.", who=who, counters=counters)
        case What.POOL:
            return tr("{who}'s pool gained {counters}.", who=who, counters=counters)
        case What.DREW:
            return tr_n("{who} drew {count} card.", "{who} drew {count} cards.", amount, who=who)
        case What.SCORED:
            return tr_n(
                "{who} scored **{count} point**.",
                "{who} scored **{count} points**.",
                amount,
                who=who,
            )
        case What.PRESENTED if amount:
            return "🏅 " + tr(
                "{who}'s {card} scored **{score}**.", who=who, card=card, score=amount
            )
        case What.PRESENTED:
            return tr("{who}'s {card} left, too big to score.", who=who, card=card)
        case What.UPROOTED:
            return tr("{who} uprooted {card}.", who=who, card=card)
        case What.MOVED:
            return tr("{who} moved {card} to garden {garden}.", who=who, card=card, garden=garden)
        case What.DIED:
            return tr("{who}'s {card} died of the move.", who=who, card=card)
        case What.BROKEN:
            return "💥 " + tr("{who}'s {card} broke.", who=who, card=card)
        case What.TURN:
            raise AssertionError("A Turn's start belongs to no item.")


def of_reader(event: Event, trees: int) -> str:
    card, counters, loss = _facts(event)
    amount, garden = event.amount, event.amount + 1
    match event.what:
        case What.DECK if event.card in DECKS:
            return tr("You chose {deck}.", deck=deck_name(event.card))
        case What.DECK:
            return tr("You chose a deck of your own.")
        case What.SACRIFICED:
            return tr("You sacrificed for {counters}.", counters=counters)
        case What.PLANTED if amount:
            return tr("You planted **{card}** in garden {garden}.", card=card, garden=garden)
        case What.PLANTED:
            return tr("You planted **{card}**.", card=card)
        case What.PLAYED:
            return tr("You played **{card}**.", card=card)
        case What.FIRED if card:
            return "⚡ " + tr("You sprang **{card}**.", card=card)
        case What.FIRED:
            return "⚡ " + tr("You sprang a counter move.")
        case What.PILES if trees > 1 and loss:
            return tr_n(
                "{count} of your Trees lost {counters}.",
                "{count} of your Trees each lost {counters}.",
                trees,
                counters=counters,
            )
        case What.PILES if trees > 1:
            return tr_n(
                "{count} of your Trees gained {counters}.",
                "{count} of your Trees each gained {counters}.",
                trees,
                counters=counters,
            )
        case What.PILES if loss:
            # Translators: {card} is a Tree's or an Ornament's name, of any gender. Where "your"
            # would have to agree with it, say "{card} in your garden" or the like.
            return tr("Your {card} lost {counters}.", card=card, counters=counters)
        case What.PILES:
            return tr("Your {card} gained {counters}.", card=card, counters=counters)
        case What.POOL if loss:
            return tr("Your pool lost {counters}.", counters=counters)
        case What.POOL:
            return tr("Your pool gained {counters}.", counters=counters)
        case What.DREW:
            return tr_n("You drew {count} card.", "You drew {count} cards.", amount)
        case What.SCORED:
            return tr_n("You scored **{count} point**.", "You scored **{count} points**.", amount)
        case What.PRESENTED if amount:
            return "🏅 " + tr("Your {card} scored **{score}**.", card=card, score=amount)
        case What.PRESENTED:
            return tr("Your {card} left, too big to score.", card=card)
        case What.UPROOTED:
            return tr("You uprooted {card}.", card=card)
        case What.MOVED:
            return tr("You moved {card} to garden {garden}.", card=card, garden=garden)
        case What.DIED:
            # Translators: It was moved to another garden, and that killed it.
            return tr("Your {card} died of the move.", card=card)
        case What.BROKEN:
            return "💥 " + tr("Your {card} broke.", card=card)
        case What.TURN:
            raise AssertionError("A Turn's start belongs to no item.")


def of_scores(who: Name | None, points: int, cards: Sequence[str]) -> str:
    """Several scores as one. Without `who`, they are the reader's."""
    named = joined(card_name(card) + times(count) for card, count in Counter(cards).items())
    if who is None:
        return "🏅 " + tr("You scored **{score}** with {cards}.", score=points, cards=named)
    return "🏅 " + tr("{who} scored **{score}** with {cards}.", who=who, score=points, cards=named)


def _facts(event: Event) -> tuple[str, str, bool]:
    """Its card's name, its counters, and whether those were lost."""
    counters = event.counters or NOTHING
    return card_name(event.card), words.plainly(counters), min(counters) < 0
