"""`root-rivals transfer`."""

import sys
from math import ceil

import click

from bot.cli.hosting import load_settings, run_loop
from bot.cli.plurals import counted
from bot.runtime.settings import located
from bot.store import transfer as copying
from bot.store.errors import DatabaseOpenError

_STEPS = 1_000_000


# Extra arguments are refused here, since click's own refusal would quote any password in them.
@click.command(context_settings={"allow_extra_args": True})
@click.argument("destination")
@click.pass_context
def transfer(context: click.Context, destination: str) -> None:
    """Copy everything between SQLite and PostgreSQL, either way.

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
    hidden = not sys.stderr.isatty()
    try:
        with click.progressbar(
            length=_STEPS, label="Copying", hidden=hidden, file=sys.stderr
        ) as bar:
            counts = run_loop(
                copying.transfer(source, target, lambda share: bar.update(ceil(share * _STEPS)))
            )
    except DatabaseOpenError as error:
        raise click.ClickException(f"{error}\nNothing was copied.") from None
    matches = counted(counts["tables"], "Match", "Matches")
    click.echo(f"Copied {source} to {target}: {matches}, {sum(counts.values()):,} rows in all.")
    click.echo("Every row was read back and checked.")
    click.echo("Now set ROOT_RIVALS_DATABASE to the new database, and start the bot.")
    click.echo("Delete the old one once all is well: /forget no longer reaches it.")
