"""Reading a table's stored JSON."""

from pydantic import ValidationError

from bot.store import newer
from bot.table.model import Table

_RETIRED = ("guild", "channel", "chatter.turn")


class DamagedError(Exception):
    """What is wrong with a snapshot. The message quotes none of it, since it holds hands."""


def parse(snapshot: str) -> Table:
    """Raises DamagedError or NewerError."""
    try:
        table = newer.read(Table.model_validate_json, snapshot, _RETIRED)
        _ = table.user_to_act  # If this fails, not even /end could clear the table.
    except ValidationError as error:
        first = error.errors(include_input=False)[0]
        where = ".".join(map(str, first["loc"])) or "snapshot"
        raise DamagedError(f"{where}: {first['msg']}") from None
    except (LookupError, TypeError) as error:
        raise DamagedError(type(error).__name__) from None
    return table
