"""The databases' migrations: data/migrations/MAKE/NNNN_name.sql, applied in order of number."""

from importlib.resources import files
from typing import Literal, TypeAlias

Make: TypeAlias = Literal["sqlite", "postgres"]


def migrations(make: Make = "sqlite") -> dict[int, str]:
    scripts = (
        f for f in (files("data") / "migrations" / make).iterdir() if f.name.endswith(".sql")
    )
    return dict(sorted((int(f.name[:4]), f.read_text(encoding="utf-8")) for f in scripts))
