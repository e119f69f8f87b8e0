"""`root-rivals transfer`."""

import asyncio
import sys
from collections.abc import Iterator
from contextlib import contextmanager

import click

from bot.cli.hosting import load_settings
from bot.cli.plurals import counted
from bot.runtime.settings import located
from bot.store import transfer as copying
from bot.store.errors import DatabaseOpenError


# Extra arguments are refused here, since click's own refusal would quote any password in them.
@click.command(context_settings={"allow_extra_args": True})
@click.argument("destination")
@click.pass_context
def transfer(context: click.Context, destination: str) -> None:
    """Copy everything to a new database, between SQLite and PostgreSQL either way.

    DESTINATION is a new file, or the postgresql://… address of an empty database. The source is
    ROOT_RIVALS_DATABASE, and is left as it is. Stop the bot first.
    """
    if context.args:
        raise click.UsageError("Name only the destination. The source is ROOT_RIVALS_DATABASE.")
    source = load_settings().database
    try:
        target = located(destination.strip())
    except ValueError as error:
        raise click.BadParameter(str(error), param_hint="DESTINATION") from None
    if target == source:
        raise click.ClickException(f"{target} is the source itself (ROOT_RIVALS_DATABASE).")
    try:
        # psycopg refuses Windows' default loop.
        with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
            counts = runner.run(copying.transfer(source, target, _progress))
    except DatabaseOpenError as error:
        raise click.ClickException(f"{error}\nNothing was copied.") from None
    matches = counted(counts["tables"], "Match", "Matches")
    click.echo(f"Copied {source} to {target}: {matches}, {sum(counts.values()):,} rows in all.")
    click.echo("Every row was read back and checked.")
    click.echo("Now set ROOT_RIVALS_DATABASE to the new database, and start the bot.")
    click.echo("Delete the old one once all is well: /forget no longer reaches it.")


@contextmanager
def _progress(steps: int) -> Iterator[copying.Advance]:
    hidden = not sys.stderr.isatty()
    with click.progressbar(
        length=steps, label="Copying and checking", hidden=hidden, file=sys.stderr
    ) as bar:
        yield bar.update
