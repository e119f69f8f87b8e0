"""A saved deck, and a list that is not saved yet."""

from typing import Final, NamedTuple

MOST_DECKS: Final = 20  # so that a person's decks fit in one menu
MOST_DRAFTS: Final = 3
DRAFT_DAYS: Final = 7
NAME_LIMIT: Final = 32


class SavedDeck(NamedTuple):
    id: int
    name: str
    cards: tuple[str, ...]


class Draft(NamedTuple):
    """What was typed into the form."""

    id: int  # A later draft has a greater one.
    name: str
    text: str
    editing: int | None  # the id of the deck that it may replace

    @property
    def address(self) -> str:
        return f"draft {self.id}"
