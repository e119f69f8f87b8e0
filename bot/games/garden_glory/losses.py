"""What a move would throw away for good, and when a Turn has nothing left to decide."""

from bot.games.garden_glory import story, words
from bot.runtime.language import tr, tr_n
from engine.garden_glory import cards, legality, moves
from engine.garden_glory.cards import PLANTS, Token
from engine.garden_glory.moves import ACTION_VERBS, Move, Verb
from engine.garden_glory.position import Position, plants_at, ripe_places
from engine.garden_glory.view import View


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
    found = [_never_ripens(position, move)]
    if position.rounds_left:
        found += [_discarded_cards(position, move), _discarded_draw(position, move)]
    else:
        found += [_unsold_plants(position, move), _unused_token(position, move)]
    return [loss for loss in found if loss]


def _actions_after(position: Position, move: Move) -> int:
    return 0 if move.verb is Verb.END else position.actions - (move.verb in ACTION_VERBS)


def _never_ripens(position: Position, move: Move) -> str | None:
    if move.verb is Verb.PLANT and too_slow(position, move.card):
        return tr("{card} cannot ripen before the game ends.", card=words.plant_name(move.card))
    return None


def _discarded_cards(position: Position, move: Move) -> str | None:
    """In a season's last round, an action that is left unused could have saved a card."""
    if move.verb is not Verb.END or not position.season_ends:
        return None
    plantings = (m for m in legality.legal_moves(position) if m.verb is Verb.PLANT)
    if saved := [m.card for m in plantings if not too_slow(position, m.card)]:
        names = words.plant_names(saved)
        return tr(
            "Your hand is discarded after this round, and you could still plant {cards}.",
            cards=names,
        )
    return None


def _discarded_draw(position: Position, move: Move) -> str | None:
    drawing = move.verb in (Verb.DRAW, Verb.EXTRA_DRAW)
    if drawing and position.season_ends and not _actions_after(position, move):
        return tr("The season is ending, so the card will be discarded before you can plant it.")
    return None


def _unsold_plants(position: Position, move: Move) -> str | None:
    box = position.mine.box
    left = plants_at(box, [place for place in ripe_places(box) if place not in move.places])
    if not left or not position.actions or _actions_after(position, move):
        return None
    points = cards.takings(left, cards.claims(left, position.offers), boost=False)
    return tr_n(
        "This is your last Turn. You would leave {cards} unsold, and lose {count} point.",
        "This is your last Turn. You would leave {cards} unsold, and lose {count} points.",
        points,
        cards=words.plant_names(left),
    )


def _unused_token(position: Position, move: Move) -> str | None:
    """In the last round, the one token that can still score is a Boost on a sale."""
    ripe, boosted = ripe_places(position.mine.box), Token.BOOST in position.mine.tokens
    if move.verb is Verb.SELL and boosted and not move.token:
        final = move.places == ripe or not _actions_after(position, move)
        return tr("This is your last sale, and an unused Boost scores nothing.") if final else None
    usable = move.token is Token.BOOST and ripe and not boosted and _actions_after(position, move)
    if move.verb is Verb.BUY and not usable:
        return tr(
            "The token costs {price} points, and it is too late to win them back.",
            price=cards.TOKEN_PRICE,
        )
    return None
