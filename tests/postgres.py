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

import psycopg

from bot.runtime.postgres_url import PostgresUrl
from bot.store.database import Database
from bot.store.postgres.connecting import with_placeholders
from bot.store.postgres.values import ADAPTERS
from tests.loopback.process import free_port

START_SECONDS = 60
# Debian keeps the server's programs off the PATH.
_FOLDERS = [*sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True), os.getenv("PATH", "")]
_INITDB = shutil.which("initdb", path=os.pathsep.join(map(str, _FOLDERS)))
PROGRAMS = _INITDB and Path(_INITDB).resolve().parent
PGBOUNCER = shutil.which("pgbouncer") or shutil.which("pgbouncer", path="/usr/sbin")
NOT_THE_BOTS = "-- a test's own"  # ends a statement that a test has the bot run
BARE_USER = re.compile(r'(?<![."])\buser\b')  # PostgreSQL reads it as the role's name.

# Under the fixture `on_postgres`, the database that stands in for each SQLite file.
STAND_INS = {}


def sql(url, statement, *values):
    """Run one statement and return its rows, as sqlite3 would. A test need not quote `user`."""
    with psycopg.connect(url, autocommit=True, context=ADAPTERS) as db:
        cursor = db.execute(with_placeholders(BARE_USER.sub('"user"', statement)), values)
        return cursor.fetchall() if cursor.description else []


@contextmanager
def recorded_queries():
    """A set that gathers the SQL of the bot, but not a test's own or what only SQLite gets."""
    queries, rows, write = set(), Database.rows, Database.write

    def note(*texts):
        modules = (frame.f_globals["__name__"] for frame, _ in walk_stack(sys._getframe()))
        caller = next(m for m in modules if m not in (__name__, Database.__module__))
        if caller.startswith("bot.") and not caller.startswith("bot.store.sqlite."):
            queries.update(text for text in texts if not text.endswith(NOT_THE_BOTS))

    def noting_rows(self, make, query, *values):
        note(query)
        return rows(self, make, query, *values)

    def noting_write(self, *statements):
        note(*(statement.text for statement in statements))
        return write(self, *statements)

    with patch.multiple(Database, rows=noting_rows, write=noting_write):
        yield queries


def refused(url, queries):
    """Those that PostgreSQL cannot prepare or would misread, each with its complaint."""
    complaints = {query: 'write "user"' for query in queries if BARE_USER.search(query)}
    with psycopg.connect(url, autocommit=True) as db:
        for query in queries:
            text = with_placeholders(query)
            numbers = tuple(f"${n}" for n in range(1, query.count("?") + 1))
            try:
                db.execute(f"PREPARE tried AS {text % numbers}; DEALLOCATE tried")
            except psycopg.Error as error:
                complaints[query] = str(error)
    return complaints


class PgBouncer:
    """As a context manager, a pooler in this mode in front of the server."""

    def __init__(self, server, mode, **settings):
        self._server, self.port = server, free_port()
        self._settings = {"pool_mode": mode, **settings}

    def __enter__(self):
        server = self._server
        (users := server.folder / "users").write_text(f'"rivals" "{server.password}"')
        settings = self._settings | {
            "listen_addr": "127.0.0.1",
            "listen_port": self.port,
            "unix_socket_dir": "",
            "auth_type": "plain",
            "auth_file": users,
        }
        lines = ["[databases]", f"* = host=127.0.0.1 port={server.port}", "[pgbouncer]"]
        lines += [f"{name} = {value}" for name, value in settings.items()]
        (file := server.folder / "pgbouncer.ini").write_text("\n".join(lines))
        self._process = subprocess.Popen([PGBOUNCER, "--quiet", file], **server.as_owner)
        _await_answer(self.url(server.url()), self._process, lambda: "PgBouncer did not start")
        return self

    def __exit__(self, *_):
        self._process.kill()
        self._process.wait()

    def url(self, direct):
        return direct.replace(f":{self._server.port}/", f":{self.port}/")


class Postgres:
    """As a context manager it makes and starts the server, and deletes it at the end.

    Only a `durable` one syncs to disk. Either keeps every commit when it is stopped or crashes.
    """

    def __init__(self, *, durable=False, tls=False):
        self.port, self.password = free_port(), secrets.token_hex(8)
        self._durable, self._tls = durable, tls
        self._numbers = itertools.count()
        self._process = None

    def __enter__(self):
        self.folder = Path(tempfile.mkdtemp(prefix="root-rivals-postgres-"))
        self.as_owner = {"cwd": self.folder}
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
        options = [
            "-h",
            "127.0.0.1",
            "-p",
            str(self.port),
            "-k",
            "",
            *(["-l"] if self._tls else []),
        ]
        with (self.folder / "log").open("ab") as log:
            self._process = subprocess.Popen(
                [PROGRAMS / "postgres", "-D", "data", *options, *([] if self._durable else ["-F"])],
                stdout=log,
                stderr=log,
                **self.as_owner,
            )
        _await_answer(self.url(user="admin"), self._process, (self.folder / "log").read_text)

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
            self.as_owner["user"] = "nobody"
            for path in (self.folder, self.folder / "password"):
                shutil.chown(path, "nobody")
        method = "scram-sha-256" if self._tls else "password"  # which is quicker
        access = ["--username=admin", f"--auth={method}", "--pwfile=password"]
        # A language's own order of letters, as most hosts have, so that relying on it would show.
        letters = ["--encoding=UTF8", "--locale=C", "--locale-provider=icu", "--icu-locale=en"]
        subprocess.run(
            [PROGRAMS / "initdb", "--no-sync", *access, *letters, "data"],
            check=True,
            stdout=subprocess.DEVNULL,
            **self.as_owner,
        )
        if self._tls:
            request = "openssl req -x509 -nodes -subj /CN=localhost"
            files = ["-keyout", "data/server.key", "-out", "data/server.crt"]
            subprocess.run(
                [*request.split(), *files], check=True, capture_output=True, **self.as_owner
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


def _await_answer(url, process, complaint):
    deadline = time.monotonic() + START_SECONDS
    while True:
        try:
            return sql(url, "SELECT 1")
        except psycopg.OperationalError:
            if process.poll() is not None or time.monotonic() > deadline:
                raise RuntimeError(complaint()) from None
            time.sleep(0.05)
