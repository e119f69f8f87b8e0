"""The feats of Treasure & Traps, the easiest first."""

from collections import Counter

from bot.kit.feats import Feat
from engine.treasure.events import Event, What
from engine.treasure.view import View

_GAINS = {What.FOUND: 1, What.STOLE: 1, What.TRAPPED: -1}


def _own(view: View) -> list[Event]:
    return [event for event in view.events if event.chair == view.me]


def _ended_by_stealing(view: View) -> bool:
    return view.events[-1].what is What.STOLE and view.events[-1].chair == view.me


def _blocks(view: View) -> int:
    traps = sum(event.what is What.TRAP_BLOCKED for event in _own(view))
    return traps + sum(e.what is What.STEAL_BLOCKED and e.rival == view.me for e in view.events)


def _robbed_the_leader(view: View) -> bool:
    """Whether they stole from a player who needed one more Treasure."""
    held = [treasures for treasures, _ in view.dealt]
    for event in view.events:
        held[event.chair] += _GAINS.get(event.what, 0)
        if event.what is What.STOLE and event.rival is not None:
            if event.chair == view.me and held[event.rival] == view.options.target - 1:
                return True
            held[event.rival] -= 1
    return False


def _best_swap(view: View) -> int:
    """The most cards that they gained by one Swap Hands."""
    took = Counter(event.turn for event in _own(view) if event.what is What.TOOK)
    gave = Counter(event.turn for event in _own(view) if event.what is What.GAVE)
    return max((took - gave).values(), default=0)


FEATS: tuple[Feat[View], ...] = (
    Feat("heist", _ended_by_stealing),
    Feat("blocks", _blocks, 2, to_win=True),
    Feat("spoiler", _robbed_the_leader, to_win=True),
    Feat("bargain", _best_swap, 2, to_win=True),
    Feat("hoard", lambda view: view.scores[view.me or 0], 8, to_win=True),
)
