"""The Community Garden's plants, the actions taken on them, their carers news and posts."""

import logging
import secrets
from collections.abc import Iterable
from dataclasses import astuple, dataclass, field
from enum import StrEnum, auto
from typing import Final, NamedTuple

from pydantic import TypeAdapter, ValidationError

from bot.features.community.refusal import PlantDeniedError, PlantReason
from bot.features.community.report import ActionKind, PlantReport
from bot.store import newer
from bot.store.base import Store
from bot.store.erasure import DatedRows
from bot.store.errors import NewerError
from bot.store.posts import Post
from bot.store.writing import Statement, Write, checked, sql
from engine.community.garden import BUG_COST, PRUNE_COST, Carer, Garden
from engine.community.plant import Changes
from engine.randomness import derive

log = logging.getLogger(__name__)

VERSION: Final = 1
MOST_NEWS: Final = 500  # in one server; the oldest give way
NEWS: Final = DatedRows("community_news", "at")

_GARDEN: Final = TypeAdapter(Garden)
_CHANGES: Final[TypeAdapter[Changes]] = TypeAdapter(Changes)
_REPORT: Final[TypeAdapter[PlantReport]] = TypeAdapter(PlantReport)
_CARER: Final = "last_day, streak, best, cares, points"
_WHOSE: Final = 'WHERE guild = ? AND "user" = ?'
_UNSHOWN: Final = (
    "FROM community_news WHERE serial > coalesce("
    "(SELECT shown FROM community_posts WHERE community_posts.guild = community_news.guild), -1)"
)


class Limit(StrEnum):
    """What each person can use up in a day."""

    CARE = auto()
    WASTE = auto()  # spending that yields nothing
    CUT = auto()  # their share of the points, for pruning and removing Bugs


@dataclass
class StoredGarden:
    """A server's garden, as it is kept."""

    guild: int
    secret: str = field(repr=False)
    sown: int  # the day, counted from 1970-01-01
    serial: int = 0  # of the latest action
    garden: Garden = field(default_factory=Garden)


class LoggedAction(NamedTuple):
    """An action, as the store logs it."""

    day: int
    user: int
    kind: ActionKind
    changes: Changes
    wasted: bool = False  # it was spending that yielded nothing


class NamedCarer(NamedTuple):
    user: int
    name: str
    carer: Carer


@dataclass(frozen=True)
class PendingNews:
    """An action for the day's post, or a milestone that waits for its own."""

    serial: int  # of its action, or 0 for the sowing
    user: int
    at: float
    report: PlantReport
    # Tells its message from any other. It is random, since serials repeat after a restore.
    mark: int = field(default_factory=lambda: 2**30 + secrets.randbits(30))


class CommunityStore(Store):
    async def has(self, guild: int) -> bool:
        return await self._db.exists("SELECT 1 FROM community_plants WHERE guild = ?", guild)

    async def get(self, guild: int) -> StoredGarden | None:
        return await self._db.row(_garden, "SELECT * FROM community_plants WHERE guild = ?", guild)

    async def sow(self, stored: StoredGarden, news: PendingNews | None = None) -> None:
        row = (stored.guild, stored.secret, stored.sown, stored.serial, VERSION, _snapshot(stored))
        insert = sql("INSERT INTO community_plants VALUES (?, ?, ?, ?, ?, ?)", *row)
        await self._db.write(insert, *_adding(stored.guild, news))

    async def save(
        self,
        stored: StoredGarden,
        logged: LoggedAction | None = None,
        carer: NamedCarer | None = None,
        news: PendingNews | None = None,
        alongside: Write = (),
    ) -> None:
        """An action's serial is part of its key, so of two saves of one loaded state, one fails."""
        guild, serial = stored.guild, stored.serial
        update = "UPDATE community_plants SET serial = ?, snapshot = ? WHERE guild = ?"
        statements = [checked(update, serial, _snapshot(stored), guild)]
        if logged:
            changes = _CHANGES.dump_json(logged.changes).decode() if logged.changes else None
            row = (guild, serial, logged.day, logged.user, logged.kind, changes, int(logged.wasted))
            statements.append(sql("INSERT INTO community_deeds VALUES (?, ?, ?, ?, ?, ?, ?)", *row))
        if carer:
            insert = "INSERT INTO community_carers VALUES (?, ?, ?, ?, ?, ?, ?, ?)"
            statements += [
                sql(f"DELETE FROM community_carers {_WHOSE}", guild, carer.user),
                sql(insert, guild, carer.user, carer.name, *astuple(carer.carer)),
            ]
        await self._db.write(*statements, *_adding(guild, news), *alongside)

    async def is_outdated(
        self, guild: int, serial: int, user: int, kind: ActionKind, day: int
    ) -> bool:
        """Whether, since `serial`, they have done this today, or an Era has changed the prices."""
        query = (
            "SELECT 1 FROM community_deeds WHERE guild = ? AND serial > ?"
            ' AND (kind = ? OR (kind = ? AND "user" = ? AND day = ?))'
        )
        return await self._db.exists(query, guild, serial, ActionKind.ERA, kind, user, day)

    async def has_wasted(self, guild: int, user: int, day: int) -> bool:
        query = f"SELECT 1 FROM community_deeds {_WHOSE} AND day = ? AND wasted = 1"
        return await self._db.exists(query, guild, user, day)

    async def spent_on_cuts(self, guild: int, user: int, day: int) -> int:
        query = f"SELECT kind FROM community_deeds {_WHOSE} AND day = ?"
        kinds = await self._db.rows(str, query, guild, user, day)
        pruned, removed = kinds.count(ActionKind.PRUNE), kinds.count(ActionKind.REMOVE_BUG)
        return pruned * PRUNE_COST + removed * BUG_COST

    async def carer(self, guild: int, user: int) -> Carer:
        query = f"SELECT {_CARER} FROM community_carers {_WHOSE}"
        return await self._db.row(Carer, query, guild, user) or Carer()

    async def carers(self, guild: int) -> list[NamedCarer]:
        return await self._db.rows(
            lambda user, name, *record: NamedCarer(user, name, Carer(*record)),
            f'SELECT "user", name, {_CARER} FROM community_carers WHERE guild = ? ORDER BY "user"',
            guild,
        )

    async def age(self, stored: StoredGarden, today: int) -> int:
        """The day of the plant's life, counted from 1."""
        if stored.sown <= today:
            return today - stored.sown + 1
        # It was sown while the date was wrong, so count from its first action on a right date.
        query = "SELECT DISTINCT day FROM community_deeds WHERE guild = ?"
        return today - min([today, *await self._db.rows(int, query, stored.guild)]) + 1

    async def growth(self, stored: StoredGarden, today: int) -> list[tuple[int, Changes]]:
        """Each change to the grid, with the plant's age then."""
        age = await self.age(stored, today)
        actions = await self._db.rows(
            lambda day, changes: (age - (today - day), _CHANGES.validate_json(changes)),
            "SELECT day, changes FROM community_deeds"
            " WHERE guild = ? AND changes IS NOT NULL ORDER BY serial",
            stored.guild,
        )
        growth, last = [], 1
        for day, changes in actions:
            last = day if last <= day <= age else last  # or else the date was wrong
            growth.append((last, changes))
        return growth

    async def news(self, guild: int) -> list[PendingNews]:
        """The oldest first."""
        query = 'SELECT serial, "user", at, notice, mark FROM community_news WHERE guild = ?'
        waiting = []
        for row in await self._db.rows(lambda *row: row, f"{query} ORDER BY serial", guild):
            serial, user, at, report, mark = row
            try:
                waiting.append(PendingNews(serial, user, at, _REPORT.validate_json(report), mark))
            except (ValidationError, KeyError, TypeError):  # Not logged, since it quotes a name.
                log.error("An announcement of server %d cannot be read, and is dropped.", guild)
                await self.delete_news(guild, serial)
        return waiting

    async def delete_news(self, guild: int, serial: int) -> None:
        delete = "DELETE FROM community_news WHERE guild = ? AND serial = ?"
        await self._db.execute(delete, guild, serial)

    async def delete_unshown_news(self, guild: int) -> None:
        await self._db.execute(f"DELETE {_UNSHOWN} AND guild = ?", guild)

    async def guilds_with_news(self) -> list[int]:
        return await self._db.rows(int, f"SELECT DISTINCT guild {_UNSHOWN} AND {self._mine}")

    async def post(self, guild: int, subject: str) -> Post:
        query = "SELECT post FROM community_posts WHERE guild = ? AND subject = ?"
        return await self._db.row(Post.model_validate_json, query, guild, subject) or Post()

    async def save_post(self, guild: int, subject: str, post: Post) -> None:
        insert = "INSERT INTO community_posts SELECT guild, ?, ?, ? FROM community_plants"
        await self._db.write(
            sql("DELETE FROM community_posts WHERE guild = ?", guild),
            sql(f"{insert} WHERE guild = ?", subject, post.revision, post.model_dump_json(), guild),
        )

    async def forget_news_of(self, user: int) -> None:
        await self._db.execute('DELETE FROM community_news WHERE "user" = ?', user)

    async def guilds_of(self, user: int, *, ours: bool) -> list[int]:
        """With `ours`, only those of this process."""
        query = 'SELECT DISTINCT guild FROM community_deeds WHERE "user" = ?'
        return await self._db.rows(int, f"{query} AND {self._mine}" if ours else query, user)

    async def has_ticket(self, guild: int, user: int, day: int, limit: Limit) -> bool:
        query = "SELECT ticket FROM community_tickets WHERE guild = ? AND day = ?"
        tickets = await self._db.rows(str, query, guild, day)
        return bool(tickets) and await self._ticket(guild, user, day, limit) in tickets

    async def keep_tickets_of(self, day: int) -> None:
        await self._db.delete("community_tickets", "day != ?", day)

    async def forget_person(self, guild: int, user: int, day: int, used: Iterable[Limit]) -> None:
        tickets = [await self._ticket(guild, user, day, limit) for limit in used]
        insert = "INSERT INTO community_tickets VALUES (?, ?, ?) ON CONFLICT DO NOTHING"
        await self._db.write(
            *(sql(insert, guild, day, ticket) for ticket in tickets),
            sql(f"DELETE FROM community_carers {_WHOSE}", guild, user),
            sql(f'UPDATE community_deeds SET "user" = NULL {_WHOSE}', guild, user),
        )

    async def forget_server(self, guild: int) -> None:
        await self._db.execute("DELETE FROM community_plants WHERE guild = ?", guild)

    async def _ticket(self, guild: int, user: int, day: int, limit: Limit) -> str:
        """A hash of the user's id for this day, which blocks a second go after /forget."""
        query = "SELECT secret FROM community_plants WHERE guild = ?"
        return derive(await self._db.row(str, query, guild) or "", "ticket", limit, day, user)


def _adding(guild: int, news: PendingNews | None) -> list[Statement]:
    if news is None:
        return []
    row = (
        guild,
        news.serial,
        news.user,
        news.at,
        news.mark,
        _REPORT.dump_json(news.report).decode(),
    )
    insert = sql("INSERT INTO community_news VALUES (?, ?, ?, ?, ?, ?)", *row)
    oldest = "DELETE FROM community_news WHERE guild = ? AND serial <= ?"
    return [insert, sql(oldest, guild, news.serial - MOST_NEWS)]


def _garden(
    guild: int, secret: str, sown: int, serial: int, version: int, snapshot: str
) -> StoredGarden:
    if version > VERSION:
        raise NewerError
    try:
        garden = newer.read(_GARDEN.validate_json, snapshot)
    except (ValidationError, TypeError) as error:
        log.error("The plant of server %d cannot be read: %.300s", guild, error)
        raise PlantDeniedError(PlantReason.UNREADABLE) from None
    return StoredGarden(guild, secret, sown, serial, garden)


def _snapshot(stored: StoredGarden) -> str:
    return _GARDEN.dump_json(stored.garden).decode()
