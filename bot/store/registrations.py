"""The application that the database belongs to, and its slash commands as last registered.

With another's token every server would seem to have removed the bot, and in time lose its data.
"""

from collections.abc import Collection

from bot.store.base import Store
from bot.store.errors import DatabaseOpenError
from bot.store.writing import sql


class RegistrationStore(Store):
    async def claim(self, application: int, *, adopt: bool = False) -> None:
        """Give the database to this application if it is nobody's, or with `adopt` anybody's."""
        insert = (
            "INSERT INTO registrations SELECT ?, '' WHERE NOT EXISTS (SELECT 1 FROM registrations)"
            " ON CONFLICT DO NOTHING"
        )
        disown = sql("DELETE FROM registrations WHERE application != ?", application)
        await self._db.write(*([disown] if adopt else []), sql(insert, application))
        owners = await self._db.rows(int, "SELECT application FROM registrations")
        require_owner(application, owners)

    async def fingerprint(self, application: int) -> str | None:
        query = "SELECT fingerprint FROM registrations WHERE application = ?"
        return await self._db.row(str, query, application)

    async def save(self, application: int, fingerprint: str) -> None:
        statement = (
            "INSERT INTO registrations VALUES (?, ?)"
            " ON CONFLICT (application) DO UPDATE SET fingerprint = excluded.fingerprint"
        )
        await self._db.execute(statement, application, fingerprint)


def require_owner(application: int, owners: Collection[int]) -> None:
    """A database from 0.2 may have several, and only the host knows which is the real one."""
    if not set(owners) - {application}:
        return
    listed = " and ".join(map(str, sorted(owners)))
    whose = "belongs to application" if len(owners) == 1 else "has been used by applications"
    raise DatabaseOpenError(
        f"This database {whose} {listed}, and DISCORD_TOKEN is for {application}.\n"
        "Use the right token, or give this bot a database of its own in ROOT_RIVALS_DATABASE.\n"
        "To move the database on purpose, first invite this bot to the same servers, or their data"
        " is deleted in time.\n"
        f"Then start it once with: root-rivals run --adopt {application}"
    )
