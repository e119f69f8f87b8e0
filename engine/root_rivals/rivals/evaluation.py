"""Valuing a view's moves: a quick estimate of each, then a search of the few that look best."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import Final

from data.root_rivals import master_tables
from engine.root_rivals import cards, effects
from engine.root_rivals.cards import Card
from engine.root_rivals.garden import Gardens
from engine.root_rivals.moves import Action, Move
from engine.root_rivals.personalities import Personality
from engine.root_rivals.rivals import character, draws, forecast
from engine.root_rivals.rivals.draws import Hand, Odds, Pile
from engine.root_rivals.rivals.outlook import (
    exposed,
    hand_after,
    open_recipes,
    played,
    seat,
    spade_moves,
)
from engine.root_rivals.rivals.search import Past, Position, Raid, Search, Value
from engine.root_rivals.season import SeasonView

# The search budget: by the Week of the move, the last Week that is played out in full.
HORIZONS: Final = {1: 2, 2: 3, 3: 4, 4: 5, 5: 6, 6: 8, 7: 8}
# How many outcomes are searched, how many of them for one card, and how far behind they may look.
_SHORTLIST: Final = 6
_OF_A_KIND: Final = 3
_GLANCE_POINTS: Final = 3.5
# By Week, the chance that a rival who can still make a Spade at the Workbench does so.
_RAID_ODDS: Final = {4: 0.03, 5: 0.17, 6: 0.33}
# The chance that a rival who can make a Spade this Week still can next Week.
_STILL_ARMED: Final = 0.7


class Evaluation:
    """The values of one view's moves."""

    def __init__(self, view: SeasonView, personality: Personality | None) -> None:
        self._view, self._me, self._personality = view, seat(view), personality
        self._counts = master_tables.load().counts(workbench=view.workbench)
        self._piles = _piles(tuple(draws.in_play(view).items()), workbench=view.workbench)
        self._wish = character.wish(view, personality)
        self._chances: dict[Gardens, list[float]] = {}
        self._searches: dict[tuple[Gardens, int], Search] = {}
        self._hands: dict[Hand, Odds] = {}
        self._raid = self._best_raid()
        self._threats = self._spade_threats()

    def values(self, *also: Move) -> dict[Move, Value]:
        """The moves worth a full search, and any others asked for, in the rules' order."""
        moves = character.allowed(self._view, self._personality)
        if self._view.week == cards.WEEKS:
            return {move: self._glance(move)[0] for move in moves}
        chosen = {*self._shortlist(moves), *also}
        return {move: self._study(move) for move in moves if move in chosen}

    def _shortlist(self, moves: Sequence[Move]) -> list[Move]:
        glances = {move: self._glance(move) for move in moves}
        # Moves with one outcome, such as a plant in either empty plot, are shortlisted together.
        alike: dict[object, list[Move]] = {}
        for move in sorted(moves, key=lambda move: -glances[move][0][0]):
            alike.setdefault(glances[move][1], []).append(move)
        floor = glances[next(iter(alike.values()))[0]][0][1] - _GLANCE_POINTS
        chosen: list[Move] = []
        taken: Counter[tuple[Action, Card]] = Counter()
        for first, *others in alike.values():
            kind = (first.action, first.card)
            near = glances[first][0][1] >= floor and taken.total() < _SHORTLIST
            if (near and taken[kind] < _OF_A_KIND) or (self._pays_late(first) and not taken[kind]):
                taken[kind] += 1
                chosen += (first, *others)
        return chosen

    def _pays_late(self, move: Move) -> bool:
        """Whether the quick estimate undervalues this move: an opening Fertilizer, or the Wish."""
        view, crafts = self._view, move.action is Action.CRAFT
        if crafts and move.card == cards.FERTILIZER and view.week == 1 and not view.workbench:
            return True
        wanted = self._wish.plays if self._wish else ()
        return move.card in wanted or (crafts and cards.SPADE in wanted)

    def _glance(self, move: Move) -> tuple[Value, object]:
        """A move's value without searching a further Turn, and a key for its outcome."""
        search, position, kept = self._after(move, self._view.week)
        return position.before_draw.get(kept) or search.keep(position, kept), (position, kept)

    def _study(self, move: Move) -> Value:
        view = self._view
        search, position, kept = self._after(move, HORIZONS[view.week])
        if kept not in self._hands:
            self._hands[kept] = self._piles[view.week].next_hands(view, kept)
        return search.expect(position, self._hands[kept])

    def _after(self, move: Move, horizon: int) -> tuple[Search, Position, Hand]:
        view, me = self._view, self._me
        gardens, workbench = effects.after_move(view.gardens, me, move), view.workbench_of(me)
        if move.action is Action.WORKBENCH:
            workbench = tuple(sorted((*(workbench or ()), move.card)))
        search = self._search(gardens, horizon)
        position = search.after(gardens[me], view.week, Past(workbench), played(move))
        return search, position, hand_after(view, move)

    def _search(self, gardens: Gardens, horizon: int) -> Search:
        # Only a Spade changes the rivals' gardens, and with them the worth of each score.
        key = (self._rivals(gardens), horizon)
        if key not in self._searches:
            self._searches[key] = Search(
                horizon=horizon,
                table=master_tables.load().prospects,
                piles=self._piles,
                chances=self._forecast(gardens),
                # The Workbench fills hands with crafted cards, which would all take too long.
                extend=horizon > self._view.week and not self._view.workbench,
                recipes=character.recipes(self._personality),
                raid=self._raid,
                wish=self._wish,
                threats=self._threats,
            )
        return self._searches[key]

    def _best_raid(self) -> Raid | None:
        """Next Week's raid on the rival whom it matters most to set back."""
        view, me = self._view, self._me
        within_reach = {*view.hand, *self._piles[view.week].copies}
        if within_reach.isdisjoint(cards.CRAFTED) and not (view.workbench or self._wish):
            return None
        gardens, raids = tuple(garden.grown() for garden in view.gardens), []
        before = sum(self._forecast(view.gardens))
        for victim in range(cards.GARDENERS):
            digs = [dig for dig in spade_moves(gardens, me) if dig.target[0] == victim]
            if digs:
                deepest = max(digs, key=lambda dig: cards.SCIONS[effects.cut(gardens, dig)][1])
                after = self._forecast(effects.after_move(view.gardens, me, deepest))
                # The area between the two curves is how far the score to beat falls.
                raids.append(Raid([effects.cut(gardens, dig) for dig in digs], sum(after) - before))
        return max(raids, key=lambda raid: raid.setback, default=None)

    def _spade_threats(self) -> dict[int, float]:
        """By Week, the Growth that Workbench Spades would take before the next Turn, on average."""
        view, me = self._view, self._me
        threats: dict[int, float] = {}
        rivals = [gardener for gardener in range(cards.GARDENERS) if gardener != me]
        for rival in rivals:
            moved = rival < me
            if not open_recipes(view.workbench_of(rival), [cards.SPADE], view.week + moved):
                continue
            targets = 1 + sum(exposed(view.gardens[other]) for other in rivals if other != rival)
            loss = cards.SPADE_LIMIT / targets
            for week, odds in _RAID_ODDS.items():
                if week >= view.week + moved:
                    threats[week - moved] = threats.get(week - moved, 0) + odds * loss
                    loss *= _STILL_ARMED
        return threats

    def _forecast(self, gardens: Gardens) -> list[float]:
        if (rivals := self._rivals(gardens)) not in self._chances:
            week, gains = self._view.week, self._counts.gains
            self._chances[rivals] = forecast.chances(gardens, self._me, week, gains)
        return self._chances[rivals]

    def _rivals(self, gardens: Gardens) -> Gardens:
        return gardens[: self._me] + gardens[self._me + 1 :]


@lru_cache(maxsize=4)
def _piles(copies: tuple[tuple[Card, int], ...], *, workbench: bool) -> dict[int, Pile]:
    in_deck = master_tables.load().counts(workbench=workbench).in_deck
    return {week: Pile(dict(copies), odds) for week, odds in in_deck.items()}
