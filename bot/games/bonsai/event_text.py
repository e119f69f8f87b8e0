"""One event as a sentence, about another player or about the reader.

`trees` is the number of a chair's Trees that changed in just this way.
"""

from collections import Counter
from collections.abc import Sequence

from bot.games.bonsai import words
from bot.games.bonsai.names import card_name, deck_name
from bot.kit.phrases import Sentences
from bot.kit.text import Name, joined, sentences, times
from bot.runtime.language import tr
from data.bonsai.cards import DECKS
from data.bonsai.vocabulary import NOTHING
from engine.bonsai.board import Event, What

_BLANKS = ("who", "card", "deck", "counters", "garden", "score")
_OF_ANOTHER = Sentences("bonsai", "of_another", _BLANKS)
_OF_READER = Sentences("bonsai", "of_reader", _BLANKS)
_EMOJI = {"fired": "⚡", "fired_counters": "⚡", "presented": "🏅", "broken": "💥"}


def of_event(who: Name | None, event: Event, trees: int) -> str:
    """Without `who`, the event is the reader's."""
    key = _key(event, trees)
    told = (_OF_ANOTHER if who else _OF_READER).say(
        key,
        count=trees if event.what is What.PILES else event.amount,
        who=who,
        card=card_name(event.card),
        deck=deck_name(event.card) if event.card in DECKS else "",
        counters=words.plainly(event.counters or NOTHING),
        garden=event.amount + 1,
        score=event.amount,
    )
    return sentences(_EMOJI.get(key), told)


def of_scores(who: Name | None, points: int, cards: Sequence[str]) -> str:
    """Several scores as one. Without `who`, they are the reader's."""
    named = joined(card_name(card) + times(count) for card, count in Counter(cards).items())
    if who is None:
        return "🏅 " + tr("You scored **{score}** with {cards}.", score=points, cards=named)
    return "🏅 " + tr("{who} scored **{score}** with {cards}.", who=who, score=points, cards=named)


def _key(event: Event, trees: int) -> str:
    """Which sentence tells the event. Most are named after what happened."""
    loss = min(event.counters or NOTHING) < 0
    match event.what:
        case What.DECK if event.card not in DECKS:
            return "own_deck"
        case What.PLANTED if event.amount:
            return "planted_in_garden"
        case What.FIRED if not event.card:
            return "fired_counters"
        case What.PILES if trees > 1:
            return "trees_lost" if loss else "trees_gained"
        case What.PILES if loss:
            return "piles_lost"
        case What.POOL if loss:
            return "pool_lost"
        case What.PRESENTED if not event.amount:
            return "too_big"
    return event.what
