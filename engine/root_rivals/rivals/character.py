"""What each personality will never do, and what it likes doing."""

from collections import Counter
from typing import Final

from engine.root_rivals import cards
from engine.root_rivals.cards import Card
from engine.root_rivals.garden import Garden
from engine.root_rivals.legality import poachable
from engine.root_rivals.moves import Action, Move
from engine.root_rivals.personalities import Personality
from engine.root_rivals.rivals.outlook import garden_after, hand_after, scions, seat
from engine.root_rivals.season import SeasonView

_DEFENCES: Final = (cards.FENCE, cards.GREENHOUSE)
# A Spade takes two Crafts and a Turn to play, and its Scion one more.
_RAID_WEEKS: Final = range(4, cards.WEEKS - 2)


def allowed(view: SeasonView, personality: Personality | None) -> list[Move]:
    """The legal moves within a personality's hard limits."""
    seat(view)
    return [move for move in view.legal_moves() if not _forbidden(view, personality, move)]


def may_craft(personality: Personality | None) -> bool:
    return personality is not Personality.PURIST


def leaning(view: SeasonView, personality: Personality | None, move: Move) -> float:
    """How many points of Harvest score a personality would give up to make this move."""
    if personality is None:
        return 0
    liking = _LIKINGS[personality](view, move)
    if move.card == cards.SPADE and move.action is Action.GARDEN:
        victim, index = move.target
        liking += poachable(view.gardens[victim].plots[index]) / 2 + 2 * _leads(view, victim)
    return liking


def _forbidden(view: SeasonView, personality: Personality | None, move: Move) -> bool:
    if personality in (None, Personality.RAIDER):
        return False
    if move.ingredients:
        return not may_craft(personality) or move.card == cards.SPADE
    return move.card == cards.SPADE and not _leads(view, move.target[0])


def _leads(view: SeasonView, rival: int) -> bool:
    """Whether no other rival of the viewer has a higher live score."""
    scores = view.scores
    return scores[rival] == max(s for gardener, s in enumerate(scores) if gardener != view.me)


def _cultivator(view: SeasonView, move: Move) -> float:
    if move.card not in _DEFENCES:
        return 0
    if move.action is Action.GARDEN:
        return 3
    garden = view.gardens[seat(view)]
    if any(card in view.hand for card in _DEFENCES) or (garden.fenced and move.card == cards.FENCE):
        return 0
    return 1 if _defended(garden) else 4.5


def _guardian(view: SeasonView, move: Move) -> float:
    garden = view.gardens[seat(view)]
    if move.card == cards.GREENHOUSE:
        if move.action is Action.GARDEN:
            return 3
        safe = _defended(garden) or _monoculture_in_reach(garden, view.hand)
        return 0 if safe or cards.GREENHOUSE in view.hand else 5
    after = garden_after(view, move)
    if after.monoculture:
        return 6
    return 3 * _monoculture_in_reach(after, hand_after(view, move))


def _purist(view: SeasonView, move: Move) -> float:
    after = garden_after(view, move)
    return 0.5 * (move.card in cards.ITEMS) + 0.1 * (after.biodiverse or after.monoculture)


def _raider(view: SeasonView, move: Move) -> float:
    if move.action is not Action.CRAFT:
        return view.week / 2 * (move.card == cards.SPADE)
    if cards.SPADE in view.hand or not scions(view.gardens, seat(view)):
        return 0
    if move.card == cards.SPADE:
        return 4 + view.week
    own = view.moves[seat(view) :: cards.GARDENERS]
    raided = any(earlier.card == cards.SPADE for earlier in own)
    armed = any(card in cards.CRAFTED for card in view.hand)
    return view.week - 2.5 if view.week in _RAID_WEEKS and not raided and not armed else 0


def _defended(garden: Garden) -> bool:
    return garden.fenced or any(plot.greenhouse for plot in garden.plots)


def _monoculture_in_reach(garden: Garden, hand: tuple[Card, ...]) -> bool:
    """Whether the hand can fill the garden with the one plant that it has."""
    planted = Counter(plot.plant for plot in garden.plots if plot.plant)
    kinds = list(planted) or cards.PLANTS
    return len(planted) < 2 and any(planted[k] + hand.count(k) >= cards.PLOTS for k in kinds)


_LIKINGS: Final = {
    Personality.CULTIVATOR: _cultivator,
    Personality.GUARDIAN: _guardian,
    Personality.PURIST: _purist,
    Personality.RAIDER: _raider,
}
