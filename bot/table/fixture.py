"""The policy of a table that a feature has opened for a purpose of its own."""

from typing import Any, ClassVar, NamedTuple

from pydantic import BaseModel

from bot.runtime.language import Text


class FixtureWords(NamedTuple):
    """What a fixture says in place of the table's usual words. An empty one changes nothing."""

    title: Text = ""  # in lists of tables
    summary: Text = ""  # in the post's small print
    begun: Text = ""  # the ping at the deal
    begun_first: Text = ""  # the same, for the player who moves first
    parked: Text = ""
    closed: Text = ""  # to a latecomer or a guest
    no_hints: Text = ""
    review: Text = ""  # added above the coach's verdicts
    no_ending: Text = ""  # to a player who asks to end a table that must be played out
    confirm_end: Text = ""


class Fixture(BaseModel, frozen=True):
    """Nobody joins a table with a fixture, and its options cannot change.

    Each organizer has a subclass, which the store restores when it loads the table.
    """

    # If True, its players cannot end it, and nobody can clear it. A moderator still can end it.
    must_be_played_out: ClassVar[bool] = False
    # If True, it can be played from any server, so a bar in the one where it began leaves it open.
    portable: ClassVar[bool] = False

    organizer: str  # the name of the feature that opened it
    key: str  # the organizer's own name for it
    rated: bool = True  # whether it also counts toward stats and ratings

    def deals_unseen(self, table: Any) -> bool:
        """Whether its players meet their cards for the first time, as a feat requires."""
        return self.rated

    def arrange(self, table: Any) -> None:
        """Called at the first deal. It may put its own Match and rivals in the Table."""

    def words(self, table: Any) -> FixtureWords:
        """`table` is the Table that holds this fixture."""
        return FixtureWords()
