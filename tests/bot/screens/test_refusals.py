"""Every reason that a table can give has its words."""

import pytest

from bot.screens.refusals import worded
from bot.table.refusal import Absence, NoTableError, Reason, TableRefusalError
from tests.tables import dealt

# Their words come from a lobby or a fixture, and are tested with those.
NEEDS_MORE = {Reason.FRIENDS_AWAITED, Reason.CHAIR_KEPT, Reason.MUST_BE_PLAYED_OUT}


@pytest.mark.parametrize("game", ["root-rivals", "treasure"])
def test_each_reason_is_a_sentence_with_no_blank_left(game):
    table = dealt().model_copy(update={"game": game})
    errors = [TableRefusalError(reason, table, name="Gran") for reason in {*Reason} - NEEDS_MORE]
    for error in (*errors, *map(NoTableError, Absence)):
        said = str(worded(error))
        assert said.endswith(".")
        assert "{" not in said
        assert game == "root-rivals" or "Season" not in said
