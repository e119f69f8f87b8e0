"""`root-rivals backup`."""

import os
from datetime import UTC, datetime
from pathlib import Path

import click

from bot.cli.hosting import load_settings
from bot.runtime.postgres_url import PostgresUrl, is_address
from bot.store.sqlite import inspection


@click.command()
@click.argument("destination", default=".")
@click.option("--force", is_flag=True, help="Replace the destination if it exists.")
def backup(destination: str, force: bool) -> None:
    """Copy the database, even while the bot runs.

    DESTINATION is a file, or a folder for a dated one. By default it is this folder.
    """
    source, target = load_settings().database, Path(destination).expanduser()
    if isinstance(source, PostgresUrl):
        raise click.ClickException(
            "PostgreSQL has its own tool for backups, which is safe while the bot runs:\n"
            f"  pg_dump --format=custom --file=root-rivals.dump {source}\n"
            "To restore one, see PostgreSQL in docs/hosting.md."
        )
    if is_address(destination):
        raise click.ClickException("A backup is a file. To copy to PostgreSQL, use transfer.")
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
        inspection.copy(source, target)
    except OSError as error:
        raise click.ClickException(f"Cannot write {target}: {error.strerror or error}") from None
    click.echo(f"Copied {source} to {target} ({target.stat().st_size / 1e6:.1f} MB).")
