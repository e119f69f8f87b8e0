"""PostgreSQL as hosting services provide it: their addresses, poolers and default privileges."""

from contextlib import AsyncExitStack

import pytest

from bot.runtime.postgres_url import PostgresUrl
from bot.store.errors import DatabaseOpenError
from bot.store.layout import layouts
from bot.store.postgres.inspection import examine
from bot.store.postgres.migrating import OWN_TABLES
from data.schema import migrations
from tests import postgres as server
from tests.bot.cli.test_transfer import command
from tests.bot.store.test_postgres import adding, opened, people, standby

pytestmark = pytest.mark.sqlite  # They choose their databases themselves.


@pytest.fixture
def pgbouncer(pytestconfig):
    if not server.PGBOUNCER:
        leave = pytest.fail if pytestconfig.option.require_postgres else pytest.skip
        leave("left out a test through PgBouncer: install it to run it")
    return server.PgBouncer


async def test_addresses_connect_as_services_hand_them_out(postgres):
    with server.Postgres(tls=True) as own:
        url = own.fresh()
        server.sql(own.url(user="admin"), f"ALTER USER rivals PASSWORD '{own.password}$@/%'")
        url = url.replace("@", "$%40%2F%25@")
        for address in (
            url.replace("postgresql:", "postgres:"),  # Heroku, whose servers insist on TLS
            f"{url}?sslmode=require&channel_binding=require",  # Neon
            f"{url}?sslmode=require&connect_timeout=15&options=-c%20search_path%3Dpublic",
        ):
            async with opened(address) as db:
                await db.write()
                assert await db.row(
                    bool, "SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()"
                )


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("/db", "/db?pgbouncer=true&x=1", "Remove pgbouncer and x"),
        ("/db", "/db?sslmode=require&supa=base-pooler.x", "Remove supa from"),
        ("@", "%zz@", "%25"),
        ("@", "%00@", "%25"),
        ("@", "%ff@", "%25"),
    ],
)
async def test_a_wrong_address_is_refused_with_its_cause_and_without_its_password(
    postgres, old, new, cause
):
    url = postgres.url("db").replace(old, new)
    with pytest.raises(DatabaseOpenError, match=cause) as caught:
        await opened(url).__aenter__()
    assert postgres.password not in str(caught.value)


async def test_through_a_session_pooler_an_owner_writes_and_its_standby_takes_over(
    postgres, pgbouncer
):
    direct = postgres.fresh("template0")
    with pgbouncer(postgres, "session") as pooler:
        url = pooler.url(direct)
        async with AsyncExitStack() as stack:
            owner = await stack.enter_async_context(opened(url))
            for user in range(10):  # enough for psycopg to prepare the statements
                await owner.write(adding(user))
                assert await owner.row(int, "SELECT count(*) FROM people") == user + 1
            assert (await examine(PostgresUrl(url))).owned == [0]
            async with standby(url) as waiting:
                await stack.aclose()
                await (await waiting).write(adding(10))
    assert people(direct) == [*range(11)]


@pytest.mark.parametrize(
    "settings", [{}, {"server_round_robin": 1, "min_pool_size": 3}, {"default_pool_size": 1}]
)
async def test_a_transaction_pooler_is_named_by_every_command(
    postgres, pgbouncer, settings, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    direct = postgres.fresh("template0")
    with pgbouncer(postgres, "transaction", **settings) as pooler:
        url = pooler.url(direct)
        with pytest.raises(DatabaseOpenError, match="pooler in transaction mode, such as PgB"):
            await opened(url).__aenter__()
        for arguments in (["doctor"], ["transfer", "new.db"]):
            printed = await command(url, *arguments)
            assert ("transaction mode" in printed, postgres.password in printed) == (True, False)
    assert not server.sql(direct, "SELECT * FROM pg_tables WHERE schemaname = 'public'")


async def test_default_privileges_expose_nothing_of_ours_and_the_hosts_own_tables_keep_theirs(
    postgres,
):
    def reachable():
        query = (
            "SELECT tablename FROM pg_tables WHERE schemaname = 'public'"
            " AND has_table_privilege('Web API', schemaname || '.' || tablename, 'SELECT, UPDATE')"
        )
        return [name for (name,) in server.sql(url, query)]

    url = postgres.fresh("template0")
    server.sql(postgres.url(user="admin"), 'CREATE ROLE "Web API"')
    server.sql(url, 'ALTER DEFAULT PRIVILEGES IN SCHEMA public GRANT ALL ON TABLES TO "Web API"')
    async with opened(url):
        assert reachable() == []
    server.sql(url, "CREATE TABLE blog (post text)")
    server.sql(url, 'GRANT SELECT ON ALL TABLES IN SCHEMA public TO "Web API", PUBLIC')  # as in 0.2
    async with opened(url) as db:
        assert reachable() == ["blog"]
        await db.write(adding(1))


def test_the_two_makes_have_the_same_migrations_tables_and_columns(postgres_url):
    first = min(migrations("postgres"))
    assert [*migrations("postgres")] == [n for n in migrations("sqlite") if n >= first]
    query = (
        "SELECT table_name, array_agg(CAST(column_name AS text) ORDER BY ordinal_position)"
        " FROM information_schema.columns WHERE table_schema = 'public' GROUP BY table_name"
    )
    found = dict(server.sql(postgres_url, query))
    for name in OWN_TABLES:
        del found[name]
    assert found == {table.name: table.columns for table in layouts()}
