"""`root-rivals run`."""

import asyncio
import gc
import logging
import sys
from contextlib import AsyncExitStack
from typing import Any

import click
import discord

from bot.app import App
from bot.chat.emoji import EmojiUpkeep
from bot.chat.errors import NETWORK_ERRORS
from bot.chat.logins import wait_for_logins
from bot.chat.registration import RegistrationError
from bot.cli.hosting import TOKEN_STEPS, load_settings, run_loop, start_logging, until_stopped
from bot.cli.memory import keep_trimmed
from bot.cli.status import Status
from bot.games import catalog
from bot.runtime import language
from bot.runtime.settings import Settings
from bot.runtime.shards import ALL
from bot.store.database import Database
from bot.store.errors import StoreError

log = logging.getLogger(__name__)

AUTHENTICATION_FAILED = 4004  # the gateway's word for a token that was reset while the bot ran
REFUSED = f"Discord refused DISCORD_TOKEN.{TOKEN_STEPS}"


@click.command()
@click.option(
    "--adopt",
    type=int,
    metavar="ID",
    help="Move the database to the token's application, which must have this id.",
)
def run(adopt: int | None) -> None:
    """Run the bot on Discord."""
    settings = load_settings()
    if settings.token is None:
        raise click.ClickException(f"DISCORD_TOKEN is not set.{TOKEN_STEPS}")
    token = settings.token.get_secret_value()
    start_logging(settings.log_level, token)
    try:
        run_loop(until_stopped(_serve(settings, token, adopt)))
    except RegistrationError as error:
        raise click.ClickException(str(error)) from None
    except StoreError as error:
        raise click.ClickException(f"Cannot use {settings.database}: {error}") from None
    except discord.LoginFailure:
        raise click.ClickException(REFUSED) from None
    except (*NETWORK_ERRORS, discord.GatewayNotFound, discord.ConnectionClosed) as error:
        if isinstance(error, discord.ConnectionClosed) and error.code == AUTHENTICATION_FAILED:
            raise click.ClickException(REFUSED) from None
        raise click.ClickException(f"Cannot reach Discord: {error}") from None


class _HostedApp(App):
    """With a real token, there are two things to check first, and the emoji to keep up."""

    def __init__(self, database: Database, adopt: int | None, **options: Any) -> None:
        super().__init__(database, **options)
        self._adopt = adopt

    async def start(self) -> None:
        application = self.client.application_id
        assert application
        await self.store.registrations.claim(application, adopt=application == self._adopt)
        await wait_for_logins(self.client)
        await super().start()
        language.unload()  # Registering the commands has read them all.

    def resume(self) -> None:
        EmojiUpkeep(self.client, self.workers, self.jobs, self.clock, self.shards.leads).start()
        super().resume()


async def _serve(settings: Settings, token: str, adopt: int | None) -> None:
    status = Status()
    async with AsyncExitStack() as stack:
        if port := settings.health_port:
            from bot.cli.health import serving  # Most hosts need no web server in memory.

            await stack.enter_async_context(serving(status, str(settings.health_host), port))
            log.info("Serving /health and /metrics on %s, port %d.", settings.health_host, port)
        await _own_shards(settings, token, adopt, status)


async def _own_shards(settings: Settings, token: str, adopt: int | None, status: Status) -> None:
    """Wait for the shards, run them, and wait again if another process has taken them."""
    shards = settings.shards or ALL

    def stand_by() -> None:
        status.standby = True
        log.info("Standing by until shards %s are free.", shards)

    while True:
        async with Database.open(
            settings.database,
            backups=settings.backups,
            shards=shards,
            on_standby=stand_by,
            standing_by=status.standby,
        ) as database:
            app = _HostedApp(
                database,
                adopt,
                retention=settings.retention,
                contact=settings.contact,
                shards=settings.shards,
                global_limit=settings.global_limit,
            )
            async with app.client:
                log.info("Matches are kept in %s", settings.database)
                if settings.shards:
                    log.info("This process owns shards %s.", shards)
                status.app, status.standby = app, False
                if not await _run(app, token):
                    return
            status.app = None
        log.warning("Another process has taken over shards %s.", shards)
        stand_by()


async def _run(app: App, token: str) -> bool:
    """Returns True if another process has taken over, and False if the client has closed."""
    app.clock.watch_for_jumps()
    # A full garbage collection delays every acknowledgement, so exempt what is loaded by now.
    gc.unfreeze()
    gc.collect()
    gc.freeze()
    gc.set_threshold(10_000)  # A press makes more objects than the default of 700.
    # Or a busy event loop would keep each query's thread waiting for 5 ms at a time.
    sys.setswitchinterval(0.001)
    running = asyncio.create_task(app.client.start(token))
    replaced = [*map(asyncio.create_task, (app.database.lost.wait(), app.failover.replaced.wait()))]
    following = app.workers.follow_load(preload=catalog.__name__)
    chores = [*map(asyncio.create_task, (keep_trimmed(), app.database.maintain(), following))]
    try:
        await asyncio.wait([running, *replaced], return_when=asyncio.FIRST_COMPLETED)
        if running.done():
            running.result()
            return False
        app.failover.replaced.set()
        await app.tasks.finish(0)  # What is in flight is the new owner's to finish.
        return True
    except asyncio.CancelledError:
        log.info("Stopping, once the moves in flight are done.")
        raise
    finally:
        await app.client.close()
        for task in (running, *replaced, *chores):
            task.cancel()
