"""Root Rivals' feats, the easiest first."""

from collections import Counter

from bot.kit.feats import Feat
from engine.root_rivals import cards
from engine.root_rivals.effects import Event
from engine.root_rivals.garden import Garden
from engine.root_rivals.match import MatchView


def _garden(view: MatchView) -> Garden:
    assert view.season.me is not None
    return view.season.gardens[view.season.me]


def _kinds(view: MatchView) -> Counter[str]:
    return Counter(plot.plant for plot in _garden(view).plots if plot.plant)


def _turns(view: MatchView, *played: str) -> list[Event]:
    """The gardener's own Turns on which one of these cards was played, and not just crafted."""
    own = (event for event in view.season.events if event.gardener == view.season.me)
    return [event for event in own if event.move.card in played and event.move.target]


def _opened_with_oak(view: MatchView) -> bool:
    return [event.move.card for event in _turns(view, *cards.PLANTS)][:1] == [cards.OAK]


def _enriched_plantings(view: MatchView) -> int:
    plantings = _turns(view, *cards.PLANTS)
    return sum(turn.before[turn.gardener].plots[turn.move.target[0]].enriched for turn in plantings)


def _biggest_scion(view: MatchView) -> int:
    """A Spade adds to its own garden only at the Workbench, where its Scion takes at once."""
    return max((turn.gain for turn in _turns(view, cards.SPADE, *cards.SCIONS)), default=0)


FEATS: tuple[Feat[MatchView], ...] = (
    Feat("biodiversity", lambda view: len(_kinds(view)), len(cards.PLANTS), to_win=True),
    Feat("greenhouse", lambda view: any(p.greenhouse for p in _garden(view).plots), to_win=True),
    Feat("scion", _biggest_scion, cards.SPADE_LIMIT),
    Feat("monoculture", lambda v: max(_kinds(v).values(), default=0), cards.PLOTS, to_win=True),
    Feat("oak_first", _opened_with_oak, to_win=True),
    Feat("fenced", lambda view: _garden(view).fenced, to_win=True),
    Feat("enriched", _enriched_plantings, 2),
    Feat("giant", lambda view: max(plot.growth for plot in _garden(view).plots), 40),
    Feat("fertilizers", lambda view: max(plot.fertilizer for plot in _garden(view).plots), 2),
)
