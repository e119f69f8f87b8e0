"""What the store needs of each make of database."""

from collections.abc import Iterable, Sequence
from typing import Any, Protocol

from bot.runtime.settings import Backups
from bot.store.errors import StoreError
from bot.store.writing import Write


class Backend(Protocol):
    """Both get the same SQL. Every failure is a StoreError."""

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

    async def maintain(self) -> None: ...

    async def lost(self) -> None: ...
