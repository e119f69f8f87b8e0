"""Rules of thumb: the whole of the normal level, and how the master's playouts are played.

They read no hand but the player's own.
"""

from typing import Final

from engine.garden_glory import cards, moves
from engine.garden_glory.cards import PLANTS, Token
from engine.garden_glory.game import Game, Gardener
from engine.garden_glory.moves import Move
from engine.garden_glory.position import plants_at, ripe_places

_RENT: Final = 1.5  # the points that a place in the box could earn in a turn
_BUNDLE_PULL: Final = 0.6  # how much of a Bundle's points to count on before the sale
_BIG_SALE: Final = 3  # plants that make a Boost worth its price and its action


def habit(game: Game) -> Move:
    """A legal move for the chair to act."""
    me, setup, round_ = game.gardeners[game.chair], game.setup, game.round
    if not game.actions:
        return moves.END
    rounds_left, season = setup.rounds - round_ - 1, setup.season(round_)
    ripe, free = ripe_places(me.box), me.box.count(None)
    if not rounds_left:
        return _sale(game, me, ripe, last=True) if ripe else moves.END

    timely = [card for card in me.hand if PLANTS[card].growth <= rounds_left]
    exotic = [card for card in timely if season not in PLANTS[card].seasons]
    permitted = Token.OUT_OF_SEASON in me.tokens
    seeds = timely if permitted else [card for card in timely if card not in exotic]
    can_draw = bool(game.pile or game.sold)

    if ripe and cards.claims(plants_at(me.box, ripe), game.offers):
        return _sale(game, me, ripe)
    if free and not seeds:
        if can_draw and Token.EXTRA_DRAW in me.tokens:
            return moves.EXTRA_DRAW
        if me.hand and Token.SWAP in me.tokens and (swap := _swap(game, me)):
            return swap
    hand_lasts = (round_ + 1) % setup.season_rounds != 0
    in_time = free and (game.actions > 1 or (hand_lasts and not seeds))
    if exotic and not permitted and in_time and _can_buy(game, me, Token.OUT_OF_SEASON):
        return moves.BUY[Token.OUT_OF_SEASON]
    if free and seeds:
        card = max(seeds, key=lambda card: _promise(game, me, card))
        return moves.plant(card, token=card in exotic)
    if len(ripe) >= _BIG_SALE or (ripe and not free and seeds):
        return _sale(game, me, ripe, hurried=bool(seeds))
    if free and can_draw and game.actions > 1:
        return moves.DRAW
    if free < 2 and Token.BOOST not in me.tokens and _can_buy(game, me, Token.BOOST):
        return moves.BUY[Token.BOOST]
    if ripe and not free:
        return _sale(game, me, ripe)
    return moves.DRAW if can_draw and hand_lasts else moves.END


def _sale(
    game: Game, me: Gardener, ripe: tuple[int, ...], *, last: bool = False, hurried: bool = False
) -> Move:
    """Sell all that is ripe, or first buy the Boost for it."""
    if Token.BOOST in me.tokens:
        return moves.sell(ripe, boost=last or len(ripe) >= _BIG_SALE)
    worth_it = len(ripe) >= (2 if last else _BIG_SALE + hurried)
    if worth_it and game.actions > 1 and _can_buy(game, me, Token.BOOST):
        return moves.BUY[Token.BOOST]
    return moves.sell(ripe)


def _promise(game: Game, me: Gardener, card: str) -> float:
    boxed = [plant.card for plant in me.box if plant]
    bundles = cards.bundle_points(cards.claims([*boxed, card], game.offers))
    return PLANTS[card].points - _RENT * PLANTS[card].growth + _BUNDLE_PULL * bundles


def _swap(game: Game, me: Gardener) -> Move | None:
    chairs = [chair for chair, other in enumerate(game.gardeners) if other.hand and other is not me]
    if not chairs:
        return None
    fullest = max(chairs, key=lambda chair: len(game.gardeners[chair].hand))
    return moves.swap(min(me.hand, key=lambda card: PLANTS[card].points), fullest)


def _can_buy(game: Game, me: Gardener, token: Token) -> bool:
    held = sum([gardener.tokens.count(token) for gardener in game.gardeners])
    return me.score >= cards.TOKEN_PRICE and held < cards.TOKEN_SUPPLY
