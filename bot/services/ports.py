"""What the services need from the chat platform. `bot.chat` implements these."""

from typing import Protocol

from bot.table.model import Table


class Presenter(Protocol):
    """Shows tables to their players."""

    def present(self, table: Table, *, changed: bool) -> None:
        """Called, in order, after each change is stored. `changed` is whether anyone can see it."""

    async def wait_until_shown(self, table: Table) -> None:
        """Wait for the table to be shown, but only briefly."""

    async def is_shown(self, table: Table) -> bool:
        """Whether the players can see the table as it is, and could move there."""


class Connection(Protocol):
    """The bot's link to its servers."""

    def hears(self, guild: int) -> bool:
        """Whether a press in that server would reach the bot just now."""

    def shard_of(self, guild: int) -> int: ...

    def guild_ids(self) -> list[int]: ...

    def has_left(self, guild: int) -> bool:
        """Whether the server has removed the bot. False unless this process knows that it has."""
