"""`root-rivals backup`."""

import os
import sqlite3
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from bot.cli.hosting import load_settings
from bot.store.database import DatabaseOpenError
from bot.store.inspection import reading, require_sound


@click.command()
@click.argument("destination", default=".")
@click.option("--force", is_flag=True, help="Replace the destination if it exists.")
def backup(destination: str, force: bool) -> None:
    """Copy the database, even while the bot runs.

    DESTINATION is a file, or a folder for a dated one. By default it is this folder.
    """
    source, target = load_settings().database, Path(destination).expanduser()
    try:
        if not source.is_file():
            raise click.ClickException(f"There is no database at {source} (ROOT_RIVALS_DATABASE).")
        if target.is_dir() or destination.endswith(("/", os.sep)):
            target /= f"root-rivals-{datetime.now(UTC):%Y%m%d-%H%M%S}.db"
        live = {f"{source.resolve()}{ending}" for ending in ("", "-wal", "-shm", ".lock")}
        if str(target.resolve()) in live:
            raise click.ClickException(f"{target} is the database itself. Name another file.")
        if target.exists() and not force:
            raise click.ClickException(f"{target} exists. Name another file, or pass --force.")
        _copy(source, target)
    except DatabaseOpenError as error:
        raise click.ClickException(str(error)) from None
    except OSError as error:
        raise click.ClickException(f"Cannot write {target}: {error.strerror or error}") from None
    click.echo(f"Copied {source} to {target} ({target.stat().st_size / 1e6:.1f} MB).")


def _copy(source: Path, target: Path) -> None:
    """The target appears whole and checked, or stays as it was."""
    target.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(prefix=".backup-", dir=target.parent) as folder:
        draft = Path(folder, target.name)
        draft.touch(mode=0o600)
        with reading(source) as db:
            require_sound(db)
            try:
                # One read transaction, so one moment's state, and without deleted rows' traces.
                db.execute("VACUUM INTO ?", (str(draft),))
            except sqlite3.OperationalError as error:
                raise OSError(error) from None
        with reading(draft) as copy:
            require_sound(copy)
        with draft.open("r+b") as file:
            os.fsync(file.fileno())
        draft.replace(target)
