"""Tables, their moves and their finished Seasons."""

import logging
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple, TypeAlias

from bot.runtime.shards import ALL, Shards
from bot.store import outcomes, shard_jobs
from bot.store.base import Store
from bot.store.database import Database
from bot.store.errors import UnreadableTableError
from bot.store.snapshots import DamagedError, parse
from bot.store.writing import Statement, Write, checked, marks, sql
from bot.table import deadlines, directory
from bot.table.fixture import Fixture
from bot.table.model import Mover, Phase, Table, Unsaved, Venue

log = logging.getLogger(__name__)

_SELECT = "SELECT id, version, snapshot FROM tables"
_VENUES = "SELECT guild, channel, owner, slot FROM tables"

# Gives statements of another store's, which must be committed with a table or not at all.
Alongside: TypeAlias = Callable[[Table], Write]


class Alarm(NamedTuple):
    table: str
    at: float
    saved_at: float


class Vacant(NamedTuple):
    table: str
    channel: int


class _Row(NamedTuple):
    id: str
    version: int
    snapshot: str


class _LastSeason(NamedTuple):
    table: str
    number: int
    last_move: int


class TableStore(Store):
    """Loading a damaged table sets it aside and raises UnreadableTableError, once.

    Loading one that a newer release saved changes nothing, and raises NewerError.
    """

    def __init__(self, database: Database, shards: Shards = ALL) -> None:
        super().__init__(database, shards)
        self.fixtures: dict[str, type[Fixture]] = {}  # by organizer
        self.consumers = outcomes.Consumers([], [])

    async def get(self, table_id: str) -> Table | None:
        return await self._load(f"{_SELECT} WHERE id = ? AND status != 'unreadable'", table_id)

    async def open_at(self, venue: Venue) -> Table | None:
        where, *key = _at(venue)
        return await self._load(f"{_SELECT} WHERE {where} AND status = 'open'", *key)

    async def finished_at(self, venue: Venue) -> Table | None:
        """The venue's newest table that has finished a Season."""
        where, *key = _at(venue)
        query = (
            f"{_SELECT} WHERE {where} AND status != 'unreadable'"
            " AND EXISTS (SELECT 1 FROM seasons WHERE table_id = id)"
            " ORDER BY updated_at DESC, rowid DESC LIMIT 1"
        )
        return await self._load(query, *key)

    async def id_at(self, venue: Venue) -> str | None:
        """The id of the venue's open table."""
        where, *key = _at(venue)
        query = f"SELECT id FROM tables WHERE {where} AND status = 'open'"
        return await self._db.row(str, query, *key)

    async def venue_of(self, table_id: str) -> Venue | None:
        return await self._db.row(_venue, f"{_VENUES} WHERE id = ?", table_id)

    async def private_of(self, owner: int, guild: int) -> list[Table]:
        """A person's open private tables in a server. One with a fixture is in every server."""
        query = f"{_SELECT} WHERE owner = ? AND status = 'open' ORDER BY slot"
        tables = await self._load_all(query, owner)
        return [table for table in tables if table.fixture or table.venue.guild == guild]

    async def count_open(self) -> int:
        query = f"SELECT count(*) FROM tables WHERE status = 'open' AND {self._mine}"
        return await self._db.row(int, query) or 0

    async def season(self, table_id: str, number: int) -> Table | None:
        """The table as it stood when that Season finished."""
        query = "SELECT snapshot FROM seasons WHERE table_id = ? AND number = ?"
        return await self._db.row(partial(self._parse, table_id), query, table_id, number)

    async def as_played(self, table: Table) -> Table:
        """Between Seasons, the table as the last one finished, before any chair changed hands."""
        between = table.phase is Phase.BETWEEN
        return (await self.season(table.id, table.season) if between else None) or table

    async def last_seasons(self, owner: int, guild: int, channel: int) -> list[Table]:
        """The channel's last finished Season and the person's last private one, the later first."""
        # Moves are numbered in the order in which they were made, over all tables.
        query = (
            "SELECT table_id, number, (SELECT max(id) FROM moves"
            "  WHERE moves.table_id = seasons.table_id AND season = number) AS last_move"
            " FROM seasons WHERE table_id IN (SELECT id FROM tables WHERE {})"
            " AND number = (SELECT max(number) FROM seasons AS own"
            "  WHERE own.table_id = seasons.table_id)"
            " ORDER BY last_move DESC LIMIT 1"
        )
        places = {
            "channel = ? AND owner IS NULL": [channel],
            "owner = ? AND +guild = ?": [owner, guild],
        }
        found = [
            await self._db.row(_LastSeason, query.format(at), *key) for at, key in places.items()
        ]
        latest_first = sorted(filter(None, found), key=lambda last: -last.last_move)
        return [table for last in latest_first if (table := await self.season(*last[:2]))]

    async def movers(self, table: Table) -> dict[int, list[Mover]]:
        """By chair, who made each of its moves in the table's Season."""
        query = "SELECT chair, mover FROM moves WHERE table_id = ? AND season = ? ORDER BY id"
        movers = defaultdict(list)
        for chair, mover in await self._db.rows(_mover, query, table.id, table.season):
            movers[chair].append(mover)
        return movers

    async def moves(self, table: Table) -> list[str]:
        """Every move of the table's Season, in order."""
        query = "SELECT move FROM moves WHERE table_id = ? AND season = ? ORDER BY id"
        return await self._db.rows(str, query, table.id, table.season)

    async def open_of(self, user: int, guild: int) -> list[Table]:
        """A server's open tables at which a person has, or has had, a seat or an invitation."""
        query = (
            f'{_SELECT} WHERE id IN (SELECT table_id FROM sitters WHERE "user" = ?)'
            " AND +guild = ? AND status = 'open' ORDER BY id"
        )
        return await self._load_all(query, user, guild)

    async def ended_of(self, user: int, guild: int, most: int) -> list[tuple[float, Table]]:
        """Like `open_of`, for the latest to end with a finished Season. Each comes with when.

        Private fixtures are left out: they are played so often that they would crowd out the rest.
        """
        query = (
            "SELECT updated_at, id, snapshot FROM tables JOIN sitters ON id = table_id"
            """ WHERE "user" = ? AND +guild = ? AND status = 'ended'"""
            " AND EXISTS (SELECT 1 FROM seasons WHERE seasons.table_id = id)"
            " AND (owner IS NULL OR snapshot NOT LIKE ?)"
            " ORDER BY updated_at DESC, tables.rowid DESC LIMIT ?"
        )
        rows = await self._db.rows(lambda *row: row, query, user, guild, '%"fixture":{%', most)
        return [(at, table) for at, *stored in rows if (table := self._parse(*stored))]

    async def waiting_beside(self, venue: Venue) -> list[Table]:
        """The lobbies in the threads that the bot has made in this channel."""
        query = f"{_SELECT} WHERE waiting_beside = ? AND status = 'open' ORDER BY rowid"
        return await self._load_all(query, venue.channel)

    async def vacant(self, guild: int) -> list[Vacant]:
        """A server's tables that may have a free chair, the soonest to join first."""
        query = (
            "SELECT id, channel FROM tables WHERE guild = ? AND vacancy IS NOT NULL"
            " ORDER BY vacancy DESC, channel DESC"
        )
        return await self._db.rows(Vacant, query, guild)

    async def some(self, table_ids: Sequence[str]) -> list[Table]:
        """Those of these tables that are open, in the same order."""
        query = f"{_SELECT} WHERE id IN ({marks(table_ids)}) AND status = 'open'"
        tables = await self._load_all(query, *table_ids)
        return sorted(tables, key=lambda table: table_ids.index(table.id))

    async def last_to_choose(self, table: Table) -> int | None:
        """The chair that made the Season's last public move, among those that were a decision."""
        query = (
            "SELECT chair FROM moves WHERE table_id = ? AND season = ? AND turn < ? AND mover != ?"
            " ORDER BY id DESC LIMIT 1"
        )
        return await self._db.row(int, query, table.id, table.season, table.turn, Mover.AUTOMATIC)

    async def alarms(self) -> list[Alarm]:
        """When each table whose clock is running next needs attention."""
        return await self._db.rows(
            Alarm,
            # The first condition is that of the index tables_with_work.
            "SELECT id, wake_at, updated_at FROM tables"
            " WHERE (wake_at IS NOT NULL OR shown < revision) AND +wake_at IS NOT NULL"
            f" AND {self._mine}",
        )

    async def save(
        self,
        table: Table,
        now: float,
        alongside: Alongside | None = None,
        *,
        tell_owner: bool = False,
    ) -> None:
        """Store the snapshot and all that has happened at the table, in one transaction.

        Raises ConflictError if the table has been saved or deleted since it was loaded.
        """
        more = alongside(table) if alongside else ()
        job = [shard_jobs.looking_again(table)] if tell_owner else []
        await self._db.write(_saved(table, now), *_history(table, self.consumers), *more, *job)
        table.version += 1
        table.unsaved = Unsaved()

    async def _load_all(self, query: str, *values: object) -> list[Table]:
        """Copies for reading only. A damaged table is left out."""
        tables = (
            self._parse(row.id, row.snapshot) for row in await self._db.rows(_Row, query, *values)
        )
        return [table for table in tables if table]

    async def _load(self, query: str, *key: object) -> Table | None:
        if not (row := await self._db.row(_Row, query, *key)):
            return None
        if table := self._parse(row.id, row.snapshot):
            table.version = row.version
            return table
        set_aside = (
            "UPDATE tables"
            " SET status = 'unreadable', wake_at = NULL, vacancy = NULL, shown = revision"
        )
        await self._db.write(sql(f"{set_aside} WHERE id = ?", row.id))
        raise UnreadableTableError(f"table {row.id} is unreadable")

    def _parse(self, table_id: str, snapshot: str) -> Table | None:
        try:
            table = parse(snapshot)
        except DamagedError as error:
            log.error("Table %s is unreadable and is set aside: %s", table_id, error)
            return None
        if table.fixture and (kind := self.fixtures.get(table.fixture.organizer)):
            table.fixture = kind(**dict(table.fixture))
        return table


def _at(venue: Venue) -> tuple[str, *tuple[object, ...]]:
    """The condition that finds a venue's tables, and then its values."""
    if venue.private:
        return "owner = ? AND guild = ? AND slot = ?", venue.owner, venue.guild, venue.slot
    return "channel = ? AND owner IS NULL", venue.channel


def _venue(guild: int, channel: int, owner: int | None, slot: str | None) -> Venue:
    return Venue(guild=guild, channel=channel, owner=owner, slot=slot or "")


def _saved(table: Table, now: float) -> Statement:
    # Retention counts from `updated_at`, so a parked table keeps the moment at which it parked.
    parked_at = None if table.ended else table.parked_at
    columns = {
        "status": "ended" if table.ended else "open",
        "revision": table.revision,
        "wake_at": deadlines.wake_at(table),
        "updated_at": parked_at or now,
        "staked": int(bool(table.at_stake)),
        "waiting_beside": table.beside if table.phase is Phase.GATHERING else None,
        "vacancy": directory.vacancy(table),
        "version": table.version + 1,
        "snapshot": table.model_dump_json(),
    }
    if table.venue.private:  # It has no post to fall behind.
        columns["shown"] = table.revision
    if table.version:
        changes = ", ".join(f"{name} = ?" for name in columns)
        statement = f"UPDATE tables SET {changes} WHERE id = ? AND version = ?"
        return checked(statement, *columns.values(), table.id, table.version)
    columns |= {"id": table.id, **table.venue.model_dump()}
    return checked(
        f"INSERT INTO tables ({', '.join(columns)}) VALUES ({marks(columns)})"
        " ON CONFLICT DO NOTHING",
        *columns.values(),
    )


def _history(table: Table, consumers: outcomes.Consumers) -> Iterator[Statement]:
    for user in table.named_users:
        yield sql("INSERT INTO sitters VALUES (?, ?) ON CONFLICT DO NOTHING", user, table.id)
    for played in table.unsaved.played:
        yield sql(
            "INSERT INTO moves (table_id, season, turn, chair, mover, move)"
            " VALUES (?, ?, ?, ?, ?, ?)",
            table.id,
            *played,
        )
    if finished := table.unsaved.finished:
        row = (table.id, finished.season, finished.model_dump_json())
        yield sql("INSERT INTO seasons VALUES (?, ?, ?)", *row)
    for outcome in table.unsaved.outcomes:
        yield from outcomes.published(outcome, consumers)


def _mover(chair: int, mover: str) -> tuple[int, Mover]:
    try:
        return chair, Mover(mover)
    except ValueError:
        log.warning("A row of moves is unreadable, so its move is not credited to its player.")
        return chair, Mover.STAND_IN
