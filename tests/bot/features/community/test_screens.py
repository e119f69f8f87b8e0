"""The pictures, the glyph grid and the chooser, from a seedling to a giant."""

from collections import Counter
from io import BytesIO

import pytest
from PIL import Image, ImageChops

from bot.features.community.cells import read_cell
from bot.features.community.pictures import timelapse
from bot.features.community.pictures.portrait import draw_portrait
from bot.features.community.pictures.scene import Scene
from bot.features.community.pictures.window import Window
from bot.features.community.screens import chooser, glyphs, news, panels
from bot.kit.pictures.canvas import MOST_BYTES
from bot.kit.screen import Picture
from bot.kit.text import spoken, unmarked
from engine.community.garden import Garden
from engine.community.plant import PLACEABLE, Feature
from tests.bot.features.community.gardens import news_of, parts_within_limits, view_of
from tests.engine.community.plants import Loaded, drawn, grown

PICTURE = Picture("plant.jpg", b"", "A plant")


@pytest.fixture(scope="module")
def giant():
    garden, _ = grown(1200)
    garden.pile = Counter(dict.fromkeys(set(PLACEABLE) - {Feature.BUG}, 120))
    garden.points, garden.bags = 123_456, 99
    return garden


@pytest.mark.parametrize("task", ["leaf", "prune"])
def test_next_reaches_every_cell_once_and_each_is_in_sight(giant, task):
    view = view_of(giant)
    cells, offered, anchor = view.cells_for(task), [], None
    for _ in chooser.Choice.near(view, task, cells, None).patches:
        choice = chooser.Choice.near(view, task, cells, anchor)
        assert choice.window.legible
        assert all(map(choice.window.shows, choice.marks))
        parts = parts_within_limits(chooser.chooser(view, choice, None))
        offered += choice.letters
        [onward] = (part["custom_id"] for part in parts if part.get("label") == "Next")
        anchor = read_cell(onward.split()[-1])
    assert sorted(offered) == cells
    assert len(cells) > 100


@pytest.mark.parametrize("picture", [PICTURE, None])
def test_moving_about_reaches_every_feature(giant, picture):
    unseen, centres = set(giant.plant), [(0, 0)]
    for centre in centres:
        window = panels.window_on(giant, centre, pictured=bool(picture))
        unseen -= set(filter(window.shows, unseen))
        if not unseen:
            break
        for part in parts_within_limits(panels.overview(view_of(giant), window, picture)):
            if part.get("label") in ("Left", "Up", "Right"):
                onward = read_cell(part["custom_id"].split(":")[-1])
                centres += [onward] * (onward not in centres)
    assert not unseen


@pytest.mark.parametrize("label", ["Leaf", "Prune · 50"])
def test_the_cells_to_choose_from_are_those_where_one_has_zoomed_in(giant, label):
    view, window = view_of(giant), panels.window_on(giant, min(giant.plant), pictured=True)
    parts = parts_within_limits(panels.overview(view, window, PICTURE))
    [pressed] = (part["custom_id"] for part in parts if part.get("label") == label)
    task, _, near = pressed.split(":")[-1].partition(" ")
    choice = chooser.Choice.near(view, task, view.cells_for(task), near and read_cell(near))
    assert any(map(window.shows, choice.letters))


def test_the_glyph_grid_survives_text_only_mode():
    garden = drawn("-...&.. .-.|-o. B@-|#*. ...|... ...|...")
    rows = spoken(glyphs.grid(garden.plant, Window(-3, 0, 7))).split("```")[1]
    assert unmarked(rows.replace("\\", "╲")).splitlines()[1:] == [
        " 4 ╲ . . . & . .",
        " 3 . ╲ . | / ° .",
        " 2 ඞ @ ╲ | ● * .",
        " 1 . . . | . . .",
        " 0 . . . | . . .",
        "    -2   0   2",
    ]


def test_an_announcement_shows_every_chained_roll():
    garden = Garden(points=10)
    event = garden.grow(0, Loaded(20, 21, 3, 24))
    rolled = spoken(news.told(news_of(event), garden))
    assert "`20` roll twice, `21` **Bug** and roll again, `3` **Leaf**, `24` **Fruit**" in rolled


def test_each_feature_has_its_own_look_in_its_own_cell():
    scene, looks = Scene(Window(-3, 0, 7), 280), set()
    x, y = scene.at((-1, 2))
    for glyph in ".&-o@*B#":
        image = scene.draw(drawn(f"{glyph}| .| .|").plant)
        looks.add(image.crop((x - 10, y - 10, x + 10, y + 10)).tobytes())
    assert len(looks) == 8


def test_a_mark_is_drawn_on_its_cell():
    garden, window = Garden(), Window(-3, 0, 7)
    plain, left, high = (
        Image.open(BytesIO(draw_portrait(garden.plant, window, marks)))
        for marks in ({}, {(-1, 1): "A"}, {(1, 3): "A"})
    )
    (x0, y0, *_), (x1, y1, *_) = (
        ImageChops.difference(plain, one).getbbox() for one in (left, high)
    )
    assert x1 - x0 == pytest.approx(2 * 115, abs=8)
    assert y0 - y1 == pytest.approx(2 * 115, abs=8)


def test_a_giant_and_a_fallen_heap_are_drawn_within_the_size_limit(giant):
    for garden in (giant, drawn("|..&. |..-# |....")):
        window = Window.whole(garden.plant)
        assert all(map(window.shows, garden.plant))
        assert len(draw_portrait(garden.plant, window, ringed=[(0, 1)])) <= MOST_BYTES


def test_the_timelapse_runs_from_the_seedling_to_today_and_is_small():
    garden, growth = grown(60)
    stages = timelapse.stages(growth, 5)
    assert (len(stages), stages[0][1], stages[-1][1]) == (5, Garden().plant, garden.plant)
    film = timelapse.draw_timelapse(growth)
    assert Image.open(BytesIO(film)).n_frames == timelapse.MOST_FRAMES
    assert len(film) < MOST_BYTES


def test_the_glyphs_come_with_the_words_that_describe_the_picture():
    garden, _ = grown(12)
    window = Window.whole(garden.plant)
    text = "\n".join(map(str, panels.overview(view_of(garden), window, None).parts))
    assert panels.described(garden, window) in text
