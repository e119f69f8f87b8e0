"""Reading a person's own rows, for the download of their data."""

from collections.abc import Sequence
from typing import Any

from bot.kit.stored import DeclaredTable
from bot.store.base import Store
from bot.store.writing import marks
from bot.table.model import Mover, Table


class DownloadStore(Store):
    async def rows_of(self, user: int, table: DeclaredTable) -> list[dict[str, Any]]:
        columns = ", ".join(f'"{column}"' for column in table.download)
        query = f'SELECT {columns} FROM {table.name} WHERE "{table.person}" = ?'
        return await self._db.rows(
            lambda *row: dict(zip(table.download, row, strict=True)), query, user
        )

    async def moves_of(self, table: Table, chairs: Sequence[int]) -> list[str]:
        """Those that people chose, in the table's Season."""
        query = (
            "SELECT move FROM moves WHERE table_id = ? AND season = ? AND mover = ?"
            f" AND chair IN ({marks(chairs)}) ORDER BY id"
        )
        return await self._db.rows(str, query, table.id, table.season, Mover.PERSON, *chairs)
