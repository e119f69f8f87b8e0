"""A gardener's plots, how they grow and what they score. All of it is public and immutable."""

from typing import NamedTuple, TypeAlias

from engine.root_rivals import cards
from engine.root_rivals.cards import Card


class Plot(NamedTuple):
    plant: Card | None = None
    growth: int = 0
    fertilizer: int = 0  # stacks
    fresh: bool = False  # its Fertilizer went in this Week, and pays nothing yet
    greenhouse: bool = False
    mulched: bool = False
    enriched: bool = False

    @property
    def weekly(self) -> int:
        """The Growth that a Week brings, once any fresh Fertilizer has begun to pay."""
        if self.plant is None:
            return 0
        return (
            cards.WEEKLY[self.plant]
            + self.fertilizer * cards.FERTILIZER_WEEKLY
            + self.greenhouse * cards.GREENHOUSE_WEEKLY
        )

    def fed(self, growth: int) -> "Plot":
        """With more Growth. Bare soil banks nothing."""
        return self if self.plant is None else self._replace(growth=self.growth + growth)

    def grown(self, weeks: int = 1) -> "Plot":
        """After the end of this Week, and of `weeks` - 1 more."""
        gain = self.weekly * weeks - self.fresh * cards.FERTILIZER_WEEKLY
        return self.fed(gain)._replace(fresh=False) if weeks else self

    def cleared(self) -> "Plot":
        """Without its plant and that plant's Fertilizer."""
        return Plot(greenhouse=self.greenhouse, mulched=self.mulched)


class Garden(NamedTuple):
    plots: tuple[Plot, ...] = (Plot(),) * cards.PLOTS
    fenced: bool = False

    @property
    def growth(self) -> int:
        return sum(plot.growth for plot in self.plots)

    @property
    def biodiverse(self) -> bool:
        return {plot.plant for plot in self.plots} == set(cards.PLANTS)

    @property
    def monoculture(self) -> bool:
        first, second, third = self.plots
        return first.plant is not None and first.plant == second.plant == third.plant

    @property
    def score(self) -> int:
        return self.growth + self.biodiverse * cards.BIODIVERSITY

    def with_plot(self, index: int, plot: Plot) -> "Garden":
        return Garden((*self.plots[:index], plot, *self.plots[index + 1 :]), self.fenced)

    def fed(self, growth: int) -> "Garden":
        return Garden(tuple(plot.fed(growth) for plot in self.plots), self.fenced)

    def grown(self, weeks: int = 1) -> "Garden":
        return Garden(tuple(plot.grown(weeks) for plot in self.plots), self.fenced)


# In the Season's turn order.
Gardens: TypeAlias = tuple[Garden, ...]
BARE_GARDENS: Gardens = (Garden(),) * cards.GARDENERS
