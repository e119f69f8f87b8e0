"""Every reason that a table can give has its words."""

import ast
import inspect
import re
from pathlib import Path

import pytest

import bot
from bot.screens.refusals import worded
from bot.screens.seats import LEFT, seated_screen
from bot.table.refusal import Absence, NoTableError, TableRefusalError
from bot.table.seating import Seating, leave
from tests.tables import dealt

ROOT = Path(bot.__file__).parent
RAISED = re.compile(r'TableRefusalError\(\s*"(\w+)"(?: if .* else "(\w+)")?')
SOURCE = "".join(path.read_text("utf-8") for path in ROOT.rglob("*.py"))
REASONS = {reason for found in RAISED.findall(SOURCE) for reason in found if reason}
# Their words come from a lobby or a fixture, and are tested with those.
NEEDS_MORE = {"friends_awaited", "chair_kept", "must_be_played_out"}


@pytest.mark.parametrize("game", ["root-rivals", "treasure"])
def test_each_reason_is_a_sentence_with_no_blank_left(game):
    table = dealt().model_copy(update={"game": game})
    errors = [TableRefusalError(reason, table, name="Gran") for reason in REASONS - NEEDS_MORE]
    for error in (*errors, *map(NoTableError, Absence)):
        said = str(worded(error))
        assert said.endswith(".")
        assert "{" not in said
        assert game == "root-rivals" or "Season" not in said


def test_each_reason_with_a_case_of_its_own_is_one_that_is_raised():
    tree = ast.parse((ROOT / "screens/refusals.py").read_text("utf-8"))
    cases = {node.value.value for node in ast.walk(tree) if isinstance(node, ast.MatchValue)}
    assert NEEDS_MORE < cases < REASONS


def test_each_way_of_taking_or_leaving_a_seat_has_words():
    table = dealt()
    ways = re.findall(r'(?:Seating\(|_replace\(how=)"(\w+)"', SOURCE)
    assert {"in_lobby", "promised_without_guest"} < set(ways)
    for how in ways:
        assert seated_screen(table, Seating(how, table.seats[0])).parts[0].endswith(".")
    assert set(re.findall(r'(?:return|else) "(\w+)"', inspect.getsource(leave))) == set(LEFT)
