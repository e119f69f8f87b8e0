"""Garden Glory's feats, the easiest first."""

from collections.abc import Callable

from bot.kit.feats import Feat
from engine.garden_glory.cards import PLACES, PLANTS, Kind, Token
from engine.garden_glory.moves import Verb
from engine.garden_glory.view import Deed, View


def _own(view: View, verb: Verb) -> list[Deed]:
    return [
        deed for deed in view.story if deed.chair == view.position.me and deed.move.verb is verb
    ]


def _best_sale(count: Callable[[Deed], int]) -> Callable[[View], int]:
    return lambda view: max(map(count, _own(view, Verb.SELL)), default=0)


def _out_of_season(view: View) -> int:
    return sum(deed.move.token is Token.OUT_OF_SEASON for deed in _own(view, Verb.PLANT))


def _sold_a_swapped_plant(view: View) -> bool:
    return any(
        swap.turn < sale.turn and swap.plants[0] in sale.plants
        for swap in _own(view, Verb.SWAP)
        for sale in _own(view, Verb.SELL)
    )


FEATS: tuple[Feat[View], ...] = (
    Feat("boosted_box", _best_sale(lambda sale: len(sale.plants) * bool(sale.move.token)), PLACES),
    Feat("out_of_season", _out_of_season, 3, to_win=True),
    Feat("every_kind", _best_sale(lambda s: len({PLANTS[p].kind for p in s.plants})), len(Kind)),
    Feat("swapped", _sold_a_swapped_plant, to_win=True),
    Feat("two_bundles", _best_sale(lambda sale: len(sale.bundles)), 2),
)
