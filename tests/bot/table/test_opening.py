"""Which tables count among those that one person holds."""

from bot.table import opening
from bot.table.fixture import Fixture
from bot.table.model import Person
from tests.tables import dealt


def test_a_tournaments_table_is_not_held_by_its_last_player():
    table = dealt(ann := Person(1, "Ann"))
    assert opening.holds(table, ann.id, 0)
    table.fixture = Fixture(organizer="a feature", key="heat")
    assert not opening.holds(table, ann.id, 0)
