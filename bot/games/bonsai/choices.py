"""One chair's moves in words: what each is, what it would do, and why it can't be made."""

from collections.abc import Iterable

from bot.games.bonsai import card_text, words
from bot.games.bonsai.forecast import Forecast, drawing, forecast
from bot.games.bonsai.names import PLANS, card_name, deck_name, element_name
from bot.kit.game import Names
from bot.kit.phrases import Sentences
from bot.kit.text import dotted, joined, sentences, times
from bot.runtime.language import tr, tr_n
from data.bonsai.cards import CARDS, DECKS
from data.bonsai.vocabulary import Element
from engine.bonsai import legality, piles
from engine.bonsai.board import Piece
from engine.bonsai.legality import Reason
from engine.bonsai.moves import Arming, Move, Verb, parse_move
from engine.bonsai.view import View

_BLANKS = ("move", "deck", "card", "cards", "counters", "size", "garden", "element")
_MOVES = Sentences("bonsai", "moves", _BLANKS)


class BonsaiChoices:
    """All of its text is plain, without markdown."""

    def __init__(self, view: View, names: Names) -> None:
        assert view.chair is not None
        self.view, self.names, self.board, self.chair = view, names, view.board, view.chair
        self.me = view.board.gardeners[view.chair]
        self.my_turn = view.board.to_act == view.chair
        self.pieces = sorted(self.board.pieces_of(self.chair), key=lambda p: not p.is_tree)
        self.armed = [parse_move(move) for move in self.me.armed]

    def legal(self, moves: Iterable[Move], *, arming: bool = False) -> list[Move]:
        """Those that can be made now, or with `arming` those that can be armed."""
        if arming:
            moves = [move.armed for move in moves]
        allowed = (move for move in moves if self.view.may_arm or move.arming is not Arming.ARM)
        return [move for move in allowed if not legality.check(self.board, self.chair, move)]

    def uses(self, key: str, *, arming: bool = False) -> list[Move]:
        """The ways to play a card. Empty gardens are all alike, so only the first is offered."""
        empty = sorted(set(range(self.board.gardens)) - {piece.garden for piece in self.pieces})
        uses = [m for m in legality.uses(self.board, self.chair, key) if m.garden not in empty[1:]]
        return [] if arming and CARDS[key].stays else self.legal(uses, arming=arming)

    def balances(self, piece: Piece, *, arming: bool = False) -> list[Move]:
        """The ways to balance a piece that the pool pays for, from the smallest up."""
        moves = (move for move in legality.counter_moves(piece) if move.verb is Verb.BALANCE)
        paid = (m for m in moves if piles.covers(self.me.pool, legality.price(self.board, m)))
        return self.legal(paid, arming=arming)

    def why_not(self, key: str, *, arming: bool = False) -> str:
        """Why a card that has no uses cannot be played, or armed."""
        if arming and CARDS[key].stays:
            return tr("It is planted on your own Turn.")
        if arming and not self.view.may_arm:
            return str(words.REFUSALS[Reason.TOO_MANY_ARMINGS])
        uses = legality.uses(self.board, self.chair, key)
        reasons = [
            reason for move in uses if (reason := legality.check(self.board, self.chair, move))
        ]
        if Reason.CANNOT_PAY in reasons:
            short = piles.shortfall(self.me.pool, CARDS[key].cost)
            return tr("Your pool lacks {counters}.", counters=words.plainly(short))
        return str(words.REFUSALS[reasons[0]]) if reasons else tr("It has no target just now.")

    def forecast(self, move: Move) -> Forecast:
        if move.arming is Arming.DISARM:
            return Forecast(0, [], [card_text.firing(CARDS.get(move.card))])
        ahead = forecast(self.board, self.chair, move, self.names)
        if move.arming:
            return ahead._replace(effects=[card_text.firing(CARDS.get(move.card))])
        if self.board.gardens > 1 and _chooses_garden(move):
            return ahead._replace(effects=[self._garden(move.garden), *ahead.effects])
        return ahead

    def called(self, piece: Piece) -> str:
        """A piece's name, with its owner's if that is another player."""
        name = words.piece_name(self.board, piece)
        if piece.chair == self.chair:
            return name
        # Translators: A label for a rival's Tree or Ornament.
        return tr("{who}'s {card}", who=self.names[piece.chair].short, card=name)

    def particulars(self, move: Move) -> str:
        """The target, amount and garden that were chosen for a card, as a list."""
        target = self.called(self.board.pieces[move.piece]) if move.piece else ""
        amount = tr_n("{count} counter", "{count} counters", move.amount) if move.amount else ""
        several = self.board.gardens > 1 and _chooses_garden(move)
        return dotted(target, amount, words.garden(move.garden) * several)

    def summary(self, move: Move) -> str:
        """A short name for the move."""
        if move.arming:
            return _MOVES.say(move.arming, move=self.summary(move.bare))
        piece = self.board.pieces.get(move.to or move.piece)
        name = self.called(piece) if piece else ""
        match move.verb, move.element:
            case Verb.DECK, _ if move.card in DECKS:
                return _MOVES.say("deck", deck=deck_name(move.card))
            case Verb.DECK, _:
                return _MOVES.say("own_deck")
            case Verb.SACRIFICE, _:
                given = (f"{card_name(key)} ({element_name(e)})" for key, e in move.sacrifices)
                return _MOVES.say("sacrifice", cards=words.fitted(given, 400, ", "))
            case Verb.PLANT | Verb.PLAY, _:
                deed = _MOVES.say(move.verb, card=card_name(move.card))
                return dotted(deed, self.particulars(move))
            case Verb.UPROOT, None:
                return _MOVES.say("uproot_for_nothing", card=name)
            case Verb.UPROOT, Element() as kept:
                return _MOVES.say("uproot", card=name, counters=words.quantity(1, kept))
            case Verb.MOVE, Element() as cut:
                return _MOVES.say("move", garden=move.garden + 1, element=element_name(cut))
        counters = words.plainly(move.counters)
        return _MOVES.say(move.verb, card=name, counters=counters, size=move.amount)

    def purpose(self, move: Move) -> str:
        """What the move achieves, for the coach."""
        if move.verb is Verb.DECK:
            return str(PLANS[move.card]) if move.card in DECKS else tr("It is your own.")
        if move.verb is Verb.END:
            return drawing(self.board.due_to_draw(self.chair))
        if move.arming is Arming.DISARM or move.verb is Verb.UNDO:
            return tr("It takes a choice back.")
        planted = card_text.gist(CARDS[move.card]) if move.verb is Verb.PLANT else None
        return sentences(planted, self.forecast(move).text)

    def _garden(self, garden: int) -> str:
        held = [card_name(piece.card) for piece in self.pieces if piece.garden == garden]
        if not held:
            return tr("Garden {garden} is empty.", garden=garden + 1)
        names = (name + times(held.count(name)) for name in dict.fromkeys(held))
        return tr("Garden {garden} holds {cards}.", garden=garden + 1, cards=joined(names))


def _chooses_garden(move: Move) -> bool:
    return move.verb is Verb.MOVE or bool(move.card and CARDS[move.card].needs_garden)
