import pytest
from babel import Locale

from bot.kit.text import Name
from bot.runtime.language import speaking
from data.translations import Key, Language

GERMAN = Language(
    "de", Locale("de"), {Key("name", "Guest"): ["Gast"], Key("name", "Anonymous"): ["Anonym"]}
)


@pytest.mark.parametrize(
    ("stored", "shown"),
    [("Guest 2", "Gast 2"), ("Anonymous", "Anonym"), ("Guest Star", "Guest Star"), ("Ivy", "Ivy")],
)
def test_only_names_that_the_table_made_up_are_translated(stored, shown):
    with speaking(GERMAN):
        assert (str(Name(stored)), Name(stored).short) == (shown, shown)
