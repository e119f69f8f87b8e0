"""What each move open to a player would do, in words."""

from bot.games.treasure import words
from bot.kit.game import Names
from bot.kit.phrases import Sentences, read_phrases
from bot.kit.text import labelled
from bot.runtime.language import Text, tr, tr_n
from engine.treasure.cards import Card
from engine.treasure.moves import PLAYS, Move, parse_move
from engine.treasure.view import View

_AIMED = Sentences("treasure", "aimed", ("rival",))
_PURPOSES = Sentences("treasure", "purposes", ())
_LACKS = read_phrases("treasure", "lacks")


def advice(view: View, names: Names, move: str) -> tuple[str, str]:
    return summary(parse_move(move), names), _purpose(view, parse_move(move))


def automatic_move(view: View, slow: bool) -> str | None:
    # The draw is no decision either, but at a live table it is the fun of the Turn.
    only, *others = view.situation.legal_moves()
    return str(only) if not others and (view.drawn or slow) else None


def summary(move: Move, names: Names) -> str:
    """The move in plain text, short enough for a button."""
    if move.card is None:
        return str(words.DRAW_LABEL)
    if move.rival is None:
        return str(words.NAMES[move.card])
    rival = names[move.rival].short
    if move.gift:
        return tr("Trade {card} to {rival}", card=words.NAMES[move.gift], rival=rival)
    return _AIMED.say(move.card, rival=rival)


def effect(view: View, move: Move) -> str:
    """What matters about playing a card on this rival, in plain text to follow their name."""
    assert move.rival is not None
    rival = view.seats[move.rival]
    if move.card is Card.STEAL:
        if rival.protected:
            # Translators: This and the next few follow a rival's name, on a button: keep them
            # short.
            return tr("only breaks their Protect")
        if view.scores[view.situation.me] == view.options.target - 1:
            return tr("wins the game!")
        return tr("Treasures {before} → {after}", before=rival.treasures, after=rival.treasures - 1)
    if move.card is Card.SWAP_HANDS:
        # Translators: The numbers of cards in two hands that would be swapped.
        return tr("your {yours} for their {theirs}", yours=len(view.hand) - 1, theirs=rival.cards)
    if move.card is Card.LOSE_A_TURN:
        return tr_n("has {count} Treasure", "has {count} Treasures", rival.treasures)
    held = tr_n("has {count} card", "has {count} cards", rival.cards)
    return f"{held}, {words.treasures(rival.treasures)}"


def shortcut(view: View, move: Move, names: Names) -> str:
    """A button's label that needs no further step to explain it."""
    if move.card is Card.SWAP_HANDS and move.rival is not None:
        return labelled(names[move.rival].short, effect(view, move))
    return summary(move, names)


def odds(view: View) -> str:
    """The Treasures and Traps left to draw. It reveals nothing: anybody could count them."""
    pile = list(view.unseen().elements()) if view.deck_count else view.discards
    treasures, traps = pile.count(Card.TREASURE), pile.count(Card.TRAP)
    size = view.deck_count or len(view.discards)
    # Translators: As in "Deck of 30: 8 Treasures, 1 Trap".
    return tr(
        "Deck of {size}: {treasures}, {traps}",
        size=size,
        treasures=words.treasures(treasures),
        traps=tr_n("{count} Trap", "{count} Traps", traps),
    )


def why_not(view: View, card: Card) -> Text:
    """Why a card cannot be played. Call it only after the draw, for an unplayable card."""
    reasons = {view.situation.objection(move) for move in PLAYS[card]}
    return next(lack for reason, lack in _LACKS.items() if reason in reasons)


def _purpose(view: View, move: Move) -> str:
    """Why a move is worth making, in a sentence."""
    if move.card is None:
        return f"{tr('Every Turn begins so.')} {odds(view)}."
    if move.card is Card.STEAL and move.rival is not None:
        if view.seats[move.rival].protected:
            return tr("It breaks their Protect, and leaves them open to a Steal or a Trap.")
        if view.scores[view.situation.me] == view.options.target - 1:
            return tr("It wins the game.")
    return f"{odds(view)}." if move.card is Card.DOUBLE_DRAW else _PURPOSES.say(move.card)
