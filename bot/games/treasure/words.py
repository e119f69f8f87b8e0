"""The game's vocabulary: cards and refusals."""

from collections import Counter
from collections.abc import Iterable

from bot.kit.icons import icon, leading_icon
from bot.kit.phrases import read_phrases
from bot.kit.text import joined, times
from bot.runtime.language import lazy_as, tr, tr_n
from engine.treasure.cards import EXTRA_DRAWS, Card
from engine.treasure.legality import Reason, Seat

_DRAWINGS = {
    Card.TREASURE: "gem",
    Card.STEAL: "mask",
    Card.PROTECT: "shield",
    Card.LOSE_A_TURN: "hourglass",
    Card.TRADE: "arrows",
    Card.DISCARD_A_CARD: "discard",
}
EMOJI = {card: icon(f"treasure/{_DRAWINGS.get(card, card)}") for card in Card}
NAMES = read_phrases("treasure", "cards", Card)
GISTS = read_phrases("treasure", "gists", Card, cards=EXTRA_DRAWS)
DRAW_LABEL = lazy_as("button", "Draw")
REFUSALS = read_phrases("treasure", "refusals", Reason, button=DRAW_LABEL)


def card_text(card: Card) -> str:
    return f"{EMOJI[card]} {NAMES[card]}"


def tally(cards: Iterable[Card]) -> dict[Card, int]:
    """How many of each, in the rulebook's order."""
    counts = Counter(cards)
    return {card: counts[card] for card in Card if counts[card]}


def card_names(cards: Iterable[Card]) -> str:
    return joined(f"{NAMES[card]}{times(count)}" for card, count in tally(cards).items())


def treasures(count: int) -> str:
    return tr_n("{count} Treasure", "{count} Treasures", count)


def race(target: int) -> str:
    # Translators: As in "Round 3 · first to 5 Treasures": that many win the game.
    return tr_n("first to {count} Treasure", "first to {count} Treasures", target)


def seat_states(seat: Seat) -> list[str]:
    states = [tr("🛡️ protected")] * seat.protected + [tr("⏳ misses a Turn")] * seat.skipping
    return [leading_icon(state, "treasure") for state in states]
