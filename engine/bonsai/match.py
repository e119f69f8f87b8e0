"""A run of Bonsai! games at one table, with each game's history and its undo."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Final, Self

from data.bonsai.cards import CARDS, DECKS, LIMITS, TREES
from data.bonsai.vocabulary import require
from engine.bonsai import legality, record
from engine.bonsai.board import (
    LATEST_RULES,
    MOST_GARDENS,
    OWN_DECK,
    SEATS,
    Board,
    Event,
    Gardener,
    What,
)
from engine.bonsai.legality import Reason
from engine.bonsai.moves import LAST_DECK, UNDO, Arming, Move, Verb, parse_move
from engine.bonsai.referee import Referee, first_chair, seeded
from engine.bonsai.view import View, stocks
from engine.game import IllegalMoveError, MalformedError, Result, places
from engine.series import Series

# Every move is stored, so those that could be repeated for ever have limits.
MOST_ARMINGS: Final = 20  # for each chair, in a round
MOST_UNDOS: Final = 30  # in a turn


@dataclass
class Checkpoint:
    """The earliest position that undo can return to, and the lists' lengths at that point."""

    board: Board
    moves: int
    events: int


@dataclass(kw_only=True)
class Match(Series[View]):
    board: Board
    last_decks: list[str]  # by chair, the move that chose its latest deck
    moves: list[tuple[int, str]] = field(default_factory=list)  # an undone move is removed
    events: list[Event] = field(default_factory=list)
    checkpoint: Checkpoint | None = None  # only while there is something to undo
    # Undo does not take these back, so they are kept off the board.
    armings: dict[int, int] = field(default_factory=dict)  # by chair, in this round
    undos: int = 0  # in this turn
    lapsed: list[tuple[int, str]] = field(default_factory=list)  # until its chair's turn ends

    def __post_init__(self) -> None:
        self.board.validate()
        chairs = len(self.board.gardeners)
        lists = (self.rivals, self.wins, self.last_decks)
        require(all(len(each) == chairs for each in lists), "the chairs are wrong")
        require(all(0 <= chair < chairs for chair, _ in self.moves), "a move has no chair")
        named = {event.card for event in self.events} - CARDS.keys()
        require(named <= {"", OWN_DECK, *DECKS}, "a card in the log is unknown")
        if self.checkpoint:
            self.checkpoint.board.validate()
            require(0 <= self.checkpoint.moves < len(self.moves), "there is nothing to undo")

    @classmethod
    def start(cls, secret: str, rivals: Sequence[bool], options: Mapping[str, int]) -> Self:
        timed, gardens, chairs = options.get("timed", 0), options.get("gardens", 1), len(rivals)
        if chairs not in SEATS:
            raise MalformedError(f"Bonsai! takes {SEATS[0]} to {SEATS[-1]} players")
        if not 0 <= timed <= LIMITS.rounds:
            raise MalformedError(f"timed is 1 to {LIMITS.rounds} rounds, or 0 for the race")
        if not 1 <= gardens <= MOST_GARDENS:
            raise MalformedError(f"gardens is 1 to {MOST_GARDENS}")
        match = cls(
            secret=secret,
            rivals=list(rivals),
            wins=[0] * chairs,
            board=Board([Gardener() for _ in rivals], 0, timed, gardens),
            last_decks=[""] * chairs,
        )
        match.deal()
        return match

    def deal(self, rules: int = LATEST_RULES) -> None:
        """Start a game. No cards are dealt yet: each player gets a hand on choosing a deck."""
        gardeners = [Gardener() for _ in self.rivals]
        first = first_chair(self.seed, len(gardeners))
        self.board = Board(gardeners, first, self.board.timed, self.board.gardens, rules=rules)
        referee = Referee(self.board)
        referee.begin_turn()
        self.moves, self.events, self.checkpoint = [], referee.events, None
        self.armings, self.undos, self.lapsed = {}, 0, []

    @property
    def to_act(self) -> int | None:
        return self.board.to_act

    @property
    def in_first_round(self) -> bool:
        return self.board.round == 1

    def turn_order(self) -> list[int]:
        return self.board.order_from(self.board.first)

    def view(self, chair: int | None) -> View:
        last = "" if chair is None else self.last_decks[chair]
        return View(
            chair=chair,
            board=self.board.known_to(chair),
            stocks=stocks(self.board),
            events=tuple(self.events),
            setting=self.setting(),
            may_undo=self._may_undo(chair),
            last_deck=last and (parse_move(last).card or OWN_DECK),
            may_arm=chair is None or self._may_arm(chair),
            lapsed=tuple(move for owner, move in self.lapsed if owner == chair),
        )

    def legal_moves(self, chair: int) -> list[str]:
        moves = legality.legal_moves(self.board, chair) + [UNDO] * self._may_undo(chair)
        return [
            str(move) for move in moves if self._may_arm(chair) or move.arming is not Arming.ARM
        ]

    def is_secret(self, chair: int, move: str) -> bool:
        return parse_move(move).arming is not None

    def play(self, chair: int, move: str) -> None:
        parsed = parse_move(move)
        if parsed == UNDO and self.checkpoint and chair == self.to_act:
            if not self._may_undo(chair):
                raise IllegalMoveError(Reason.TOO_MANY_UNDOS)
            self._undo()
            return
        if reason := legality.check(self.board, chair, parsed):
            raise IllegalMoveError(reason)
        if parsed.verb is Verb.DECK:
            if parsed.card == LAST_DECK:
                if not self.last_decks[chair]:
                    raise IllegalMoveError(Reason.NO_LAST_DECK)
                parsed = parse_move(self.last_decks[chair])
            self.last_decks[chair] = str(parsed)
        if parsed.arming:
            self._count_arming(chair, parsed)
        self._advance(chair, parsed)

    def results(self) -> list[Result]:
        scores = self.board.scores
        planted = [event for event in self.events if event.what is What.PLANTED]
        planted = [event for event in planted if event.card in TREES]
        return [
            Result(score, place, 0, tuple(e.card for e in planted if e.chair == chair))
            for chair, (score, place) in enumerate(zip(scores, places(scores), strict=True))
        ]

    def record(self, names: Sequence[str]) -> dict[str, object]:
        return record.write(self.board, self.moves, names, self.seed)

    def count_events(self, view: View) -> int:
        return len(view.events)

    def public_history(self) -> list[View]:
        wins = list(self.setting_in_play().wins)
        again: Match = replace(self, wins=wins, last_decks=list(self.last_decks))
        again.deal(self.board.rules)
        views = [again.view(None)]
        for chair, move in self.moves:
            again._advance(chair, parse_move(move))
            if not again.is_secret(chair, move):
                views.append(again.view(None))
        return views

    def take_over(self, chair: int, *, rival: bool = False) -> None:
        super().take_over(chair, rival=rival)
        self.checkpoint = None  # An undo would take the events back to before the change.
        self.last_decks[chair] = ""

    def buy_in(self, chair: int, *, rival: bool) -> None:
        super().buy_in(chair, rival=rival)
        self.last_decks[chair] = ""

    def _may_undo(self, chair: int | None) -> bool:
        return self.checkpoint is not None and chair == self.to_act and self.undos < MOST_UNDOS

    def _may_arm(self, chair: int) -> bool:
        return self.armings.get(chair, 0) < MOST_ARMINGS

    def _count_arming(self, chair: int, move: Move) -> None:
        """Taking back an armed play is free, so that nobody is left with one against their will."""
        if move.arming is Arming.DISARM and str(move.bare) in self.board.gardeners[chair].armed:
            return
        if not self._may_arm(chair):
            raise IllegalMoveError(Reason.TOO_MANY_ARMINGS)
        self.armings[chair] = self.armings.get(chair, 0) + 1

    def _advance(self, chair: int, move: Move) -> None:
        """Make a legal move, other than undo."""
        round_before = self.board.round
        if move.verb is Verb.END:
            self.undos = 0
        self.lapsed = [
            (owner, text)
            for owner, text in self.lapsed
            if owner != chair
            or not (move.verb is Verb.END or parse_move(text).subject == move.subject)
        ]
        self.lapsed += self._carry_out(chair, move)
        if self.board.round != round_before:
            self.armings = {}
        if self.board.over:
            self.count_wins()

    def _carry_out(self, chair: int, move: Move) -> list[tuple[int, str]]:
        """Returns the armed plays that lapsed."""
        if not move.arming and not self.checkpoint:
            self.checkpoint = Checkpoint(self.board.copy(), len(self.moves), len(self.events))
        armed = self.board.gardeners[chair].armed
        referee = Referee(self.board, seeded(self.seed))
        referee.play(chair, move)
        if not move.arming or self.board.gardeners[chair].armed != armed:
            self.moves.append((chair, str(move)))
        self.events += referee.events
        if referee.revealed or self.board.over:
            self.checkpoint = None
        return referee.lapsed

    def _undo(self) -> None:
        """Return to the checkpoint, and replay all later moves except the last public one.

        Arming and disarming are replayed too, where they are still legal. Other plays lapse.
        """
        assert self.checkpoint
        checkpoint, self.checkpoint, armed_before = self.checkpoint, None, self._armed()
        since = [(chair, parse_move(move)) for chair, move in self.moves[checkpoint.moves :]]
        del since[max(index for index, (_, move) in enumerate(since) if not move.arming)]
        del self.moves[checkpoint.moves :], self.events[checkpoint.events :]
        self.board = checkpoint.board
        for chair, move in since:
            if not legality.check(self.board, chair, move):
                self._carry_out(chair, move)
            elif move.arming:
                # The play that this one replaced must not come back in its place.
                for earlier in map(parse_move, self.board.gardeners[chair].armed):
                    if earlier.subject == move.subject:
                        self._carry_out(chair, earlier.disarmed)
        armed = self._armed()
        self.lapsed = [play for play in (*self.lapsed, *armed_before) if play not in armed]
        self.undos += 1

    def _armed(self) -> list[tuple[int, str]]:
        return [(c, move) for c, each in enumerate(self.board.gardeners) for move in each.armed]
