"""Cells as people type them."""

import pytest

from bot.features.community.cells import read_cell
from bot.kit.refusal import RefusalError


@pytest.mark.parametrize(
    "text", ["(-1, 3)", "-1,3", "-1 3", " ( −1 , +3 ) ", "–1\t3", "（-１，３）"]
)
def test_a_cell_as_people_type_it(text):
    assert read_cell(text) == (-1, 3)


@pytest.mark.parametrize("text", ["", "13", "1,2,3", "1.5, 2", "a, b", "1-3", "9" * 5000 + ",1"])
def test_what_is_not_a_cell(text):
    with pytest.raises(RefusalError, match="two whole numbers"):
        read_cell(text)
