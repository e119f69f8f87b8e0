"""Every stage can be won outright, and a broken file is named."""

import shutil
from functools import cache
from itertools import chain

import pytest

from bot.features.journey.aims import Aim
from bot.features.journey.stages import FOLDER, MOST_STARS, Element, read_stages
from bot.table.names import RIVAL_NAMES
from data.files import DataFileError
from engine.game import Level
from engine.root_rivals import cards
from engine.root_rivals.moves import Action
from engine.root_rivals.rules import RULES
from tests.bot.features.journey.tries import follow, reshuffled

STAGES = read_stages()


@cache
def solved(key):
    return follow(STAGES[key], STAGES[key].solution)


@pytest.mark.parametrize("key", STAGES)
def test_the_solution_earns_every_star_whatever_the_hidden_cards(key):
    stage = STAGES[key]
    assert len(stage.solution) == cards.WEEKS + 1 - stage.week
    assert stage.stars(solved(key)) == MOST_STARS
    for other in (reshuffled(stage, number) for number in range(3)):
        match, real = other.deal(), stage.deal()
        assert match.view(stage.chair).season == real.view(stage.chair).season
        assert match.season.hands != real.season.hands
        assert stage.stars(follow(other, stage.solution)) == MOST_STARS


def test_the_solutions_use_every_card_and_recipe_and_both_kinds_of_garden():
    own = [solved(key).events[stage.chair :: cards.GARDENERS] for key, stage in STAGES.items()]
    events = list(chain(*own))
    assert {RULES.usage(str(event.move)) for event in events} == {
        *(*cards.PLANTS, *cards.ITEMS, *cards.CRAFTED, "scion", Action.TEND),
        *(f"craft {recipe}" for recipe in cards.CRAFTED),
    }
    goals = {aim for stage in STAGES.values() for aim in stage.goal}
    assert {Aim.MONOCULTURE, Aim.BIODIVERSITY} <= goals


def test_each_rival_hosts_and_each_path_ends_on_a_master():
    assert {stage.host for stage in STAGES.values()} == set(RIVAL_NAMES)
    lasts = {stage.path: stage.level for stage in STAGES.values()}
    assert lasts == dict.fromkeys(Element, Level.MASTER)


@pytest.mark.parametrize(
    ("key", "line", "stars", "missed"),
    [
        ("fire", "plant rose 1, plant bamboo 2, plant oak 3, mulch 1", 2, None),
        ("steam", "plant bamboo 3, tend, tend, tend", 0, Aim.RICHEST),
        ("salt", "craft fence compost mulch, fence, plant rose 3, tend, tend", 0, Aim.UNROBBED),
        # It scores enough for the second star, which counts for nothing without the first.
        ("smoke", "graft 1 3, plant oak 1, graft 1 3, plant oak 1, mulch 2", 0, Aim.BIODIVERSITY),
    ],
)
def test_a_lesser_line_earns_less(key, line, stars, missed):
    stage = STAGES[key]
    season = follow(stage, line.split(", "))
    assert stage.stars(season) == stars
    assert not (missed and stage.measure(season)[missed])


@pytest.mark.parametrize(
    ("old", "new", "why"),
    [
        ("number = 1", "number = 2", "lava is already number 2"),
        ("week = 5", "weak = 5", "weak: there is no such key"),
        ("week = 5", "week = 9", "week: .*8"),
        ("score = 34", "points = 34", "goal: points"),
        ("score = 34", "first = 3", "goal: first must be true"),
        ("score = 34", "score = true", "goal: score must be a number"),
        ("{ score = 34 }", "{}", "goal: .*at least 1"),
        ('"Poppy"', '"Moss"', "the host must be a rival at the table"),
        ("gardeners.basil", "gardeners.bob", "no rival is named 'bob'"),
        ("gardeners.you", "gardeners.moss", "one of them named you"),
        ('personality = "purist"', "", "poppy: each rival needs a personality"),
        ('"empty", "empty"]', '"oak 3", "empty"]', "you: plots: 'oak 3' is below its base"),
        ('draws = "', 'draws = "oak oak oak oak oak ', "it uses 6 oak"),
        ('"Will"', '"{will}"', "virtue: {will} has no value"),
        ("level =", "level", "not TOML"),
    ],
)
def test_a_broken_stage_is_named_with_its_fault(tmp_path, old, new, why):
    shutil.copy(FOLDER / "lava.toml", tmp_path)
    text = (FOLDER / "fire.toml").read_text(encoding="utf-8")
    (tmp_path / "spark.toml").write_text(text.replace(old, new, 1), encoding="utf-8")
    with pytest.raises(DataFileError, match=rf"spark\.toml: .*{why}"):
        read_stages(tmp_path)


def test_a_file_is_all_that_a_new_stage_takes(tmp_path):
    shutil.copytree(FOLDER, tmp_path, dirs_exist_ok=True)
    text = (FOLDER / "fire.toml").read_text(encoding="utf-8")
    (tmp_path / "spark.toml").write_text(text.replace("number = 1", "number = 5"), "utf-16")
    assert list(read_stages(tmp_path))[3:6] == ["steam", "spark", "earth"]
