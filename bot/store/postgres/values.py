"""How Python's values are sent to PostgreSQL, so that they come back as they would from SQLite."""

from psycopg import postgres
from psycopg.abc import Buffer
from psycopg.adapt import AdaptersMap, Dumper, Loader
from psycopg.types.numeric import Int8Dumper


class _TextDumper(Dumper):
    """PostgreSQL's text cannot hold NUL. This spelling of it sorts where NUL does."""

    def dump(self, text: str) -> bytes:
        return text.encode().replace(b"\1", b"\1\2").replace(b"\0", b"\1\1")


class _TextLoader(Loader):
    def load(self, stored: Buffer) -> str:
        return str(stored, "utf-8").replace("\1\1", "\0").replace("\1\2", "\1")


class _BoolDumper(Int8Dumper):
    def dump(self, truth: bool) -> bytes:
        return b"1" if truth else b"0"


ADAPTERS = AdaptersMap(postgres.adapters)
ADAPTERS.register_dumper(str, _TextDumper)
ADAPTERS.register_loader("text", _TextLoader)
# psycopg would choose an integer's size by its value, and prepare a query anew for each size.
ADAPTERS.register_dumper(int, Int8Dumper)
ADAPTERS.register_dumper(bool, _BoolDumper)
