"""Where a process stands, which outlasts each of its turns at owning its shards."""

from dataclasses import dataclass

from bot.app import App


@dataclass
class Status:
    app: App | None = None  # while it owns them
    standby: bool = False  # another process does
