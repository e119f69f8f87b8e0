"""What a move would throw away for good, and when a Turn has nothing left to decide."""

from collections.abc import Iterator

from bot.games.garden_glory import story, words
from bot.kit.phrases import Sentences
from engine.garden_glory import cards, legality, moves
from engine.garden_glory.cards import PLANTS, Token
from engine.garden_glory.moves import ACTION_VERBS, Move, Verb
from engine.garden_glory.position import Position, plants_at, ripe_places
from engine.garden_glory.view import View

_LOSSES = Sentences("garden_glory", "losses", ("card", "cards", "price"))


def too_slow(position: Position, card: str) -> bool:
    return PLANTS[card].growth > position.rounds_left


def nothing_to_decide(position: Position) -> bool:
    """Whether ending the Turn is the only move, or no other can add a point any more."""
    legal = legality.legal_moves(position)
    last_chance = not position.rounds_left
    return legal == [moves.END] or (last_chance and all(m.verb is not Verb.SELL for m in legal))


def automatic_move(view: View, slow: bool) -> str | None:
    # At a live table, a Turn never goes by without a press.
    due = (slow or story.begun(view)) and nothing_to_decide(view.position)
    return str(moves.END) if due else None


def losses(position: Position, move: Move) -> list[str]:
    """A sentence for each thing that a legal move gives up for nothing."""
    found = []
    if move.verb is Verb.PLANT and too_slow(position, move.card):
        found.append(_LOSSES.say("never_ripens", card=words.plant_name(move.card)))
    if not position.rounds_left:
        found += _at_the_games_end(position, move)
    elif position.season_ends:
        found += _at_the_seasons_end(position, move)
    return found


def _actions_after(position: Position, move: Move) -> int:
    return 0 if move.verb is Verb.END else position.actions - (move.verb in ACTION_VERBS)


def _at_the_seasons_end(position: Position, move: Move) -> Iterator[str]:
    """Hands are about to be discarded, so an action that is left unused could save a card."""
    if move.verb is Verb.END:
        plantings = (m for m in legality.legal_moves(position) if m.verb is Verb.PLANT)
        if saved := [m.card for m in plantings if not too_slow(position, m.card)]:
            yield _LOSSES.say("discarded_cards", cards=words.plant_names(saved))
    if move.verb in (Verb.DRAW, Verb.EXTRA_DRAW) and not _actions_after(position, move):
        yield _LOSSES.say("discarded_draw")


def _at_the_games_end(position: Position, move: Move) -> Iterator[str]:
    """Only a sale can still score, and of the tokens only a Boost on it."""
    box, boosted = position.mine.box, Token.BOOST in position.mine.tokens
    ripe, last = ripe_places(box), not _actions_after(position, move)
    unsold = plants_at(box, [place for place in ripe if place not in move.places])
    if unsold and position.actions and last:
        points = cards.takings(unsold, cards.claims(unsold, position.offers), boost=False)
        yield _LOSSES.say("unsold", points, cards=words.plant_names(unsold))
    if move.verb is Verb.SELL and boosted and not move.token and (last or not unsold):
        yield _LOSSES.say("unused_boost")
    usable = move.token is Token.BOOST and ripe and not boosted and not last
    if move.verb is Verb.BUY and not usable:
        yield _LOSSES.say("late_token", price=cards.TOKEN_PRICE)
