from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from itertools import combinations

import pytest

from bot.games.root_rivals.pictures.garden import news
from bot.games.root_rivals.pictures.table import draw_table
from bot.kit.pictures.canvas import MOST_BYTES
from bot.kit.pictures.players import seated
from bot.kit.text import Name
from engine.root_rivals import cards
from engine.root_rivals.garden import BARE_GARDENS, Garden, Plot
from engine.root_rivals.personalities import Personality
from tests.bot.games.root_rivals import scenes
from tests.bot.games.root_rivals.scenes import NAMES, ODD_NAMES, seen_on_a_phone

START = scenes.played(0, 0).view(None)
ROSE = Plot("rose", 12)


def table_of(*plots, fenced=False):
    garden = Garden((*plots, Plot(), Plot())[: cards.PLOTS], fenced)
    return draw_table(scenes.with_gardens(START, (garden, *BARE_GARDENS[1:])), NAMES)


def test_every_table_of_a_season_keeps_the_limits_and_shows_its_move():
    views = [*scenes.played(4).public_history(), scenes.crowded()]
    pictures = [draw_table(view, ODD_NAMES) for view in views]
    assert len(set(pictures)) == len(views)
    for picture in pictures:
        assert len(picture) <= MOST_BYTES
        assert scenes.opened(picture).height < scenes.opened(picture).width


def test_every_kind_of_plot_is_told_apart_on_a_phone_without_colour():
    plots = [
        Plot(),
        Plot(enriched=True),
        Plot(fertilizer=1),
        Plot(mulched=True),
        Plot(greenhouse=True),
        Plot("bamboo", 12),
        Plot("oak", 12),
        ROSE,
        ROSE._replace(fertilizer=1),
        ROSE._replace(fertilizer=2),
        ROSE._replace(mulched=True),
        ROSE._replace(greenhouse=True),
    ]
    pictures = {plot: table_of(plot) for plot in plots}
    for first, second in combinations(plots, 2):
        assert seen_on_a_phone(pictures[first], pictures[second]) > 60, (first, second)


def test_a_fence_shows_among_greenhouses():
    plots = [Plot("oak", 40, 1, greenhouse=True)] * cards.PLOTS
    assert seen_on_a_phone(table_of(*plots), table_of(*plots, fenced=True)) > 200


@pytest.mark.parametrize("plants", [("rose", "rose", "rose"), cards.PLANTS])
def test_monoculture_and_biodiversity_have_an_emblem(plants):
    def corner(plants):
        picture = scenes.opened(table_of(*(Plot(plant, 10) for plant in plants)))
        return picture.convert("L").crop((350, 170, 436, 202))

    def dark_pixels(image):
        return sum(image.histogram()[:128])

    assert dark_pixels(corner(("rose", "rose", "oak"))) == 0
    assert dark_pixels(corner(plants)) > 300


@pytest.mark.parametrize("plant", cards.PLANTS)
def test_a_plant_covers_more_as_it_grows(plant):
    bare = table_of(Plot())
    cover = [seen_on_a_phone(bare, table_of(Plot(plant, growth))) for growth in (10, 16, 24, 40)]
    assert cover == sorted(set(cover))


@pytest.mark.parametrize("change", [{"purse": 128}, {"trophies": 1}, {"personality": None}])
def test_the_plate_shows_the_gardener(change):
    view = scenes.with_gardener(START, 1, personality=Personality.RAIDER)
    changed = scenes.with_gardener(view, 1, **change)
    assert seen_on_a_phone(draw_table(view, NAMES), draw_table(changed, NAMES)) > 60


def test_hidden_cards_and_the_seed_change_nothing():
    match = scenes.played(3, 13)
    public = draw_table(match.view(None), NAMES)
    assert draw_table(match.view(match.to_act), NAMES) == public
    match.secret = "another"
    match.season.hands.reverse()
    match.season.deck = [cards.SPADE] * len(match.season.deck)
    assert draw_table(match.view(None), NAMES) == public


def test_names_follow_chairs_and_fall_back_to_the_turn_order():
    view = replace(START, chairs=(2, 0, 3, 1))
    names = [*map(Name, ["שלום", "Bo 🌹", "Cy", "🌳"])]
    assert [player.name for player in seated(names, view.chairs)] == [
        "Cy",
        "Player 2",
        "Player 3",
        "Bo",
    ]
    assert draw_table(view, names) == draw_table(
        view, [*map(Name, ["Player 2", "Bo", "Cy", "Player 3"])]
    )


@pytest.mark.parametrize(
    ("move", "tags"),
    [
        ("plant oak 3", [(0, 2, "New")]),
        ("mulch 2", [(0, 1, "+4")]),
        ("compost 1", [(0, 0, "−9")]),
        ("graft 1 2", [(0, 1, "+9")]),
        ("fertilizer 3", [(0, 2, "New")]),
        ("scion rose+5 1", [(0, 0, "+5")]),
        ("fence", [(0, 0, "+2"), (0, 1, "+2")]),
        ("tend", [(0, 0, "+1"), (0, 1, "+1")]),
        ("craft fence graft mulch", [(0, None, "Crafted")]),
        ("spade 2 3", [(1, 2, "−5")]),
    ],
)
def test_a_move_is_tagged_where_it_acted(move, tags):
    opening = ["plant rose 1", "plant bamboo 3", "tend", "tend", "plant rose 2", *["tend"] * 3]
    view = scenes.after(*opening, move)
    tagged = news(view.season.events[-1])
    assert [(tag.gardener, tag.plot, tag.text) for tag in tagged] == tags


def test_only_each_gardeners_latest_move_is_tagged():
    def table(*moves):
        return draw_table(scenes.after(*moves), NAMES)

    craft = "craft spade fence oak"
    assert table(craft, *["tend"] * 3) != table(*["tend"] * 4)
    assert table(craft, *["tend"] * 4) == table(*["tend"] * 5)


def test_threads_draw_the_same_pictures():
    views = scenes.played(6).public_history()[::4]

    def draw(view):
        return draw_table(view, [Name(f"{name} {view.season.turn}") for name in NAMES])

    with ThreadPoolExecutor(4) as pool:
        together = list(pool.map(draw, views))
    assert together == [draw(view) for view in views]
