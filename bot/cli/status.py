"""What /health reports on. It outlives each App, since a process may lose its shards."""

from dataclasses import dataclass

from bot.app import App


@dataclass
class Status:
    app: App | None = None  # while this process owns its shards
    standby: bool = False  # it is waiting for another process to give them up
