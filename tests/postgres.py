"""A private PostgreSQL server, on loopback and in a temporary folder."""

import asyncio
import itertools
import os
import re
import secrets
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from traceback import walk_stack
from unittest.mock import patch

import asyncpg

from bot.runtime.postgres_url import PostgresUrl
from bot.store.database import Database
from bot.store.postgres import dialect
from tests.loopback.process import free_port

START_SECONDS = 60
# Debian keeps the server's programs off the PATH.
_FOLDERS = [*sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True), os.getenv("PATH", "")]
_INITDB = shutil.which("initdb", path=os.pathsep.join(map(str, _FOLDERS)))
PROGRAMS = _INITDB and Path(_INITDB).resolve().parent

# Under the fixture `on_postgres`, the database that stands in for each SQLite file.
STAND_INS = {}


def sql(url, statement, *values):
    """Run one statement of SQLite's SQL, and return its rows. It blocks, as sqlite3 does."""

    async def ask():
        db = await asyncpg.connect(url)
        try:
            return [
                tuple(row)
                for row in await db.fetch(
                    dialect.query(re.sub(r'\buser\b(?!")', '"user"', statement)), *values
                )
            ]
        finally:
            await db.close()

    return _blocking(ask())


@contextmanager
def recorded_queries():
    """A set that gathers the SQL of the bot, but not a test's own."""
    queries, rows, write = set(), Database.rows, Database.write

    def note(*texts):
        modules = (frame.f_globals["__name__"] for frame, _ in walk_stack(sys._getframe()))
        if next(m for m in modules if m not in (__name__, Database.__module__)).startswith("bot."):
            queries.update(texts)

    def noting_rows(self, make, query, *values):
        note(query)
        return rows(self, make, query, *values)

    def noting_write(self, *statements):
        note(*(statement.text for statement in statements))
        return write(self, *statements)

    with patch.multiple(Database, rows=noting_rows, write=noting_write):
        yield queries


def refused(url, queries):
    """Those that PostgreSQL cannot prepare, each with its complaint."""

    async def prepare_each():
        db, complaints = await asyncpg.connect(url), {}
        for query in queries:
            try:
                await db.prepare(dialect.query(query))
            except asyncpg.PostgresError as error:
                complaints[query] = str(error)
        await db.close()
        return complaints

    return _blocking(prepare_each())


class Postgres:
    """As a context manager it makes and starts the server, and deletes it at the end.

    Only a `durable` one syncs to disk. Either keeps every commit when it is stopped or crashes.
    """

    def __init__(self, *, durable=False):
        self.port, self.password = free_port(), secrets.token_hex(8)
        self._durable = durable
        self._numbers = itertools.count()
        self._process = None

    def __enter__(self):
        self.folder = Path(tempfile.mkdtemp(prefix="root-rivals-postgres-"))
        self._as_owner = {"cwd": self.folder}
        try:
            self._make()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        self.stop(crash=True)
        shutil.rmtree(self.folder)

    @property
    def pid(self):
        return self._process.pid

    def url(self, database="postgres", user="rivals"):
        """The user `rivals` may make databases, and only `admin` is a superuser."""
        return f"postgresql://{user}:{self.password}@127.0.0.1:{self.port}/{database}"

    def fresh(self, template="migrated"):
        """The URL of a new database. With the template `template0`, it is empty."""
        name = f"db{next(self._numbers)}"
        sql(self.url(), f"CREATE DATABASE {name} TEMPLATE {template}")
        return self.url(name)

    def drop(self, url):
        sql(self.url(user="admin"), f"DROP DATABASE {url.rpartition('/')[2]} (FORCE)")

    def start(self):
        options = ["-h", "127.0.0.1", "-p", str(self.port), "-k", ""]
        with (self.folder / "log").open("ab") as log:
            self._process = subprocess.Popen(
                [PROGRAMS / "postgres", "-D", "data", *options, *([] if self._durable else ["-F"])],
                stdout=log,
                stderr=log,
                **self._as_owner,
            )
        deadline = time.monotonic() + START_SECONDS
        while True:
            try:
                return sql(self.url(user="admin"), "SELECT 1")
            except (OSError, asyncpg.CannotConnectNowError):
                if self._process.poll() is not None or time.monotonic() > deadline:
                    raise RuntimeError((self.folder / "log").read_text()) from None
                time.sleep(0.05)

    def stop(self, *, crash=False):
        if self._process:
            self._process.send_signal(signal.SIGQUIT if crash else signal.SIGINT)
            self._process.wait(START_SECONDS)

    def restart(self, *, crash=False):
        self.stop(crash=crash)
        self.start()

    def _make(self):
        (self.folder / "password").write_text(self.password)
        if os.geteuid() == 0:  # PostgreSQL refuses to run as root.
            self._as_owner["user"] = "nobody"
            for path in (self.folder, self.folder / "password"):
                shutil.chown(path, "nobody")
        access = ["--username=admin", "--auth=password", "--pwfile=password"]
        # A language's own order of letters, as most hosts have, so that relying on it would show.
        letters = ["--encoding=UTF8", "--locale=C", "--locale-provider=icu", "--icu-locale=en"]
        subprocess.run(
            [PROGRAMS / "initdb", "--no-sync", *access, *letters, "data"],
            check=True,
            stdout=subprocess.DEVNULL,
            **self._as_owner,
        )
        self.start()
        sql(self.url(user="admin"), f"CREATE USER rivals CREATEDB PASSWORD '{self.password}'")
        sql(self.url(), "CREATE DATABASE migrated")
        _blocking(self._migrate())

    async def _migrate(self):
        async with _open(PostgresUrl(self.url("migrated"))):
            pass


_open = Database.open  # as it is before any fixture replaces it


def _blocking(work):
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, work).result()
