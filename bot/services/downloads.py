"""A person's own data as one JSON file, with no hand, no seed and nothing of anyone else's."""

import json
from collections import defaultdict
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from bot.services.features import Features
from bot.services.seasons import Seasons
from bot.store.errors import UnreadableTableError
from bot.store.stores import Stores
from bot.table.model import Table
from bot.table.refusal import NoTableError, SecretSeasonError

_LARGEST_EXACT = 2**53  # in a JSON reader that has only floats. Discord's ids are larger.


@dataclass
class Downloads:
    store: Stores
    seasons: Seasons
    features: Features

    async def of(self, user: int) -> bytes:
        found: defaultdict[str, list[dict[str, Any]]] = defaultdict(list)
        for declared in (each for each in self.features.declared_tables if each.download):
            for row in await self.store.downloads.rows_of(user, declared):
                for column in declared.documents:
                    with suppress(ValueError):  # A damaged one is given as it is.
                        row[column] = json.loads(row[column])
                found[declared.name].append(_exact(row))
        for feature in self.features:
            for name, rows in (await feature.download(user)).items():
                found[name] += map(_exact, rows)
        for seat in found.get("sitters", ()):
            with suppress(UnreadableTableError):
                if table := await self.store.tables.get(seat["table_id"]):
                    seat |= _exact(await self._part_in(table, user))
        held = {name: rows for name, rows in found.items() if rows}
        return json.dumps({"user": str(user), **held}, ensure_ascii=False, indent=1).encode()

    async def _part_in(self, table: Table, user: int) -> dict[str, object]:
        moves = {}
        for number in range(1, table.season + 1):
            with suppress(NoTableError, SecretSeasonError):  # It is unfinished, or still secret.
                played = await self.seasons.finished(table.id, number)
                # In a chair that changed hands, the log cannot tell whose a move was.
                chairs = [c for c in played.chairs_of(user) if not played.occupied_before(c)]
                moves[number] = await self.store.downloads.moves_of(played, chairs)
        return {
            "game": table.game,
            "guild": table.venue.guild,
            "channel": table.venue.channel,
            "phase": table.phase,
            "names": [seat.name for seat in (*table.seats, *table.waiting) if seat.user == user],
            "moves_by_season": moves,
        }


def _exact(row: Mapping[str, object]) -> dict[str, object]:
    return {
        key: str(value) if isinstance(value, int) and value > _LARGEST_EXACT else value
        for key, value in row.items()
    }
