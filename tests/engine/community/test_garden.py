"""The actions, against the rulebook's figures."""

import math
import random
from collections import Counter
from copy import deepcopy

import pytest

from engine.community import events, plant, rolls
from engine.community.garden import Carer, Garden
from engine.community.plant import Feature
from engine.community.reasons import Reason, RuleError
from engine.randomness import Stream
from tests.engine.community.plants import Loaded, drawn

ANN, BO = 1, 2


def refused(garden, action, *arguments):
    before = deepcopy(garden)
    with pytest.raises(RuleError) as caught:
        action(*arguments)
    assert garden == before
    return caught.value.reason


def test_the_rolls_follow_the_weights():
    dice, count = Stream("weights", "rolls"), 48_000
    chains = [rolls.roll(dice) for _ in range(count)]
    seen = Counter(chain[0].outcome for chain in chains)
    weights = {("leaf", 0): 6, ("branch", 0): 5, ("bud", 0): 4, ("flower", 0): 3, ("stem", 0): 1}
    weights |= {(None, 2): 1, ("bug", 1): 1, ("bug", 0): 1, ("fruit", 0): 2}
    assert seen.keys() == weights.keys()
    expected = {outcome: count * weight / 24 for outcome, weight in weights.items()}
    chi_squared = sum((seen[outcome] - mean) ** 2 / mean for outcome, mean in expected.items())
    assert chi_squared < 26.1  # 8 degrees of freedom, p = 0.001
    # Each roll brings 3/24 of another, so a chain has 24/21 of them.
    assert sum(map(len, chains)) / count == pytest.approx(24 / 21, abs=0.01)


def test_chained_rolls_repeat_as_necessary():
    garden = Garden(points=10)
    [chain] = garden.grow(0, Loaded(20, 21, 20, 1, 24, 7, 12)).rolled.chains
    assert [roll.number for roll in chain] == [20, 21, 20, 1, 24, 7]
    assert garden.pile == {"bug": 1, "leaf": 1, "fruit": 1, "branch": 1}


@pytest.mark.parametrize("era", range(1, 12))
def test_the_prices(era):
    garden = Garden(era=era, points=5000, bags=50, agreed=[*range(6)])
    garden.grow(0, Loaded())
    assert 5000 - garden.points == math.floor(7 * era + 3.5 * era**2)
    assert len(garden.fertilize(0, Loaded()).rolled.chains) == 10
    assert 50 - garden.bags == 10 + era
    garden.points = 5000
    garden.begin_era(Loaded())
    assert (5000 - garden.points, garden.era) == (100 * era, era + 1)


@pytest.mark.parametrize(
    ("choices", "count", "sides"),
    [({}, 3, 8), ({"one_die": True}, 1, 8), ({"no_fruit": True}, 3, 6)],
)
def test_care_rolls_a_die_an_era_with_a_side_more_for_each_fruit(choices, count, sides):
    garden, carer, dice = drawn("*|* .|.", era=3, pile={"fruit": 4}), Carer(), Stream("s", "care")
    cares = [garden.care(carer, day, dice, **choices) for day in range(100)]
    assert {len(care.dice) for care in cares} == {count}
    assert {die for care in cares for die in care.dice} == set(range(1, sides + 1))
    assert garden.points == carer.points == sum(sum(care.dice) for care in cares)


def test_care_is_daily_and_a_missed_day_ends_a_streak():
    garden, carer = Garden(), Carer()
    assert [garden.care(carer, day, Loaded()).streak for day in (5, 6, 7, 9)] == [1, 2, 3, 1]
    for day in (9, 8):  # The clock may be set back.
        assert refused(garden, garden.care, carer, day, Loaded()) is Reason.CARED_TODAY
    assert (carer.best, carer.streak_on(10), carer.streak_on(11)) == (3, 1, 0)


def test_only_the_days_first_growth_and_spurt_yield():
    garden = Garden(points=39, bags=43)
    for action, again, short in (
        (garden.grow, Reason.GROWN_TODAY, Reason.FEW_POINTS),
        (garden.fertilize, Reason.FERTILIZED_TODAY, Reason.FEW_BAGS),
    ):
        assert action(3, Loaded()).rolled.chains
        assert refused(garden, action, 3, Loaded()) is again
        assert not action(3, Loaded(), anyway=True).rolled.chains
        assert action(4, Loaded()).rolled.chains
        assert refused(garden, action, 5, Loaded()) is short
    assert (garden.points, garden.bags, garden.pile) == (9, 10, {"leaf": 22})


def test_bugs_come_first_number_ten_at_most_and_never_lock_the_pile():
    garden = drawn("|& |.", bags=11, pile={"bug": 3, "leaf": 1})
    assert garden.fertilize(0, Loaded(*[22] * 10)).rolled.dropped == 3
    assert refused(garden, garden.place, ANN, Feature.LEAF, (-1, 1)) is Reason.BUGS_FIRST
    assert refused(garden, garden.place, ANN, Feature.BUG, (-1, 1)) is Reason.MISPLACED
    assert garden.place(ANN, Feature.BUG, (1, 1)).replaced is Feature.LEAF
    assert [garden.place(ANN, Feature.BUG, (5, 5)) for _ in range(9)] == [events.BugLeft()] * 9
    garden.place(ANN, Feature.LEAF, (-1, 1))
    assert refused(garden, garden.place, ANN, Feature.LEAF, (-1, 2)) is Reason.NOT_IN_PILE


def test_removing_a_bug_makes_a_bag_and_drops_what_it_held():
    garden = drawn("|BB |.. |.. |..", points=39)
    assert refused(garden, garden.remove_bug, (0, 1)) is Reason.NO_BUG
    assert garden.remove_bug((1, 3)).falls == {(2, 3): (2, 1)}
    assert (garden.points, garden.bags, garden.plant.get((1, 3))) == (19, 1, None)
    assert refused(garden, garden.remove_bug, (2, 1)) is Reason.FEW_POINTS


def test_what_is_placed_on_a_fallen_branch_falls_too():
    garden = drawn("|..- |...", pile={"leaf": 1})
    assert garden.place(ANN, Feature.LEAF, (4, 2)).falls == {(4, 2): (4, 1)}


def test_a_split_gives_one_free_branch_to_whoever_first_builds_beside_it():
    garden = drawn("|- |. |.", points=50, pile={"branch": 2})
    assert refused(garden, garden.prune, (0, 1)) is Reason.NO_BRANCH
    garden.prune((1, 2))
    assert (garden.points, garden.plant[1, 2]) == (0, Feature.SPLIT)
    assert garden.place(ANN, Feature.BRANCH, (1, 1)).earned == 1
    assert garden.place(BO, Feature.BRANCH, (2, 1)).earned == 0
    assert garden.cells_for(Feature.BRANCH, ANN) == [(1, 3), (2, 2), (2, 3)]
    assert (garden.placeable(ANN), garden.placeable(BO)) == ([Feature.BRANCH], [])
    assert refused(garden, garden.place, BO, Feature.BRANCH, (2, 2)) is Reason.NOT_IN_PILE
    assert refused(garden, garden.place, ANN, Feature.BRANCH, (-1, 1)) is Reason.NOT_IN_PILE
    assert garden.place(ANN, Feature.BRANCH, (2, 3)).free
    assert garden.placeable(ANN) == []


def test_a_free_branch_falls_with_its_split_and_lapses_without_room():
    garden = drawn("|B# |.. |.. |..", points=20, splits={(2, 3): ANN})
    garden.remove_bug((1, 3))
    assert garden.owed(ANN) == [(2, 1)]
    garden = drawn("|.& |#& |..", pile={"branch": 1}, splits={(1, 1): None})
    assert garden.place(ANN, Feature.BRANCH, (1, 2)).earned == 0
    assert garden.splits == {}


def test_an_era_takes_six_different_people_and_its_spurt_always_yields():
    garden = Garden(points=99, fertilized_on=0)
    for user in range(1, 6):
        garden.agree(user)
    assert refused(garden, garden.agree, ANN) is Reason.AGREED_ALREADY
    assert refused(garden, garden.begin_era, Loaded()) is Reason.FEW_AGREE
    garden.agree(6)
    assert refused(garden, garden.begin_era, Loaded()) is Reason.FEW_POINTS
    garden.points = 100
    garden.begin_era(Loaded())
    assert (garden.era, garden.agreed, garden.pile) == (2, [], {"leaf": 10})


def test_a_year_with_twenty_people_keeps_its_books():
    chance, dice, garden = random.Random(1), Stream("year", "dice"), Garden()
    carers, log = {user: Carer() for user in range(1, 21)}, []
    for day in range(365):
        for user in chance.sample(sorted(carers), chance.randint(5, 20)):
            log.append(garden.care(carers[user], day, dice))
        if garden.may_grow(day):
            log.append(garden.grow(day, dice))
        if garden.may_fertilize(day):
            log.append(garden.fertilize(day, dice))
        if user not in garden.agreed and day % 5 == 0:
            log.append(garden.agree(user))
        if len(garden.agreed) >= 6 and garden.points >= garden.era_cost:
            log.append(garden.begin_era(dice))
        for action, feature, often in (
            (garden.remove_bug, "bug", 0.15),
            (garden.prune, "branch", 0.04),
        ):
            cells = plant.cells_of(garden.plant, feature)
            if cells and garden.points >= 50 and chance.random() < often:
                log.append(action(chance.choice(cells)))
        while features := garden.placeable(user):
            cells = garden.cells_for(feature := chance.choice(features), user) or [plant.ROOT]
            log.append(garden.place(user, feature, chance.choice(cells)))
        assert min(garden.points, garden.bags) >= 0
        assert plant.settle(dict(garden.plant)) == {}

    def all_of(*kinds):
        found = [event for event in log if isinstance(event, kinds)]
        assert found, kinds
        return found

    removed, placed = len(all_of(events.BugRemoved)), all_of(events.Placed)
    spent = sum(event.cost for event in all_of(events.Grew, events.EraBegan))
    spent += 20 * removed + 50 * len(all_of(events.Pruned))
    assert garden.points == sum(carer.points for carer in carers.values()) - spent
    assert garden.bags == removed - sum(event.bags for event in all_of(events.Fertilized))
    yields = [event.rolled for event in all_of(events.Grew, events.Fertilized, events.EraBegan)]
    rolled = Counter(r.outcome.feature for one in yields for chain in one.chains for r in chain)
    del rolled[None]
    rolled[Feature.BUG] -= log.count(events.BugLeft()) + sum(one.dropped for one in yields)
    assert rolled == garden.pile + Counter(event.feature for event in placed if not event.free)
    assert len(garden.plant) == 3 + sum(not event.replaced for event in placed) - removed > 300
    assert all(y > 0 and (x == 0) == (f == "stem") for (x, y), f in garden.plant.items() if x or y)
    assert any(event.free for event in placed)
