"""`root-rivals doctor`. It never changes the database, and posts only where it is told to."""

import asyncio
import logging
import re
from pathlib import Path
from tempfile import TemporaryDirectory

import click
import discord

from bot.app import App
from bot.chat.answers import PATIENCE_SECONDS
from bot.chat.errors import NETWORK_ERRORS
from bot.cli.doctor import application, machine
from bot.cli.doctor.channel import try_channel
from bot.cli.doctor.database import check_database
from bot.cli.doctor.report import CheckReport
from bot.cli.hosting import TOKEN_STEPS, start_logging
from bot.cli.plurals import counted
from bot.runtime.shards import ALL
from bot.store.database import Database

_ID = "([0-9]{17,19})"
_LINK = rf"https://(?:\w+\.)?discord(?:app)?\.com/channels/[0-9]+/{_ID}(?:/[0-9]+)?/?"


def _channel_id(context: click.Context, option: click.Parameter, typed: str | None) -> int | None:
    if typed is None:
        return None
    if found := re.fullmatch(f"{_ID}|<#{_ID}>|{_LINK}", typed.strip()):
        return int(next(filter(None, found.groups())))
    raise click.BadParameter(
        "that is not the id, <#mention> or link of a server's channel."
        " In Discord, right-click the channel and choose Copy Link."
    )


@click.command()
@click.option(
    "--channel",
    metavar="ID",
    callback=_channel_id,
    help="Also post, edit and delete samples in this channel: its id, <#mention> or link.",
)
def doctor(channel: int | None) -> None:
    """Check the settings, the database, the token and the commands. Safe while the bot runs."""
    report = CheckReport()
    machine.check_languages(report)
    if chosen := machine.check_settings(report):
        fingerprints = check_database(report, chosen.database, chosen.shards or ALL)
        if chosen.token:
            _check_discord(report, chosen.token.get_secret_value(), fingerprints, channel)
        else:
            report.fail(f"Token: DISCORD_TOKEN is not set.{TOKEN_STEPS}")
    if report.failures:
        raise click.ClickException(f"{counted(report.failures, 'thing')} to mend.")


class _ScratchApp(App):
    """Knows the commands and registers none."""

    async def start(self) -> None:
        await self.load_cogs()


def _check_discord(
    report: CheckReport, token: str, fingerprints: dict[int, str], channel: int | None
) -> None:
    async def check(folder: str) -> None:
        async with Database.open(Path(folder, "scratch.db")) as database:
            app = _ScratchApp(database)
            async with app.client as client:
                async with asyncio.timeout(PATIENCE_SECONDS):
                    await client.login(token)
                    await application.check(report, client, fingerprints)
                if channel:
                    await try_channel(report, app, channel)

    start_logging("error", token)
    logging.getLogger("discord").setLevel(logging.ERROR)
    try:
        with TemporaryDirectory() as folder:
            asyncio.run(check(folder))
    except discord.LoginFailure:
        report.fail(f"Token: Discord refused DISCORD_TOKEN.{TOKEN_STEPS}")
    except NETWORK_ERRORS as error:
        mend = "Check this machine's connection and Discord's status, and try again."
        report.fail(f"Discord: cannot reach it: {str(error) or 'no answer'}\n{mend}")
