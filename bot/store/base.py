"""What every store has."""

from bot.runtime.shards import ALL, Shards
from bot.store.database import Database


class Store:
    def __init__(self, database: Database, shards: Shards = ALL) -> None:
        self._db = database
        self._shards = shards
        # A condition on `guild`. Lists of work to do use it, to keep to this process's servers.
        self._mine = shards.sql
