"""One game, from the deal to the winning Treasure. Players are identified by chair."""

from bisect import insort
from dataclasses import dataclass, field
from typing import NamedTuple, Self

from engine.game import IllegalMoveError
from engine.randomness import Pick, Stream
from engine.treasure.cards import ACTIONS, DEALT, EXTRA_DRAWS, Card, Options
from engine.treasure.events import Event, What
from engine.treasure.legality import Reason, Seat, Situation
from engine.treasure.moves import Move


def move_pick(seed: str, moves_made: int) -> Pick:
    return Stream(seed, f"move {moves_made + 1}").index


class Played(NamedTuple):
    move: str
    draws: list[Card]  # from the deck, or from a rival's hand


@dataclass(slots=True)
class Player:
    hand: list[Card]  # sorted
    treasures: int = 0
    protected: bool = False
    skipping: bool = False

    @property
    def seat(self) -> Seat:
        return Seat(self.treasures, len(self.hand), self.protected, self.skipping)


@dataclass(slots=True)
class Game:
    options: Options
    first: int
    players: list[Player]
    deck: list[Card]  # sorted: a card is picked as it is drawn, so there is no order to leak
    discards: list[Card] = field(default_factory=list)
    turn: int = 0  # skipped Turns count too
    drawn: bool = False
    dealt: list[list[Card]] = field(default_factory=list)
    played: list[Played] = field(default_factory=list)
    events: list[Event] = field(default_factory=list)
    forced: list[int] = field(default_factory=list)  # the Turns whose draw left just one play

    @classmethod
    def deal(cls, options: Options, size: int, first: int, pick: Pick) -> Self:
        game = cls(options, first, [], options.deck(size))
        for _ in range(size):
            cards = [game.deck.pop(pick(game.deck)) for _ in range(DEALT)]
            hand = sorted(card for card in cards if card in ACTIONS)
            game.dealt.append(cards)
            game.players.append(Player(hand, cards.count(Card.TREASURE)))
            game.discards += [Card.TRAP] * cards.count(Card.TRAP)
        return game

    @property
    def round(self) -> int:
        return self.turn // len(self.players) + 1

    @property
    def scores(self) -> list[int]:
        return [player.treasures for player in self.players]

    @property
    def to_act(self) -> int | None:
        return None if self.options.target in self.scores else self._chair

    def chair_at(self, turn: int) -> int:
        return (self.first + turn) % len(self.players)

    def all_cards(self) -> list[Card]:
        cards = self.deck + self.discards
        for player in self.players:
            cards += player.hand + [Card.TREASURE] * player.treasures
            cards += [Card.PROTECT] * player.protected + [Card.LOSE_A_TURN] * player.skipping
        return sorted(cards)

    def situation(self) -> Situation:
        seats = tuple(player.seat for player in self.players)
        return Situation(self._chair, tuple(self._player.hand), self.drawn, seats)

    def legal_moves(self) -> list[Move]:
        return [] if self.to_act is None else self.situation().legal_moves()

    def play(self, move: Move, pick: Pick) -> None:
        """Make a move for the player to act."""
        if reason := Reason.GAME_OVER if self.to_act is None else self.situation().objection(move):
            raise IllegalMoveError(reason)
        self.played.append(Played(str(move), []))
        if move.card is None:
            self.drawn = True
            self._draw(pick)
        else:
            self._player.hand.remove(move.card)
            self._resolve(move, pick)
            # These two stay face up, and are discarded only once they have taken effect.
            if move.card not in (Card.PROTECT, Card.LOSE_A_TURN):
                self.discards.append(move.card)
        plays = [] if move.card else self.legal_moves()
        if len(plays) == 1:
            self.forced.append(self.turn)
        if self.to_act is not None and not plays:
            self._pass_turn()

    @property
    def _chair(self) -> int:
        return self.chair_at(self.turn)

    @property
    def _player(self) -> Player:
        return self.players[self._chair]

    def _draw(self, pick: Pick) -> None:
        if not self.deck:
            # Nobody keeps a Trap, so the two piles are never both empty.
            self.deck, self.discards = sorted(self.discards), []
            self._add_event(What.RESHUFFLED)
        card = self._take(self.deck, pick)
        if card is Card.TREASURE:
            self._player.treasures += 1
            self._add_event(What.FOUND)
        elif card is Card.TRAP:
            self._spring_trap()
        else:
            insort(self._player.hand, card)
            self._add_event(What.DREW, None, card)

    def _spring_trap(self) -> None:
        self.discards.append(Card.TRAP)
        if not self._player.treasures:
            self._add_event(What.TRAP_HARMLESS)
        elif self._blocks(self._player):
            self._add_event(What.TRAP_BLOCKED)
        else:
            self._player.treasures -= 1
            self.discards.append(Card.TREASURE)
            self._add_event(What.TRAPPED)

    def _resolve(self, move: Move, pick: Pick) -> None:
        if move.rival is not None:
            self._resolve_on(self.players[move.rival], move, pick)
        elif move.card is Card.PROTECT:
            self._player.protected = True
            self._add_event(What.PROTECTED)
        else:
            self._add_event(What.DOUBLED)
            for _ in range(EXTRA_DRAWS):
                if self.to_act is not None:
                    self._draw(pick)

    def _resolve_on(self, rival: Player, move: Move, pick: Pick) -> None:
        me = self._player
        match move.card:
            case Card.STEAL if self._blocks(rival):
                self._add_event(What.STEAL_BLOCKED, move.rival)
            case Card.STEAL:
                rival.treasures -= 1
                me.treasures += 1
                self._add_event(What.STOLE, move.rival)
            case Card.LOSE_A_TURN:
                rival.skipping = True
                self._add_event(What.STALLED, move.rival)
            case Card.TRADE if move.gift:
                taken = self._take(rival.hand, pick)
                me.hand.remove(move.gift)
                insort(me.hand, taken)
                insort(rival.hand, move.gift)
                self._add_event(What.TRADED, move.rival, taken, move.gift)
            case Card.SWAP_HANDS:
                me.hand, rival.hand = rival.hand, me.hand
                self._add_event(What.SWAPPED, move.rival)
                for what, hand in ((What.TOOK, me.hand), (What.GAVE, rival.hand)):
                    for card in hand:
                        self._add_event(what, move.rival, card)
            case Card.DISCARD_A_CARD:
                self.discards.append(self._take(rival.hand, pick))
                self._add_event(What.DISCARDED, move.rival, self.discards[-1])

    def _blocks(self, player: Player) -> bool:
        """Spend the player's Protect if one is up, and return whether it was."""
        if not player.protected:
            return False
        player.protected = False
        self.discards.append(Card.PROTECT)
        return True

    def _pass_turn(self) -> None:
        self.turn, self.drawn = self.turn + 1, False
        while self._player.skipping:
            self._player.skipping = False
            self.discards.append(Card.LOSE_A_TURN)
            self._add_event(What.SKIPPED)
            self.turn += 1

    def _take(self, pile: list[Card], pick: Pick) -> Card:
        card = pile.pop(pick(pile))
        self.played[-1].draws.append(card)
        return card

    def _add_event(self, what: What, rival: int | None = None, *cards: Card) -> None:
        self.events.append(Event(self.turn, self._chair, what, rival, *cards))
