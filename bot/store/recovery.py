"""What the bot needs to carry on after a restore, or after its clock has jumped."""

from collections.abc import Sequence

from bot.runtime.clock import Span
from bot.store.base import Store
from bot.store.writing import sql


class RecoveryStore(Store):
    async def is_restore_pending(self) -> bool:
        return await self._db.exists("SELECT 1 FROM pending_restores")

    async def settle_restore(self) -> None:
        await self._db.execute("DELETE FROM pending_restores")

    async def restored_tables(self) -> list[str]:
        query = (
            f"SELECT id FROM restored_tables CROSS JOIN tables WHERE id = table_id AND {self._mine}"
        )
        return await self._db.rows(str, query)

    async def mark_recovered(self, table_id: str) -> None:
        await self._db.execute("DELETE FROM restored_tables WHERE table_id = ?", table_id)

    async def clock_spans(self) -> list[Span]:
        return await self._db.rows(Span, "SELECT began, ended FROM clock_spans ORDER BY id")

    async def save_clock_spans(self, spans: Sequence[Span]) -> None:
        insert = "INSERT INTO clock_spans (began, ended) VALUES (?, ?)"
        await self._db.write(sql("DELETE FROM clock_spans"), *(sql(insert, *s) for s in spans))
