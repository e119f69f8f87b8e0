"""The grid: where each feature may go, and gravity."""

import pytest

from engine.community import plant, shape
from engine.community.plant import Feature
from engine.community.reasons import Reason
from tests.engine.community.plants import drawn, grown

PLANT = drawn("""
    ..o|...
    B@-|-#.
    .&.|.@.
    ...|...
""").plant


@pytest.mark.parametrize(
    ("feature", "cell", "reason"),
    [
        *((feature, (1, 3), None) for feature in ("leaf", "bud", "branch")),
        ("leaf", (1, 4), None),
        ("leaf", (-2, 3), None),
        ("leaf", (1, 5), Reason.MISPLACED),
        ("leaf", (3, 2), Reason.MISPLACED),  # A Split is not a Branch.
        ("branch", (-3, 1), Reason.MISPLACED),
        ("leaf", (1, 0), Reason.UNDERGROUND),
        ("stem", (0, -1), Reason.UNDERGROUND),
        ("leaf", (0, 4), Reason.STEMS_ONLY),
        ("bud", (-2, 1), Reason.OCCUPIED),
        ("stem", (0, 4), None),
        ("stem", (0, 5), Reason.MISPLACED),
        ("stem", (1, 3), Reason.MISPLACED),
        ("flower", (-1, 3), None),
        ("flower", (1, 3), Reason.MISPLACED),
        ("fruit", (-2, 2), None),
        ("fruit", (2, 1), Reason.MISPLACED),
        ("fruit", (-2, 1), Reason.MISPLACED),
        *(("bug", cell, None) for cell in ((-2, 1), (-2, 2), (-1, 3))),
        *(("bug", cell, Reason.MISPLACED) for cell in ((-1, 2), (-3, 2), (1, 3))),
    ],
)
def test_each_features_rule(feature, cell, reason):
    assert plant.objection(PLANT, Feature(feature), cell) is reason


@pytest.mark.parametrize("feature", plant.PLACEABLE)
def test_the_cells_on_offer_are_all_that_the_rules_allow(feature):
    cells = grown(150)[0].plant
    everywhere = [(x, y) for x in range(-25, 26) for y in range(-2, 35)]
    allowed = [cell for cell in everywhere if not plant.objection(cells, feature, cell)]
    assert plant.legal_cells(cells, feature) == allowed != []


def test_what_loses_its_chain_falls_lowest_first_and_no_lower_than_one():
    cells = drawn("|.o& |.-. |... |... |...").plant
    before = dict(cells)
    assert plant.settle(cells) == {(2, 3): (2, 1), (2, 4): (2, 2), (3, 4): (3, 1)}
    assert cells == drawn("|... |... |.o. |.-& |...").plant
    assert plant.settle(cells) == {}
    plant.apply(before, plant.changes(before, cells))
    assert before == cells


def test_any_feature_is_a_link_in_the_chain():
    assert plant.settle(drawn("...* ..B. |&.. |... |...").plant) == {}


def test_a_limb_keeps_its_line_as_the_plant_grows():
    garden, growth = grown(200)
    young = plant.seedling()
    for _, changes in growth[:80]:
        plant.apply(young, changes)
    then, now = shape.parents(young), shape.parents(garden.plant)
    assert all(then[cell] == now[cell] for cell in plant.cells_of(young, *shape.WOOD))
    assert [cell for cell, parent in now.items() if parent is None] == [plant.ROOT]
