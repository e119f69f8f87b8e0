"""`root-rivals run`."""

import asyncio
import logging

import click
import discord

from bot.cli.hosting import load_settings, start_logging, stop_signal
from bot.client import RootRivals
from bot.settings import Settings
from bot.store.database import Database, DatabaseOpenError
from bot.visit import NETWORK_ERRORS

log = logging.getLogger(__name__)

TOKEN_STEPS = """
  1. Open https://discord.com/developers/applications and choose New Application.
  2. On its Bot page, choose Reset Token and copy the token.
  3. Put the line DISCORD_TOKEN=the-token in a file named .env in this folder.
  4. Run this again: it prints the link that invites the bot to your server.
To play without a token, run: root-rivals demo"""


@click.command()
def run() -> None:
    """Run the bot on Discord."""
    settings = load_settings()
    if settings.token is None:
        raise click.ClickException(f"DISCORD_TOKEN is not set.{TOKEN_STEPS}")
    start_logging(settings.log_level)
    try:
        asyncio.run(_serve(settings, settings.token.get_secret_value()))
    except DatabaseOpenError as error:
        raise click.ClickException(str(error)) from None
    except discord.LoginFailure:
        raise click.ClickException(f"Discord refused DISCORD_TOKEN.{TOKEN_STEPS}") from None
    except (*NETWORK_ERRORS, discord.GatewayNotFound, discord.ConnectionClosed) as error:
        raise click.ClickException(f"Cannot reach Discord: {error}") from None


async def _serve(settings: Settings, token: str) -> None:
    async with Database.open(settings.database) as database, RootRivals(database) as bot:
        log.info("Matches are kept in %s", settings.database)
        running = asyncio.create_task(bot.start(token))
        stopping = asyncio.create_task(stop_signal().wait())
        await asyncio.wait([running, stopping], return_when=asyncio.FIRST_COMPLETED)
        if running.done():
            running.result()
        log.info("Stopping, once the moves in flight are done.")
        await bot.close()
        running.cancel()
