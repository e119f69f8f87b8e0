"""The Community Garden's plants, the actions taken on them, and their carers, news and posts."""

import json
import logging
from dataclasses import astuple, dataclass, field
from typing import Final, NamedTuple

from pydantic import TypeAdapter, ValidationError

from bot.features.community.model import (
    CUT_COSTS,
    CUT_KINDS,
    Action,
    ActionKind,
    GardenView,
    PlantDeniedError,
)
from bot.features.community.news import PlantNews
from bot.store import newer
from bot.store.base import Store
from bot.store.erasure import DatedRows
from bot.store.errors import NewerError
from bot.store.posts import Post
from bot.store.writing import Statement, checked, sql
from engine.community.events import Fertilized, Grew
from engine.community.garden import DAILY_SHARE, Carer, Garden
from engine.community.plant import Changes
from engine.randomness import derive

log = logging.getLogger(__name__)

VERSION: Final = 1
MOST_NEWS: Final = 500  # in one server; the oldest give way
NEWS: Final = DatedRows("community_news", "at")

_GARDEN: Final = TypeAdapter(Garden)
_CHANGES: Final[TypeAdapter[Changes]] = TypeAdapter(Changes)
_CARER: Final = "last_day, streak, best, cares, points"
_NEWS_COLUMNS: Final = ("serial", "user", "at", "mark")  # The other fields are one document.
_WHOSE: Final = 'WHERE guild = ? AND "user" = ?'
_UNSHOWN: Final = (
    "FROM community_news WHERE serial > coalesce("
    "(SELECT shown FROM community_posts WHERE community_posts.guild = community_news.guild), -1)"
)


@dataclass
class StoredGarden:
    guild: int
    secret: str = field(repr=False)
    sown: int  # the day, counted from 1970-01-01
    serial: int = 0  # of the latest action
    garden: Garden = field(default_factory=Garden)

    def ticket(self, limit: str, day: int, user: int) -> str:
        """A hash of the user's id for this day, which blocks a second go after /forget."""
        return derive(self.secret, "ticket", limit, day, user)


class NamedCarer(NamedTuple):
    user: int
    name: str
    carer: Carer


class CommunityStore(Store):
    async def has(self, guild: int) -> bool:
        return await self._db.exists("SELECT 1 FROM community_plants WHERE guild = ?", guild)

    async def load(self, guild: int) -> StoredGarden:
        query = "SELECT * FROM community_plants WHERE guild = ?"
        if stored := await self._db.row(_garden, query, guild):
            return stored
        raise PlantDeniedError("no_plant")

    async def sow(self, stored: StoredGarden, news: PlantNews) -> None:
        row = (stored.guild, stored.secret, stored.sown, stored.serial, VERSION, _snapshot(stored))
        insert = sql("INSERT INTO community_plants VALUES (?, ?, ?, ?, ?, ?)", *row)
        await self._db.write(insert, _adding(stored.guild, news))

    async def save(self, stored: StoredGarden, *alongside: Statement) -> None:
        update = "UPDATE community_plants SET serial = ?, snapshot = ? WHERE guild = ?"
        saving = checked(update, stored.serial, _snapshot(stored), stored.guild)
        await self._db.write(saving, *alongside)

    async def view(self, stored: StoredGarden, user: int, day: int, quorum: int) -> GardenView:
        """What a person has used up today follows from their actions, or else from tickets."""
        guild = stored.guild
        query = f"SELECT {_CARER} FROM community_carers {_WHOSE}"
        carer = await self._db.row(Carer, query, guild, user) or Carer()
        query = f"SELECT kind, wasted FROM community_deeds {_WHOSE} AND day = ?"
        done = await self._db.rows(lambda *row: row, query, guild, user, day)
        query = "SELECT ticket FROM community_tickets WHERE guild = ? AND day = ?"
        tickets = await self._db.rows(str, query, guild, day)

        if stored.ticket("care", day, user) in tickets:
            carer.last_day = day
        wasted = any(was for _, was in done) or stored.ticket("waste", day, user) in tickets
        costs = {kind: CUT_COSTS[task] for task, kind in CUT_KINDS.items()}
        share = DAILY_SHARE - sum(costs.get(kind, 0) for kind, _ in done)
        share = 0 if stored.ticket("cut", day, user) in tickets else share
        return GardenView(stored.garden, stored.serial, day, quorum, user, carer, wasted, share)

    async def leave_tickets(self, stored: StoredGarden, view: GardenView) -> None:
        """For what a person who is to be forgotten has used up today."""
        used = {
            "care": not view.carer.may_care(view.day),
            "waste": view.has_wasted,
            "cut": view.share_left < DAILY_SHARE,
        }
        tickets = (stored.ticket(limit, view.day, view.user) for limit in used if used[limit])
        insert = "INSERT INTO community_tickets VALUES (?, ?, ?) ON CONFLICT DO NOTHING"
        await self._db.write(*(sql(insert, stored.guild, view.day, ticket) for ticket in tickets))

    async def keep_tickets_of(self, day: int) -> None:
        await self._db.delete("community_tickets", "day != ?", day)

    async def is_outdated(self, guild: int, action: Action, user: int, day: int) -> bool:
        """Whether, since its screen, they have done it today or an Era has changed the prices."""
        query = (
            "SELECT 1 FROM community_deeds WHERE guild = ? AND serial > ?"
            ' AND (kind = ? OR (kind = ? AND "user" = ? AND day = ?))'
        )
        values = guild, action.seen, ActionKind.ERA, action.kind, user, day
        return action.seen is not None and await self._db.exists(query, *values)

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

    async def growth(self, guild: int, age: int, today: int) -> list[tuple[int, Changes]]:
        """Each change to the grid, with the plant's age then."""
        actions = await self._db.rows(
            lambda day, changes: (age - (today - day), _CHANGES.validate_json(changes)),
            "SELECT day, changes FROM community_deeds"
            " WHERE guild = ? AND changes IS NOT NULL ORDER BY serial",
            guild,
        )
        growth, last = [], 1
        for day, changes in actions:
            last = day if last <= day <= age else last  # or else the date was wrong
            growth.append((last, changes))
        return growth

    async def news(self, guild: int) -> list[PlantNews]:
        """The oldest first."""
        query = 'SELECT notice, serial, "user", at, mark FROM community_news WHERE guild = ?'
        waiting = []
        for notice, *row in await self._db.rows(lambda *r: r, f"{query} ORDER BY serial", guild):
            columns = dict(zip(_NEWS_COLUMNS, row, strict=True))
            try:
                waiting.append(PlantNews.model_validate(json.loads(notice) | columns))
            except (ValueError, KeyError, TypeError):  # Not logged, since it quotes a name.
                log.error("An announcement of server %d cannot be read, and is dropped.", guild)
                await self.delete_news(guild, columns["serial"])
        return waiting

    async def rewrite_news(self, guild: int, news: PlantNews) -> None:
        update = "UPDATE community_news SET notice = ? WHERE guild = ? AND serial = ?"
        await self._db.execute(update, _notice(news), guild, news.serial)

    async def delete_news(self, guild: int, serial: int) -> None:
        await self._db.delete("community_news", "guild = ? AND serial = ?", guild, serial)

    async def delete_unshown_news(self, guild: int) -> None:
        await self._db.execute(f"DELETE {_UNSHOWN} AND guild = ?", guild)

    async def guilds_to_announce(self) -> list[int]:
        """A post is behind, even without news, once someone has been barred or forgotten."""
        behind = "FROM community_plants JOIN community_posts USING (guild) WHERE shown < serial"
        query = f"SELECT guild {_UNSHOWN} AND {self._mine} UNION SELECT guild {behind}"
        return await self._db.rows(int, f"{query} AND {self._mine}")

    async def post(self, guild: int, subject: str) -> Post:
        query = "SELECT post FROM community_posts WHERE guild = ? AND subject = ?"
        return await self._db.row(Post.model_validate_json, query, guild, subject) or Post()

    async def save_post(self, guild: int, subject: str, post: Post) -> None:
        insert = "INSERT INTO community_posts SELECT guild, ?, ?, ? FROM community_plants"
        await self._db.write(
            sql("DELETE FROM community_posts WHERE guild = ?", guild),
            sql(f"{insert} WHERE guild = ?", subject, post.revision, post.model_dump_json(), guild),
        )

    async def guilds_of(self, user: int, *, ours: bool) -> list[int]:
        """With `ours`, only those of this process."""
        query = 'SELECT DISTINCT guild FROM community_deeds WHERE "user" = ?'
        return await self._db.rows(int, f"{query} AND {self._mine}" if ours else query, user)

    async def forget_news_of(self, user: int) -> None:
        await self._db.delete("community_news", '"user" = ?', user)

    async def forget_person(self, guild: int, user: int) -> None:
        await self._db.write(
            sql(f"DELETE FROM community_carers {_WHOSE}", guild, user),
            sql(f'UPDATE community_deeds SET "user" = NULL {_WHOSE}', guild, user),
        )


def recording(
    guild: int, action: Action, view: GardenView, news: PlantNews, changes: Changes
) -> list[Statement]:
    """For `save`. An action's serial is in its key, so of two saves of one state, one fails."""
    changed = _CHANGES.dump_json(changes).decode() if changes else None
    wasted = isinstance(news.event, Grew | Fertilized) and not news.event.rolled.chains
    row = (guild, news.serial, view.day, view.user, action.kind, changed, int(wasted))
    oldest = "DELETE FROM community_news WHERE guild = ? AND serial <= ?"
    statements = [
        sql("INSERT INTO community_deeds VALUES (?, ?, ?, ?, ?, ?, ?)", *row),
        _adding(guild, news),
        sql(oldest, guild, news.serial - MOST_NEWS),
    ]
    if action.kind is ActionKind.CARE:
        insert = "INSERT INTO community_carers VALUES (?, ?, ?, ?, ?, ?, ?, ?)"
        statements += [
            sql(f"DELETE FROM community_carers {_WHOSE}", guild, view.user),
            sql(insert, guild, view.user, news.who, *astuple(view.carer)),
        ]
    return statements


def _adding(guild: int, news: PlantNews) -> Statement:
    row = (guild, news.serial, news.user, news.at, news.mark, _notice(news))
    return sql("INSERT INTO community_news VALUES (?, ?, ?, ?, ?, ?)", *row)


def _notice(news: PlantNews) -> str:
    return news.model_dump_json(exclude=set(_NEWS_COLUMNS))


def _garden(
    guild: int, secret: str, sown: int, serial: int, version: int, snapshot: str
) -> StoredGarden:
    if version > VERSION:
        raise NewerError
    try:
        garden = newer.read(_GARDEN.validate_json, snapshot)
    except (ValidationError, TypeError) as error:
        log.error("The plant of server %d cannot be read: %.300s", guild, error)
        raise PlantDeniedError("unreadable") from None
    return StoredGarden(guild, secret, sown, serial, garden)


def _snapshot(stored: StoredGarden) -> str:
    return _GARDEN.dump_json(stored.garden).decode()
