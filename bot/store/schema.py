"""What SQLite and PostgreSQL share when a database is opened, upgraded or inspected."""

from typing import NamedTuple

from bot.store.errors import DatabaseOpenError
from data.schema import Make, migrations

APPLICATION_ID = int.from_bytes(b"RoRi")
AFTER_RESTORE = (
    "INSERT INTO restored_tables SELECT id FROM tables WHERE status = 'open'"
    " ON CONFLICT DO NOTHING;"
    # A new SQLite file looks like a backup too, but no bot has recorded the clock in it.
    " INSERT INTO pending_restores SELECT 1 WHERE EXISTS (SELECT 1 FROM clock_spans)"
    " ON CONFLICT DO NOTHING;"
)
STATUSES = "SELECT status, count(*) FROM tables GROUP BY status"
FINGERPRINTS = "SELECT application, fingerprint FROM registrations"


class Summary(NamedTuple):
    outdated: bool  # the next start will upgrade it
    restored: bool  # it is a backup, which the next start will make safe to play on
    tables: dict[str, int]  # how many have each status
    fingerprints: dict[int, str]  # of the slash commands last registered, by application


def migrations_after(version: int, database: object, make: Make) -> dict[int, str]:
    """The scripts that it still needs. Raises DatabaseOpenError if it is too new."""
    scripts = migrations(make)
    if version > max(scripts):
        raise DatabaseOpenError(
            f"{database} was written by a newer Root Rivals (database version {version}; this one"
            f" knows up to {max(scripts)}). Upgrade the program."
        )
    return {number: script for number, script in scripts.items() if number > version}


def foreign(database: object) -> DatabaseOpenError:
    return DatabaseOpenError(f"{database} is another program's database. Set ROOT_RIVALS_DATABASE.")
