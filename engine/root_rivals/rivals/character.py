"""What each personality will never do, and what it likes doing."""

from collections import Counter
from typing import Final, NamedTuple

from engine.root_rivals import cards
from engine.root_rivals.cards import Card
from engine.root_rivals.garden import Garden
from engine.root_rivals.legality import poachable
from engine.root_rivals.moves import Action, Move
from engine.root_rivals.personalities import Personality
from engine.root_rivals.rivals.outlook import garden_after, hand_after, played, scions, seat
from engine.root_rivals.season import SeasonView

_DEFENCES: Final = (cards.FENCE, cards.GREENHOUSE)
# A Spade takes two Crafts and a Turn to play, and its Scion one more.
_RAID_WEEKS: Final = range(4, cards.WEEKS - 2)
# A bonus that makes a rival craft when it has little else, but never outbids Compost or Graft.
_CULTIVATOR_CRAFT: Final = 1.5


class Wish(NamedTuple):
    """A move that a master's personality wants to make once a Season, and what it may cost."""

    plays: tuple[Card, ...]  # playing any of these grants it
    price: float  # in chance of first place
    monoculture: bool = False  # whether a Monoculture grants it too
    first_week: int = 1

    def granted(self, played: Card | None, garden: Garden) -> bool:
        return played in self.plays or (self.monoculture and garden.monoculture)


_WISHES: Final[dict[Personality | None, Wish]] = {
    Personality.CULTIVATOR: Wish(_DEFENCES, 0.2),
    Personality.GUARDIAN: Wish((cards.GREENHOUSE,), 0.19, monoculture=True),
    Personality.RAIDER: Wish((cards.SPADE,), 0.38, first_week=5),
}


def wish(view: SeasonView, personality: Personality | None) -> Wish | None:
    """The wish that a master of this personality still has this Season."""
    wanted, me = _WISHES.get(personality), seat(view)
    if wanted is None or view.week < wanted.first_week:
        return None
    own = view.events[me :: cards.GARDENERS]
    done = any(wanted.granted(played(event.move), event.after[me]) for event in own)
    return None if done else wanted


def allowed(view: SeasonView, personality: Personality | None) -> list[Move]:
    """The legal moves within a personality's hard limits."""
    seat(view)
    return [move for move in view.legal_moves() if not _forbidden(view, personality, move)]


def recipes(personality: Personality | None) -> tuple[Card, ...]:
    """What a personality is willing to craft."""
    if personality in (None, Personality.RAIDER):
        return cards.CRAFTED
    return () if personality is Personality.PURIST else (cards.FERTILIZER, *_DEFENCES)


def leaning(view: SeasonView, personality: Personality | None, move: Move) -> float:
    """How many points of Harvest score a personality would give up to make this move."""
    if personality is None:
        return 0
    liking = _LIKINGS[personality](view, move)
    if played(move) == cards.SPADE:
        victim, index = move.target
        liking += poachable(view.gardens[victim].plots[index]) / 2 + 2 * _leads(view, victim)
    return liking


def _forbidden(view: SeasonView, personality: Personality | None, move: Move) -> bool:
    if personality in (None, Personality.RAIDER):
        return False
    if move.ingredients:
        return move.card not in recipes(personality)
    return move.card == cards.SPADE and not _leads(view, move.target[0])


def _leads(view: SeasonView, rival: int) -> bool:
    """Whether no other rival of the viewer has a higher live score."""
    scores = view.scores
    return scores[rival] == max(s for gardener, s in enumerate(scores) if gardener != view.me)


def _cultivator(view: SeasonView, move: Move) -> float:
    if move.card not in _DEFENCES:
        return 0
    if played(move):
        return 3
    garden = view.gardens[seat(view)]
    if _defended(garden) or any(card in view.hand for card in _DEFENCES):
        return 0
    return _CULTIVATOR_CRAFT


def _guardian(view: SeasonView, move: Move) -> float:
    garden = view.gardens[seat(view)]
    if move.card == cards.GREENHOUSE:
        if played(move):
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
