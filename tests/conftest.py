import logging

import pytest


def pytest_addoption(parser):
    parser.addoption(
        "--require-browser",
        action="store_true",
        help="without Chromium, fail the browser tests instead of leaving them out",
    )
    parser.addoption(
        "--require-postgres",
        action="store_true",
        help="without PostgreSQL, fail its tests instead of leaving them out",
    )
    parser.addoption(
        "--on-postgres",
        action="store_true",
        help="run the tests that open a database in their own process on PostgreSQL",
    )


def pytest_runtest_setup(item):
    if item.get_closest_marker("browser") and not item.config.getoption("--require-browser"):
        from tests.browser import CHROMIUM  # Not at the top: it imports Playwright and the bot.

        if CHROMIUM is None:
            pytest.skip(f"left out {item.name}: install Chromium to run it")


@pytest.fixture(scope="session")
def postgres(pytestconfig):
    """A server that many tests share, so none may stop it."""
    from tests.postgres import PROGRAMS, Postgres

    if not PROGRAMS:
        required = pytestconfig.option.require_postgres or pytestconfig.option.on_postgres
        leave = pytest.fail if required else pytest.skip
        leave("left out a test on PostgreSQL: install its server to run it")
    with Postgres() as server:
        yield server


@pytest.fixture
def postgres_url(postgres):
    url = postgres.fresh()
    yield url
    postgres.drop(url)


@pytest.fixture
def on_postgres(postgres, monkeypatch):
    """Opening an SQLite file opens a PostgreSQL database in its place."""
    from bot.runtime.postgres_url import PostgresUrl
    from bot.store.database import Database
    from tests.postgres import STAND_INS

    def open_stand_in(path, real=Database.open, **options):
        if path not in STAND_INS:
            STAND_INS[path] = postgres.fresh()
        return real(PostgresUrl(STAND_INS[path]), **options)

    monkeypatch.setattr(Database, "open", open_stand_in)
    yield
    while STAND_INS:
        postgres.drop(STAND_INS.popitem()[1])


@pytest.fixture(params=["sqlite", "postgres"])
def on_both(request):
    """Runs a test on each make of database. Gives the PostgreSQL server, or None for SQLite."""
    if request.param == "sqlite":
        return None
    request.getfixturevalue("on_postgres")
    return request.getfixturevalue("postgres")


@pytest.fixture(scope="session", autouse=True)
def portable_queries(request):
    """With --require-postgres, PostgreSQL must accept every query that the bot made in any test."""
    if not request.config.option.require_postgres:
        yield
        return
    from tests.postgres import recorded_queries, refused

    server = request.getfixturevalue("postgres")
    with recorded_queries() as queries:
        yield
    assert not refused(server.fresh(), queries)


@pytest.fixture(autouse=True)
def chosen_database(request):
    if request.config.option.on_postgres and not request.node.get_closest_marker("sqlite"):
        request.getfixturevalue("on_postgres")


@pytest.fixture(autouse=True)
def no_unexpected_errors(caplog):
    """The bot turns its own bugs into polite replies, so a test would otherwise pass over them.

    A test that expects an error in the log checks it, and then calls `caplog.clear()`.
    """
    yield
    errors = [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR]
    assert not errors, caplog.handler.format(errors[0])
