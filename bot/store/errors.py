"""All that the store raises."""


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


class DatabaseOpenError(Exception):
    """Why the database cannot be used at all, in words for the host."""
