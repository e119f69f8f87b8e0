"""A database belongs to one application.

With another's token every server would seem to have removed the bot, and in time lose its data.
"""

from collections.abc import Collection

from bot.store.errors import DatabaseOpenError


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
