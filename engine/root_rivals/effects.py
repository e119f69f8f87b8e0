"""What a legal move does to the gardens. Moves are public, so anyone can work this out."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from engine.root_rivals import cards
from engine.root_rivals.cards import Card
from engine.root_rivals.garden import BARE_GARDENS, Garden, Gardens, Plot
from engine.root_rivals.legality import poachable
from engine.root_rivals.moves import AT_WORKBENCH, CRAFTING, TENDING, Move


class Start(NamedTuple):
    """Where a Season's play began. Only a set Season has other than these defaults."""

    turn: int = 0  # always the first of a Week
    gardens: Gardens = BARE_GARDENS


class Event(NamedTuple):
    """One Turn, as everybody saw it."""

    turn: int  # from 0
    move: Move
    before: Gardens
    after: Gardens  # after the move, but before any growth at the Week's end

    @property
    def gardener(self) -> int:
        return self.turn % cards.GARDENERS

    @property
    def week(self) -> int:
        return week_of(self.turn)

    @property
    def gain(self) -> int:
        """What the move added to its gardener's own Growth."""
        return self.after[self.gardener].growth - self.before[self.gardener].growth


def week_of(turn: int) -> int:
    return min(turn // cards.GARDENERS + 1, cards.WEEKS)


def weeks_to_grow(turn: int) -> int:
    """How many more times the plants grow, when `turn` Turns have been played."""
    return cards.WEEKS - turn // cards.GARDENERS


def after_move(gardens: Gardens, gardener: int, move: Move) -> Gardens:
    if move.action is CRAFTING:
        return gardens
    if move.action is TENDING:
        changed, garden = gardener, gardens[gardener].fed(cards.TEND_GROWTH)
    elif move.card == cards.SPADE:
        changed, index = move.target
        plot = gardens[changed].plots[index]
        garden = gardens[changed].with_plot(index, plot.fed(-poachable(plot)))
    else:
        changed, garden = gardener, _with_card(gardens[gardener], move)
    after = list(gardens)
    after[changed] = garden
    if changed != gardener and (home := scion_plot(gardens, gardener, move)) is not None:
        own = gardens[gardener]
        after[gardener] = own.with_plot(home, _plot_with_card(own.plots[home], cut(gardens, move)))
    return tuple(after)


def after_turn(gardens: Gardens, turn: int) -> Gardens:
    """The gardens once a Turn is over. They grow only after a Week's last Turn."""
    if (turn + 1) % cards.GARDENERS:
        return gardens
    return tuple([garden.grown() for garden in gardens])


def cut(gardens: Gardens, move: Move) -> Card:
    """The Scion that a legal Spade cuts."""
    victim, index = move.target
    plot = gardens[victim].plots[index]
    assert plot.plant is not None
    return cards.scion(plot.plant, poachable(plot))


def scion_plot(gardens: Gardens, gardener: int, move: Move) -> int | None:
    """The gardener's plot on which a Scion takes at once, if this is a Workbench Spade.

    It is the biggest plant of the Scion's kind, and the first of equals.
    """
    if move.action is not AT_WORKBENCH or move.card != cards.SPADE:
        return None
    kind, plots = cards.SCIONS[cut(gardens, move)][0], gardens[gardener].plots
    matching = (index for index, plot in enumerate(plots) if plot.plant == kind)
    return max(matching, key=lambda index: plots[index].growth, default=None)


def exchange(
    gardens: Gardens, gardener: int, hand: Iterable[Card], move: Move
) -> tuple[tuple[Card, ...], tuple[Card, ...]]:
    """The cards that a move discards, and the new cards that it makes.

    At the Workbench a card is made and played in one move, so it is in both.
    """
    if move.action is CRAFTING:
        return move.ingredients, (move.card,)
    if move.action is TENDING:
        return tuple(hand), ()
    scion = (cut(gardens, move),) if move.card == cards.SPADE else ()
    if move.action is not AT_WORKBENCH:
        return (move.card,), scion
    taken = () if scion_plot(gardens, gardener, move) is None else scion
    return (*move.ingredients, move.card, *taken), (move.card, *scion)


def events(moves: Iterable[Move], start: Start) -> list[Event]:
    """Replay a Season's moves from the start, giving an Event for each."""
    story, gardens = [], start.gardens
    for turn, move in enumerate(moves, start.turn):
        after = after_move(gardens, turn % cards.GARDENERS, move)
        story.append(Event(turn, move, gardens, after))
        gardens = after_turn(after, turn)
    return story


def _with_card(garden: Garden, move: Move) -> Garden:
    if move.card == cards.FENCE:
        return Garden(garden.fed(cards.FENCE_GROWTH).plots, fenced=True)
    index = move.target[0]
    plot = garden.plots[index]
    if move.card != cards.GRAFT:
        return garden.with_plot(index, _plot_with_card(plot, move.card))
    into = garden.plots[move.target[1]]
    merged = into.fed(plot.growth)._replace(fertilizer=into.fertilizer + plot.fertilizer)
    return garden.with_plot(move.target[1], merged).with_plot(index, plot.cleared())


@cache
def _plot_with_card(plot: Plot, card: Card) -> Plot:
    if card in cards.PLANTS:
        growth = cards.BASE[card] + plot.enriched * cards.ENRICHED_SOIL
        return plot._replace(plant=card, growth=growth, enriched=False)
    if card == cards.COMPOST:
        return plot.cleared()._replace(enriched=True)
    if card == cards.MULCH:
        return plot.fed(cards.MULCH_GROWTH)._replace(mulched=True)
    if card == cards.FERTILIZER:
        return plot._replace(fertilizer=1, fresh=True)
    if card == cards.GREENHOUSE:
        return plot.fed(cards.GREENHOUSE_GROWTH)._replace(greenhouse=True)
    return plot.fed(cards.SCIONS[card][1])
