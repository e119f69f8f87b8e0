"""The odds of the next hand, from the cards that a gardener has not seen."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from itertools import combinations_with_replacement
from math import comb, prod
from random import Random
from typing import Final, TypeAlias

from engine.root_rivals import cards, effects
from engine.root_rivals.cards import Card
from engine.root_rivals.season import SeasonView

Hand: TypeAlias = tuple[Card, ...]  # sorted
Odds: TypeAlias = dict[Hand, float]
# For each kind, how likely an unseen copy is to be in the deck.
InDeck: TypeAlias = Mapping[Card, float]

KINDS: Final = tuple(sorted(cards.COPIES))
# The same for a crafted card or a Scion, which rivals seldom hold for long.
_MADE_IN_DECK: Final = 0.6
# Five draws from the opening deck's six kinds come out this many ways. More than that are sampled.
_MOST_WAYS: Final = 252
_SAMPLES: Final = 40


class Pile:
    """The Season's cards, each as likely to be drawn as it is to be in the deck."""

    def __init__(self, copies: Mapping[Card, int], in_deck: InDeck) -> None:
        self.copies = copies
        self._in_deck = {card: in_deck.get(card, _MADE_IN_DECK) for card in copies}
        self._hands: dict[Hand, Odds] = {}
        self._shares: dict[Hand, tuple[dict[Card, float], int]] = {}

    def hands(self, kept: Hand) -> Odds:
        """The hands after drawing in a later Week, when this Week's discards are in the deck."""
        if kept not in self._hands:
            drawn = _drawn(self._unseen(kept), cards.HAND_SIZE - len(kept), self._in_deck)
            self._hands[kept] = _joined({kept: 1}, drawn)
        return self._hands[kept]

    def next_hands(self, view: SeasonView, kept: Hand) -> Odds:
        """The hands after drawing on this Turn. Discards can be drawn only if the deck runs out."""
        certain = view.coming[: cards.HAND_SIZE - len(kept)]
        kept = tuple(sorted(kept + certain))
        wanted = cards.HAND_SIZE - len(kept)
        from_deck = min(wanted, view.deck_count)
        known = (*view.hand, *certain, *view.discards)
        odds = _joined({kept: 1}, _drawn(self._unseen(known), from_deck, self._in_deck))
        if wanted == from_deck:
            return odds
        reshuffled = _drawn(Counter(known) - Counter(kept), wanted - from_deck, {})
        return _thinned(_joined(odds, reshuffled))

    def first_hits(self, kept: Hand, wanted: Iterable[Card]) -> list[float]:
        """For each wanted card, the chance of drawing it and none of those before it.

        This is close to what `hands` would give, and far quicker.
        """
        if kept not in self._shares:
            unseen = self._unseen(kept)
            weights = {card: count * self._in_deck[card] for card, count in unseen.items()}
            size, total = sum(unseen.values()), sum(weights.values())
            self._shares[kept] = {card: size * each / total for card, each in weights.items()}, size
        shares, size = self._shares[kept]
        hits, copies, missed = [], 0.0, 1.0
        for card in wanted:
            copies += shares.get(card, 0)
            still_missed = 1.0
            for left in range(size, size - cards.HAND_SIZE + len(kept), -1):
                still_missed *= max(0, 1 - copies / left)
            hits.append(missed - still_missed)
            missed = still_missed
        return hits

    def _unseen(self, seen: Hand) -> dict[Card, int]:
        return {c: left for c, count in self.copies.items() if (left := count - seen.count(c)) > 0}


def in_play(view: SeasonView) -> dict[Card, int]:
    """The opening deck, with each card that has been made and then seen to leave a hand."""
    made: Counter[Card] = Counter()
    spent: Counter[Card] = Counter()
    for event in view.events:
        discarded, new = effects.exchange(event.before, event.gardener, (), event.move)
        spent.update(discarded)
        made.update(new)
    return cards.COPIES | (made & spent)


def _drawn(pool: Mapping[Card, int], count: int, in_deck: InDeck) -> Odds:
    if sum(pool.values()) < count:
        # The rest of the pile is cards that nobody was seen to discard: guess at ordinary ones.
        pool = cards.COPIES
    if comb(len(pool) + count - 1, count) > _MOST_WAYS:
        return _sampled(pool, count, in_deck)
    weights = {
        drawn: prod(
            comb(pool[card], drawn.count(card)) * in_deck.get(card, 1) ** drawn.count(card)
            for card in dict.fromkeys(drawn)
        )
        for drawn in combinations_with_replacement(sorted(pool), count)
    }
    total = sum(weights.values())
    return {drawn: weight / total for drawn, weight in weights.items() if weight}


def _sampled(pool: Mapping[Card, int], count: int, in_deck: InDeck) -> Odds:
    # A fixed seed, so that a view always gets the same advice.
    random = Random(0).random
    pile = [(card, 1 / in_deck.get(card, 1)) for card in sorted(pool) for _ in range(pool[card])]
    odds: Odds = defaultdict(float)
    for _ in range(_SAMPLES):
        # The largest of these keys are a weighted sample, without replacement.
        keyed = sorted([(random() ** rarity, card) for card, rarity in pile])
        odds[tuple(sorted(card for _, card in keyed[-count:]))] += 1 / _SAMPLES
    return odds


def _thinned(odds: Odds) -> Odds:
    """The likeliest hands, if there are too many to search."""
    likeliest = sorted(odds, key=odds.__getitem__, reverse=True)[:_MOST_WAYS]
    total = sum(map(odds.__getitem__, likeliest))
    return {hand: odds[hand] / total for hand in likeliest}


def _joined(held: Odds, drawn: Odds) -> Odds:
    odds: Odds = defaultdict(float)
    for first, first_odds in held.items():
        for second, second_odds in drawn.items():
            odds[tuple(sorted(first + second))] += first_odds * second_odds
    return odds
