"""PostgreSQL: its text, its shards' owners, and its connections failing."""

import asyncio
from contextlib import AsyncExitStack, asynccontextmanager

import psycopg
import pytest

from bot.chat.errors import explain
from bot.runtime.postgres_url import PostgresUrl
from bot.runtime.shards import ALL, Shards
from bot.store.database import Database
from bot.store.errors import ConflictError, DatabaseOpenError, StoreError
from bot.store.postgres import backend, claim, locks
from bot.store.postgres.connecting import connected
from bot.store.writing import checked, sql
from data.schema import migrations
from tests import postgres as server

pytestmark = pytest.mark.sqlite  # They choose their databases themselves.

LOW, HIGH = Shards(0, 1, 4), Shards(2, 3, 4)
OWNERS = "FROM pg_stat_activity WHERE application_name = 'root-rivals owner'"
CUT_OFF = f"SELECT pg_terminate_backend(pid, 5000) {OWNERS} AND datname = current_database()"


@pytest.fixture(autouse=True)
def impatient(monkeypatch):
    monkeypatch.setattr(claim, "HEAD_START_SECONDS", 0.5)
    for module in (backend, claim):
        monkeypatch.setattr(module, "RETRY_SECONDS", 0.02)


def opened(url, shards=ALL, **options):
    return Database.open(PostgresUrl(url), shards=shards, **options)


def adding(user):
    return sql("INSERT INTO people VALUES (?, '{}')", user)


def people(url):
    return [user for (user,) in server.sql(url, 'SELECT "user" FROM people ORDER BY "user"')]


async def until(condition):
    async with asyncio.timeout(30):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.01)


@asynccontextmanager
async def standby(url, shards=ALL):
    """A task that gives the database, once it is this one's."""
    async with AsyncExitStack() as stack:
        waiting = asyncio.Event()
        task = asyncio.create_task(
            stack.enter_async_context(opened(url, shards, on_standby=waiting.set))
        )
        stack.callback(task.cancel)
        await until(waiting.is_set)
        yield task


@asynccontextmanager
async def frozen_in_a_commit(url, shard, count):
    """An owner that has added person 1. The server waits for the rest, with no timeout."""
    async with connected(PostgresUrl(url), "owner") as db:
        await locks.take(db, [shard], count)
        with pytest.raises(psycopg.OperationalError):  # noqa: PT012
            async with db.pipeline():
                await db.execute("INSERT INTO people VALUES (1, '{}')")
                yield


class Cable:
    """A way to the server that can stop carrying either direction, with no connection closed."""

    def __init__(self):
        self.up, self.down = asyncio.Event(), asyncio.Event()
        self._ends = []
        self.mend()

    def mend(self):
        self.up.set()
        self.down.set()

    def cut(self):
        """Close every connection, and lose whatever was held back."""
        while self._ends:
            self._ends.pop().transport.abort()
        self.mend()

    async def carry(self, reader, writer, flowing):
        self._ends.append(writer)
        try:
            while data := await reader.read(2**16):
                await flowing.wait()
                writer.write(data)
        finally:
            await flowing.wait()
            writer.close()


@pytest.fixture
async def cable(postgres, postgres_url):
    async def join(reader, writer):
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", postgres.port)
        both = (
            cable.carry(reader, far_writer, cable.up),
            cable.carry(far_reader, writer, cable.down),
        )
        await asyncio.gather(*both, return_exceptions=True)

    cable = Cable()
    async with await asyncio.start_server(join, "127.0.0.1", 0) as near:
        port = near.sockets[0].getsockname()[1]
        cable.url = postgres_url.replace(f":{postgres.port}/", f":{port}/")
        yield cable
        cable.cut()


async def test_processes_that_start_together_migrate_once_and_share_the_shards(postgres):
    url = postgres.fresh("template0")
    async with AsyncExitStack() as stack:
        low, high = await asyncio.gather(
            *(stack.enter_async_context(opened(url, shards)) for shards in (LOW, HIGH))
        )
        await asyncio.gather(low.write(adding(1)), high.write(adding(2)))
        for other in (ALL, Shards(0, 0, 2)):
            with pytest.raises(DatabaseOpenError, match="others on this database as 4"):
                await stack.enter_async_context(opened(url, other))
    assert server.sql(url, "SELECT version FROM root_rivals") == [(max(migrations()),)]
    assert people(url) == [1, 2]


async def test_a_part_of_the_shards_is_refused_on_sqlite(tmp_path):
    with pytest.raises(DatabaseOpenError, match="cannot share an SQLite file"):
        await Database.open(tmp_path / "bot.db", shards=LOW).__aenter__()


async def test_a_standby_takes_over_all_its_shards_or_none(postgres_url):
    async with AsyncExitStack() as owner:
        await owner.enter_async_context(opened(postgres_url, LOW))
        async with standby(postgres_url, Shards(1, 2, 4)) as waiting:
            async with opened(postgres_url, HIGH):  # The standby is not sitting on shard 2.
                await owner.aclose()
                await asyncio.sleep(0.1)
                assert not waiting.done()
            await (await waiting).write(adding(1))
    assert people(postgres_url) == [1]


async def test_a_silent_owner_is_replaced_and_changes_nothing_when_it_is_heard_again(
    postgres_url, cable, monkeypatch
):
    monkeypatch.setattr(locks, "SILENCE_SECONDS", 1.5)
    async with opened(cable.url) as old, standby(postgres_url) as waiting:
        await old.write(adding(1))
        cable.up.clear()
        cable.down.clear()
        late = asyncio.create_task(old.write(adding(2)))
        await (await waiting).write(adding(3))
        assert old.in_doubt
        cable.mend()
        await old.lost.wait()
        for attempt in (late, old.write(adding(4)), old.exists("SELECT 1")):
            with pytest.raises(StoreError):
                await attempt
    assert people(postgres_url) == [1, 3]


async def test_an_owner_that_froze_halfway_through_a_query_is_replaced(postgres_url, monkeypatch):
    async with frozen_in_a_commit(postgres_url, 0, 1), standby(postgres_url) as waiting:
        monkeypatch.setattr(locks, "SILENCE_SECONDS", 1.5)
        await (await waiting).write(adding(1))


async def test_a_frozen_owner_with_no_standby_does_not_keep_its_rows_from_the_others(
    postgres_url, monkeypatch
):
    monkeypatch.setattr(locks, "SILENCE_SECONDS", 1.5)
    async with opened(postgres_url, HIGH) as db, frozen_in_a_commit(postgres_url, 0, 4):
        await until(lambda: len(server.sql(postgres_url, f"SELECT 1 {OWNERS}")) == 1)
        await db.write(adding(1))


async def test_an_owner_does_not_return_to_shards_that_another_has_had(postgres_url, cable):
    async with opened(cable.url) as old:
        cable.down.clear()
        server.sql(postgres_url, CUT_OFF)
        async with opened(postgres_url):
            pass
        cable.mend()
        await old.lost.wait()
        assert "taken over" in str(await old.trouble())


@pytest.mark.parametrize("lost", ["question", "answer", "refusal"])
async def test_a_commit_that_is_cut_off_is_reported_as_it_came_out(postgres_url, cable, lost):
    async with opened(cable.url) as db:
        mistaken = checked('DELETE FROM people WHERE "user" = 99')
        await db.write(adding(1))
        with pytest.raises(ConflictError):
            await db.write(mistaken)
        (cable.up if lost == "question" else cable.down).clear()
        second = mistaken if lost == "refusal" else adding(4)
        writes = asyncio.gather(db.write(adding(2)), db.write(second), return_exceptions=True)
        await asyncio.sleep(0.05)
        await until(lambda: lost != "answer" or 2 in people(postgres_url))
        cable.cut()
        errors = [error and type(error) for error in await writes]
        await db.write(adding(3))
    if lost == "answer":
        assert (errors, people(postgres_url)) == ([None, None], [1, 2, 3, 4])
    else:
        assert (errors, people(postgres_url)) == ([StoreError, StoreError], [1, 3])


async def test_an_idle_owner_learns_at_once_that_its_session_has_ended(
    postgres_url, cable, monkeypatch
):
    monkeypatch.setattr(locks, "SILENCE_SECONDS", 1000)  # so that no heartbeat finds it out
    async with opened(cable.url) as db:
        await db.write(adding(1))
        cable.up.clear()
        server.sql(postgres_url, CUT_OFF)
        await until(lambda: db.in_doubt)
        cable.mend()


async def test_a_query_outlasts_the_end_of_its_idle_connections(postgres_url):
    async with opened(postgres_url) as db:
        await asyncio.gather(*(db.exists("SELECT pg_sleep(0.05)") for _ in range(4)))
        assert server.sql(postgres_url, CUT_OFF.replace("owner", "reader"))
        assert await db.exists("SELECT 1")


async def test_after_a_crash_of_the_server_the_owner_carries_on_and_its_standby_waits(
    postgres, monkeypatch
):
    monkeypatch.setattr(claim, "HEAD_START_SECONDS", 2)
    with server.Postgres() as own:
        url = own.fresh()
        async with opened(url) as db, standby(url) as waiting:
            await db.write(adding(1))
            assert await db.exists("SELECT 1 FROM people")
            own.stop(crash=True)
            await until(lambda: db.in_doubt)
            for attempt in (db.write(adding(2)), db.exists("SELECT 1")):
                with pytest.raises(StoreError, match="connection to PostgreSQL is lost"):
                    await attempt
            await asyncio.to_thread(own.start)
            await until(lambda: not db.in_doubt)
            await db.write(adding(3))
            assert await db.rows(int, 'SELECT "user" FROM people ORDER BY "user"') == [1, 3]
            assert (await db.trouble(), waiting.done()) == (None, False)


async def test_a_player_is_told_that_nothing_happened_only_if_nothing_did(
    postgres_url, monkeypatch, caplog
):
    async def told(*steps):
        with pytest.raises(StoreError) as caught:  # noqa: PT012
            for step in steps:
                await step
        return str(explain(caught.value, "A press"))

    async def outage():
        monkeypatch.setattr(locks, "SILENCE_SECONDS", 0)

    async with opened(postgres_url) as db:
        after_a_move = told(db.write(adding(1)), outage(), db.exists("SELECT 1"))
        assert "look at where it stands" in await asyncio.create_task(after_a_move)
        instead_of_one = told(db.write(adding(2)))
        assert "that did not happen" in await asyncio.create_task(instead_of_one)
    assert people(postgres_url) == [1]
    caplog.clear()


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        ("UPDATE root_rivals SET version = 9999", "a newer Root Rivals"),
        ("DROP TABLE root_rivals", "another program's"),
    ],
)
async def test_a_newer_or_foreign_database_is_refused(postgres_url, change, complaint):
    server.sql(postgres_url, change)
    with pytest.raises(DatabaseOpenError, match=complaint):
        await opened(postgres_url).__aenter__()
