"""The news in sentences, about other players or about the reader."""

from collections import Counter
from itertools import groupby

from bot.games.bonsai import words
from bot.games.bonsai.names import card_name, deck_name
from bot.games.bonsai.story import NewsItem
from bot.kit.game import Names
from bot.kit.phrases import Sentences
from bot.kit.text import joined, labelled, sentences, times
from data.bonsai.cards import DECKS
from engine.bonsai.board import Event, What

_BLANKS = ("who", "card", "cards", "deck", "counters", "garden", "score")
_OF_ANOTHER = Sentences("bonsai", "of_another", _BLANKS)
_OF_READER = Sentences("bonsai", "of_reader", _BLANKS)
_EMOJI = {"fired": "⚡", "fired_counters": "⚡", "presented": "🏅", "scores": "🏅", "broken": "💥"}


def told(item: NewsItem, names: Names, reader: int | None = None, *, limit: int = 300) -> str:
    """An item in about `limit` characters. The chair `reader` is addressed as "you"."""
    scoring = [card_name(card) + times(n) for card, n in Counter(item.scoring_cards).items()]
    cards = joined(scoring) if scoring else ""

    def sentence(event: Event, trees: int = 1) -> str:
        key = "scores" if item.scoring_cards else key_of(event, trees)
        said = (_OF_READER if event.chair == reader else _OF_ANOTHER).say(
            key,
            count=trees if event.what is What.PILES else event.amount,
            who=names[event.chair],
            card=card_name(event.card),
            cards=cards,
            deck=deck_name(event.card) if event.card in DECKS else "",
            counters=words.plainly(event.counters),
            garden=event.amount + 1,
            score=event.amount,
        )
        return sentences(_EMOJI.get(key), said)

    if cause := item.first.cause:
        said = words.fitted(map(sentence, item.events), limit - len(card_name(cause)) - 6, " ")
        return labelled(f"**{card_name(cause)}**", said)
    # Count Trees only for a played card. With Ornaments, two alike events may be one Tree's.
    each: list[str] = []
    for _, alike in groupby(item.events, key=lambda event: event._replace(card="")):
        events = list(alike)
        is_piles = events[0].what is What.PILES
        each += [sentence(events[0], len(events))] if is_piles else map(sentence, events)
    return words.fitted(each, limit, " ")


def key_of(event: Event, trees: int = 1) -> str:
    """Which sentence tells the event. `trees` is how many of a chair's changed in just this way."""
    loss = min(event.counters, default=0) < 0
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
