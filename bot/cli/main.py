"""The command line. Each command imports what it needs when it runs, so that all start quickly."""

import importlib
import io
import sys
from typing import Any

import click

from bot.cli.hosting import load_settings
from bot.runtime import settings
from bot.store.errors import DatabaseOpenError
from data.files import DataFileError

# Each name is a module in bot.cli that defines a command of the same name.
COMMANDS = ("setup", "run", "demo", "doctor", "backup", "transfer", "replay", "advise", "arena")


class Commands(click.Group):
    def main(self, *args: Any, **kwargs: Any) -> Any:
        # These are all in words for the host. A card file's can come from any command's import.
        try:
            return super().main(*args, **kwargs)
        except (DataFileError, DatabaseOpenError, settings.SettingsError) as error:
            sys.exit(f"Error: {error}")

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return _command(cmd_name) if cmd_name in COMMANDS else None


@click.group(cls=Commands, invoke_without_command=True)
@click.version_option(package_name="root-rivals")
@click.pass_context
def main(context: click.Context) -> None:
    """Garden card games for Discord. Alone, this runs the bot, or without a token the demo."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Names may hold characters that a Windows console or a pipe cannot.
        sys.stdout.reconfigure(errors="replace")
    if context.invoked_subcommand:
        return
    if settings.TOKEN in settings.variables():
        click.echo("DISCORD_TOKEN is set, so this runs the bot.")
        context.invoke(_command("run"))
    else:
        load_settings()  # It warns of a token under a misspelt name.
        click.echo("DISCORD_TOKEN is not set, so this runs the demo.")
        context.invoke(_command("demo"))


def _command(name: str) -> click.Command:
    command: click.Command = getattr(importlib.import_module(f"bot.cli.{name}"), name)
    return command
