from bot.games.bonsai.pictures.table import draw_table, exhibits
from bot.kit.pictures.canvas import MOST_BYTES
from bot.kit.text import Name
from tests.engine.bonsai.positions import fill, position, put

NAMES = [*map(Name, ["Ann", "W" * 32, "ع", "🌹"])]


def test_each_counter_on_a_tree_or_in_a_pool_changes_the_picture():
    pictures = set()
    for water, pool in ((1, 0), (2, 0), (7, 0), (8, 0), (1, 1)):
        match = position()
        put(match, 1, "red-maple", fire=3, water=water)
        fill(match, 1, wood=pool)
        pictures.add(draw_table(match.view(None), NAMES))
    assert len(pictures) == 5


def test_a_presented_tree_is_on_show_until_its_owners_next_turn():
    match = position()
    tree = put(match, 0, "red-maple")
    fill(match, 0, water=1)
    match.play(0, f"balance {tree} 2")
    match.play(0, "end")
    assert [exhibit.points for exhibit in exhibits(match.view(None), 0)] == [4]
    match.play(1, "end")
    assert exhibits(match.view(None), 0) == []


def test_a_crowded_table_is_still_drawn_within_the_limit():
    match = position(chairs=4, gardens=3)
    for chair in range(4):
        fill(match, chair, fire=120, water=15, earth=9, iron=10, wood=33)
        for _ in range(3 * chair + 1):
            put(match, chair, "trident-maple", fire=12, water=6, earth=5, iron=1, wood=2)
    assert len(draw_table(match.view(None), NAMES)) <= MOST_BYTES
