"""A Match of Root Rivals: Seasons in a row, with gold and trophies carried between them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import chain
from typing import Self

from engine import game
from engine.game import IllegalMoveError, MalformedError, Result, places, switch
from engine.randomness import Stream, commitment, deal_pick, season_seed
from engine.root_rivals import cards, personalities, record, stakes
from engine.root_rivals.legality import Reason
from engine.root_rivals.moves import parse_move
from engine.root_rivals.personalities import Personality
from engine.root_rivals.season import Season, SeasonView, turn_pick
from engine.root_rivals.setup import Setup


@dataclass(frozen=True, slots=True)
class Gardener:
    purse: int
    personality: Personality | None  # None for a person
    trophies: int = 0
    losses: int = 0  # Seasons in a row without a trophy
    out: bool = False
    switched: bool = False  # it changed personality at the start of this Season


@dataclass(frozen=True, slots=True)
class MatchView:
    """A SeasonView with the stakes around it. Its tuples are in the Season's turn order."""

    season: SeasonView
    season_number: int
    chairs: tuple[int, ...]
    gardeners: tuple[Gardener, ...]
    buy_in: int
    commitment: str
    seed: str | None  # revealed at Harvest Day


@dataclass(slots=True)
class Match(game.Match[MatchView]):
    secret: str
    starting_purse: int
    gardeners: list[Gardener]  # by chair
    order: list[int]  # chairs, in this Season's turn order
    season: Season
    season_number: int = 1
    pot: int = 0
    house: int = 0
    brought_in: int = 0
    taken_away: int = 0  # the purses of gardeners who were replaced

    def __post_init__(self) -> None:
        """Reject a damaged save whose fields have the right types but impossible values."""
        season = self.season
        if sorted(self.order) != list(range(cards.GARDENERS)):
            raise ValueError("the turn order does not hold each chair once")
        if {len(self.gardeners), len(season.hands), len(season.gardens)} != {cards.GARDENERS}:
            raise ValueError("there are not four gardeners")
        if not set(chain(*season.hands, season.deck, season.discards)) <= set(cards.CARDS):
            raise ValueError("a card is unknown")
        purses = sum(gardener.purse for gardener in self.gardeners)
        if purses + self.pot + self.house + self.taken_away != self.brought_in:
            raise ValueError("the gold does not add up")

    @classmethod
    def start(cls, secret: str, rivals: Sequence[bool], options: Mapping[str, int]) -> Self:
        purse = options.get("purse", stakes.STARTING_PURSE)
        if purse < stakes.LEAST_PURSE:
            raise MalformedError(
                f"purse is at least {stakes.LEAST_PURSE}, to pay the house and the first ante"
            )
        workbench = switch(options, "workbench")
        match = cls(
            secret=secret,
            starting_purse=purse,
            gardeners=[Gardener(0, None)] * cards.GARDENERS,
            order=Stream(secret, "order").shuffled(range(cards.GARDENERS)),
            season=Season.deal(deal_pick(season_seed(secret, 1)), workbench=workbench),
        )
        for chair, rival in enumerate(rivals):
            match.buy_in(chair, rival=rival)
        match._collect_antes()
        return match

    @classmethod
    def set_up(cls, secret: str, setup: Setup, gardeners: Sequence[Gardener]) -> Self:
        """A Match at a set Season. Chairs are in turn order, and the antes are already paid."""
        season = Season.set_up(setup, deal_pick(season_seed(secret, 1)))
        order, pot = list(range(cards.GARDENERS)), stakes.ANTE * cards.GARDENERS
        gold = pot + sum(gardener.purse for gardener in gardeners)
        purse = stakes.STARTING_PURSE
        return cls(secret, purse, list(gardeners), order, season, pot=pot, brought_in=gold)

    @property
    def to_act(self) -> int | None:
        gardener = self.season.to_act
        return None if gardener is None else self.order[gardener]

    def view(self, chair: int | None) -> MatchView:
        return MatchView(
            season=self.season.view(None if chair is None else self.order.index(chair)),
            season_number=self.season_number,
            chairs=tuple(self.order),
            gardeners=tuple(self.gardeners[chair] for chair in self.order),
            buy_in=self.starting_purse,
            commitment=commitment(self.seed),
            seed=self.seed if self.to_act is None else None,
        )

    def legal_moves(self, chair: int) -> list[str]:
        return [str(move) for move in self.view(chair).season.legal_moves()]

    def play(self, chair: int, move: str) -> None:
        if self.to_act not in (chair, None):
            raise IllegalMoveError(Reason.NOT_YOUR_TURN)
        self.season.play(parse_move(move), turn_pick(self.seed, self.season.turn))
        if self.to_act is None:
            self._pay_out()

    def results(self) -> list[Result]:
        scores = self.season.scores
        ranks, prizes = places(scores), stakes.payouts(scores)
        results = []
        for gardener in map(self.order.index, range(cards.GARDENERS)):
            own = self.season.turns[gardener :: cards.GARDENERS]
            plants = tuple(turn.move.card for turn in own if turn.move.card in cards.PLANTS)
            results.append(Result(scores[gardener], ranks[gardener], prizes[gardener], plants))
        return results

    def record(self, names: Sequence[str]) -> dict[str, object]:
        return record.write(self.season, [names[chair] for chair in self.order], self.seed)

    def public_history(self) -> list[MatchView]:
        now = self.view(None)
        gardeners = now.gardeners
        if self.to_act is None:
            # Undo the payout, so that the earlier views show the purses and trophies of their time.
            results = [self.results()[chair] for chair in self.order]
            gardeners = tuple(
                replace(g, purse=g.purse - r.prize, trophies=g.trophies - (r.place == 1), out=False)
                for g, r in zip(gardeners, results, strict=True)
            )
        season, history = self.season.dealt_again(deal_pick(self.seed)), []
        for turn in self.season.turns:
            history.append(replace(now, season=season.view(None), gardeners=gardeners, seed=None))
            season.play(turn.move, turn_pick(self.seed, season.turn))
        return [*history, now]

    def count_events(self, view: MatchView) -> int:
        return view.season.turn

    def next_season(self) -> None:
        assert self.to_act is None
        assert not self.empty_chairs()
        self.season_number += 1
        self.order = [*self.order[1:], self.order[0]]
        self.season = Season.deal(deal_pick(self.seed), workbench=self.season.workbench)
        self._rethink()
        self._collect_antes()

    def close(self) -> None:
        refund, self.pot = self.pot // cards.GARDENERS, 0
        self.gardeners = [replace(g, purse=g.purse + refund) for g in self.gardeners]

    def winners(self) -> list[int]:
        seated = {
            chair: (g.purse, g.trophies) for chair, g in enumerate(self.gardeners) if not g.out
        }
        return [chair for chair, standing in seated.items() if standing == max(seated.values())]

    def empty_chairs(self) -> list[int]:
        return [chair for chair, gardener in enumerate(self.gardeners) if gardener.out]

    def latecomer_chair(self) -> int | None:
        if (self.season_number, self.season.week) != (1, 1):
            return None
        # Search from the end of the turn order, where a rival is least likely to have moved yet.
        return next((c for c in reversed(self.order) if self.gardeners[c].personality), None)

    def take_over(self, chair: int, *, rival: bool = False) -> None:
        personality = self._new_personality(chair) if rival else None
        self.gardeners[chair] = replace(self.gardeners[chair], personality=personality)

    def retiring_chair(self) -> int | None:
        rivals = [(g.purse, g.trophies, c) for c, g in enumerate(self.gardeners) if g.personality]
        return min(rivals)[-1] if rivals else None

    def buy_in(self, chair: int, *, rival: bool) -> None:
        personality = self._new_personality(chair) if rival else None
        self.taken_away += self.gardeners[chair].purse
        self.brought_in += self.starting_purse
        self.house += stakes.HOUSE_CUT
        self.gardeners[chair] = Gardener(self.starting_purse - stakes.HOUSE_CUT, personality)

    def _new_personality(self, chair: int) -> Personality:
        others = [g.personality for c, g in enumerate(self.gardeners) if c != chair and not g.out]
        stream = Stream(self.secret, f"personality {self.brought_in}")
        return stream.choice(personalities.unused(others))

    def _collect_antes(self) -> None:
        self.gardeners = [replace(g, purse=g.purse - stakes.ANTE) for g in self.gardeners]
        self.pot += stakes.ANTE * cards.GARDENERS

    def _pay_out(self) -> None:
        for chair, result in enumerate(self.results()):
            gardener, won = self.gardeners[chair], result.place == 1
            purse = gardener.purse + result.prize
            self.pot -= result.prize
            self.gardeners[chair] = replace(
                gardener,
                purse=purse,
                trophies=gardener.trophies + won,
                losses=0 if won else gardener.losses + 1,
                out=purse < stakes.ANTE,
            )

    def _rethink(self) -> None:
        stream = Stream(self.secret, f"rethink {self.season_number}")
        for chair, rival in enumerate(self.gardeners):
            if rival.personality:
                at_table = [gardener.personality for gardener in self.gardeners]
                new = personalities.rethink(rival.personality, rival.losses, at_table, stream)
                switched = new is not rival.personality
                self.gardeners[chair] = replace(
                    rival,
                    personality=new,
                    switched=switched,
                    losses=0 if switched else rival.losses,
                )
