"""The feats of Treasure & Traps, the easiest first."""

from collections import Counter
from collections.abc import Iterator

from bot.kit.feats import Feat
from engine.treasure.events import Event, What
from engine.treasure.view import View

_GAINS = {What.FOUND: 1, What.STOLE: 1, What.TRAPPED: -1}


def _own(view: View) -> list[Event]:
    return [event for event in view.events if event.chair == view.me]


def _blocks(view: View) -> int:
    traps = sum(event.what is What.TRAP_BLOCKED for event in _own(view))
    return traps + sum(e.what is What.STEAL_BLOCKED and e.rival == view.me for e in view.events)


def _robberies(view: View) -> Iterator[tuple[int, int]]:
    """For each Treasure that they stole: how many its owner had, and the most that a rival had."""
    held = [treasures for treasures, _ in view.dealt]
    for event in view.events:
        held[event.chair] += _GAINS.get(event.what, 0)
        if event.what is What.STOLE and event.rival is not None:
            if event.chair == view.me:
                yield held[event.rival], max(n for chair, n in enumerate(held) if chair != view.me)
            held[event.rival] -= 1


def _robbed_only_leaders(view: View) -> bool:
    """It keeps a feat from coming by the luck of the draw alone."""
    return all(had == most for had, most in _robberies(view))


def _heist(view: View) -> bool:
    last = view.events[-1]
    return last.what is What.STOLE and last.chair == view.me and _robbed_only_leaders(view)


def _hoard(view: View) -> int:
    return view.scores[view.me or 0] if _robbed_only_leaders(view) else 0


def _spoiled_a_win(view: View) -> bool:
    return any(had == view.options.target - 1 for had, _ in _robberies(view))


def _best_swap(view: View) -> int:
    """The most cards that they gained by one Swap Hands."""
    took = Counter(event.turn for event in _own(view) if event.what is What.TOOK)
    gave = Counter(event.turn for event in _own(view) if event.what is What.GAVE)
    return max((took - gave).values(), default=0)


FEATS: tuple[Feat[View], ...] = (
    Feat("heist", _heist),
    Feat("blocks", _blocks, 2, to_win=True),
    Feat("spoiler", _spoiled_a_win, to_win=True),
    Feat("bargain", _best_swap, 2, to_win=True),
    Feat("hoard", _hoard, 8, to_win=True),
)
