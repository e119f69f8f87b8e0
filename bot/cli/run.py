"""`root-rivals run`."""

import asyncio
import gc
import logging
from contextlib import AsyncExitStack
from importlib import import_module
from importlib.util import find_spec

import click
import discord

from bot.app import App
from bot.chat.errors import NETWORK_ERRORS
from bot.chat.registration import RegistrationError
from bot.cli.hosting import TOKEN_STEPS, load_settings, start_logging, stop_signal
from bot.cli.memory import keep_trimmed
from bot.games import catalog
from bot.runtime.settings import Settings, SettingsError
from bot.store.database import Database
from bot.store.errors import DatabaseOpenError, StoreError

log = logging.getLogger(__name__)

AUTHENTICATION_FAILED = 4004  # the gateway's word for a token that was reset while the bot ran
REFUSED = f"Discord refused DISCORD_TOKEN.{TOKEN_STEPS}"


@click.command()
def run() -> None:
    """Run the bot on Discord."""
    settings = load_settings()
    if settings.token is None:
        raise click.ClickException(f"DISCORD_TOKEN is not set.{TOKEN_STEPS}")
    token = settings.token.get_secret_value()
    start_logging(settings.log_level, token)
    try:
        with asyncio.Runner(loop_factory=_new_loop) as runner:
            runner.run(_serve(settings, token))
    except (DatabaseOpenError, RegistrationError, SettingsError) as error:
        raise click.ClickException(str(error)) from None
    except StoreError as error:
        raise click.ClickException(f"Cannot use {settings.database}: {error}") from None
    except discord.LoginFailure:
        raise click.ClickException(REFUSED) from None
    except (*NETWORK_ERRORS, discord.GatewayNotFound, discord.ConnectionClosed) as error:
        if isinstance(error, discord.ConnectionClosed) and error.code == AUTHENTICATION_FAILED:
            raise click.ClickException(REFUSED) from None
        raise click.ClickException(f"Cannot reach Discord: {error}") from None


def _new_loop() -> asyncio.AbstractEventLoop:
    """uvloop saves about a tenth of the bot's CPU, on the platforms that it is built for."""
    module = import_module("uvloop") if find_spec("uvloop") else asyncio
    loop: asyncio.AbstractEventLoop = module.new_event_loop()
    return loop


async def _serve(settings: Settings, token: str) -> None:
    async with AsyncExitStack() as stack:
        database = await stack.enter_async_context(Database.open(settings.database))
        app = App(database, retention=settings.retention)
        client = await stack.enter_async_context(app.client)
        log.info("Matches are kept in %s", settings.database)
        if settings.health_port:
            from bot.cli.health import serving  # Most hosts need no web server in memory.

            address = str(settings.health_host), settings.health_port
            await stack.enter_async_context(serving(app, *address))
            log.info("Serving /health and /metrics on %s, port %d.", *address)

        app.clock.watch_for_jumps()
        app.workers.draw_in_processes(preload=catalog.__name__)
        # A full garbage collection delays every acknowledgement, so exempt what is loaded by now.
        gc.collect()
        gc.freeze()
        gc.set_threshold(10_000)  # A press makes more objects than the default of 700.
        stack.callback(asyncio.create_task(keep_trimmed()).cancel)
        stack.callback(asyncio.create_task(database.maintain(settings.backups)).cancel)
        running = asyncio.create_task(client.start(token))
        stopping = asyncio.create_task(stop_signal().wait())
        await asyncio.wait([running, stopping], return_when=asyncio.FIRST_COMPLETED)
        if running.done():
            running.result()
        log.info("Stopping, once the moves in flight are done.")
        await client.close()
        running.cancel()
