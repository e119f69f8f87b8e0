"""All that the store raises."""

from collections.abc import Collection


class StoreError(Exception):
    """The database could not be read or written. A write that raises has changed nothing."""

    after_a_write = False  # An earlier write of the same task was committed.


class ConflictError(StoreError):
    """A write depended on a row that has since changed."""

    def __str__(self) -> str:
        return "a row has changed since it was read"


class DamagedDatabaseError(StoreError):
    """The file itself is damaged, so trying again cannot help."""


class UnreadableTableError(StoreError):
    """A table's snapshot is damaged. The table has been set aside, which frees its venue."""


class NewerError(StoreError):
    """A newer release wrote this row, which has been left as it is."""

    def __init__(self, fields: Collection[str] = ()) -> None:
        super().__init__("it holds something that a newer Root Rivals wrote. Upgrade this one.")
        self.fields = fields  # those of a document that are not understood


class DatabaseOpenError(Exception):
    """Why the database cannot be used at all, in words for the host."""
