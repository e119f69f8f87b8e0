"""The application that the database belongs to, and its slash commands as last registered."""

from bot.store.base import Store
from bot.store.writing import sql


class RegistrationStore(Store):
    async def claim(self, application: int) -> list[int]:
        """Give the database to this application if it is nobody's. Returns whose it is."""
        statement = (
            "INSERT INTO registrations SELECT ?, '' WHERE NOT EXISTS (SELECT 1 FROM registrations)"
            " ON CONFLICT DO NOTHING"
        )
        await self._db.execute(statement, application)
        return await self._db.rows(int, "SELECT application FROM registrations")

    async def adopt(self, application: int) -> None:
        """Give the database to this application, whoever's it was."""
        await self._db.write(
            sql("DELETE FROM registrations WHERE application != ?", application),
            sql("INSERT INTO registrations VALUES (?, '') ON CONFLICT DO NOTHING", application),
        )

    async def fingerprint(self, application: int) -> str | None:
        query = "SELECT fingerprint FROM registrations WHERE application = ?"
        return await self._db.row(str, query, application)

    async def save(self, application: int, fingerprint: str) -> None:
        statement = (
            "INSERT INTO registrations VALUES (?, ?)"
            " ON CONFLICT (application) DO UPDATE SET fingerprint = excluded.fingerprint"
        )
        await self._db.execute(statement, application, fingerprint)
