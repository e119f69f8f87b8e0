"""The cards, and every number that the rulebook prints for a Season."""

from typing import Final, TypeAlias

# A card is represented by its name in a record: "rose", "mulch", or for a Scion "rose+4".
Card: TypeAlias = str

BAMBOO: Final = "bamboo"
ROSE: Final = "rose"
OAK: Final = "oak"
COMPOST: Final = "compost"
GRAFT: Final = "graft"
MULCH: Final = "mulch"
FERTILIZER: Final = "fertilizer"
GREENHOUSE: Final = "greenhouse"
FENCE: Final = "fence"
SPADE: Final = "spade"

PLANTS: Final = (BAMBOO, ROSE, OAK)
ITEMS: Final = (COMPOST, GRAFT, MULCH)
CRAFTED: Final = (FERTILIZER, GREENHOUSE, FENCE, SPADE)

GARDENERS: Final = 4
WEEKS: Final = 8
TURNS: Final = GARDENERS * WEEKS
LAST_CRAFT_WEEK: Final = WEEKS - 1
PLOTS: Final = 3
OPENING_PLANTS: Final = 2
OPENING_ITEMS: Final = 3
HAND_SIZE: Final = OPENING_PLANTS + OPENING_ITEMS
COPIES: Final[dict[Card, int]] = {BAMBOO: 6, ROSE: 5, OAK: 5, COMPOST: 6, GRAFT: 5, MULCH: 5}

BASE: Final[dict[Card, int]] = {BAMBOO: 1, ROSE: 7, OAK: 10}
WEEKLY: Final[dict[Card, int]] = {BAMBOO: 2, ROSE: 1, OAK: 0}
ENRICHED_SOIL: Final = 9
MULCH_GROWTH: Final = 4
TEND_GROWTH: Final = 1
FERTILIZER_WEEKLY: Final = 2
GREENHOUSE_GROWTH: Final = 2
GREENHOUSE_WEEKLY: Final = 1
FENCE_GROWTH: Final = 2
SPADE_LIMIT: Final = 8
BIODIVERSITY: Final = 3

# Not the rulebook's: the limits of the Workbench, our variation. They leave Turns and cards for
# Compost and Graft, which it would otherwise crowd out.
WORKBENCH_USES: Final = 2
WORKBENCH_LAST_WEEK: Final = 6
NOT_FOR_WORKBENCH: Final = frozenset([GRAFT])


def scion(plant: Card, growth: int) -> Card:
    return f"{plant}+{growth}"


# Every Scion that a Spade can cut, with its plant and its Growth.
SCIONS: Final = {
    scion(plant, growth): (plant, growth)
    for plant in PLANTS
    for growth in range(1, SPADE_LIMIT + 1)
}
CARDS: Final = (*PLANTS, *ITEMS, *CRAFTED, *SCIONS)
