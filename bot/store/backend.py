"""What the store needs of each make of database."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, ClassVar, NamedTuple, Protocol

from bot.runtime.settings import Backups
from bot.store.errors import StoreError
from bot.store.writing import Write


class LastBackup(NamedTuple):
    at: float | None = None  # when the newest whole one was made
    error: str | None = None  # why the latest try failed
    failures: int = 0  # in a row


class Backend(Protocol):
    """Both get the same SQL. Every failure is a StoreError."""

    size_query: ClassVar[str]  # for the database's bytes

    @property
    def backups(self) -> Backups | None: ...

    @property
    def in_doubt(self) -> bool: ...

    async def fetch(self, query: str, values: Sequence[object]) -> Iterable[Sequence[Any]]:
        """Sees only what is committed."""

    async def commit(self, write: Write, *, probe: bool) -> StoreError | None:
        """Commits all or nothing. Returns a bad write's error; a failing database raises.

        With `probe`, it must reach the disk even if it changes nothing. One call at a time.
        """

    def trouble(self) -> StoreError | None:
        """What is known to be wrong, without asking the database."""

    async def purge_deleted(self) -> bool: ...

    async def maintain(self, report: Callable[[LastBackup], None]) -> None:
        """It reports after each try at a backup."""

    async def lost(self) -> None: ...
