"""The database's migrations: data/migrations/NNNN_name.sql, applied in order of number."""

from importlib.resources import files


def migrations() -> dict[int, str]:
    scripts = (f for f in files("data").joinpath("migrations").iterdir() if f.name.endswith(".sql"))
    return dict(sorted((int(f.name[:4]), f.read_text(encoding="utf-8")) for f in scripts))
