import pytest

from bot.chat.autocomplete import MOST_CHOICES, suggestions

CELLS = {f"{x},{y}": f"({x}, {y})" for x in (-1, 21, 12, 1) for y in (20, 2)}


async def suggested(labels, typed):
    async def offer():
        return labels

    return [choice.value for choice in await suggestions(offer(), typed)]


@pytest.mark.parametrize(
    ("labels", "typed", "expected"),
    [
        (CELLS, "1,2", ["1,2", "1,20", "12,20", "12,2"]),
        (CELLS, "(-1, 2)", ["-1,2", "-1,20"]),
        (CELLS, "-", ["-1,20", "-1,2"]),
        (CELLS, "", list(CELLS)),
        ({"a": "Brain", "b": "Rainy", "c": "Rain 2", "d": "Rain"}, "RAIN", ["d", "c", "b", "a"]),
        ({"a": "Oak Scion · graft", "b": "Oak · slow"}, "oak", ["b", "a"]),
        ({"a": "Plot 3: Bamboo 5", "b": "Plot 1: Bamboo 3"}, "bamboo 3", ["b", "a"]),
        ({"a": "Sun", "b": "🌧🌧", "c": "🌧"}, "🌧", ["c", "b"]),
    ],
)
async def test_the_closest_comes_first(labels, typed, expected):
    assert await suggested(labels, typed) == expected


async def test_the_exact_match_is_not_cut_off():
    names = [*(f"Rain {number}" for number in range(MOST_CHOICES)), "Rain"]
    found = await suggested({name: name for name in names}, "rain")
    assert (found[0], len(found)) == ("Rain", MOST_CHOICES)


@pytest.mark.parametrize(
    ("labels", "typed"),
    [
        ({"a": "Brain"}, "rain"),
        ({"a": "Mulch · doubles a Rose"}, "rose"),
        ({"3": "Plot 3: Bamboo 2"}, "2"),
        ({"3": "Plot 3: Bamboo 2"}, "plot 2"),
        ({"a": "Guest 12"}, "guest 1"),
        ({"3,4": "(3, 4)"}, "4,3,"),
        ({"2,1": "(2, 1)"}, "1"),
    ],
)
async def test_what_was_typed_stands_before_anything_that_only_resembles_it(labels, typed):
    assert await suggested(labels, typed) == [typed, *labels]


@pytest.mark.parametrize("typed", ["- 1, 2", "−1, 2", "-1,2,"])
async def test_a_sign_counts_however_it_is_typed(typed):
    assert await suggested(CELLS, typed) == ["-1,2", "-1,20"]
