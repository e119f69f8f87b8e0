"""`root-rivals run`."""

import asyncio
import gc
import logging
import sys
from contextlib import AsyncExitStack, suppress
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import click
import discord

from bot.app import App
from bot.chat.emoji import EmojiUpkeep
from bot.chat.errors import NETWORK_ERRORS
from bot.chat.logins import wait_for_logins
from bot.chat.registration import RegistrationError
from bot.cli.hosting import TOKEN_STEPS, load_settings, start_logging, stop_signal
from bot.cli.memory import keep_trimmed
from bot.cli.ownership import require_owner
from bot.cli.status import Status
from bot.games import catalog
from bot.runtime import language
from bot.runtime.settings import Settings, SettingsError
from bot.runtime.shards import ALL
from bot.store.database import Database
from bot.store.errors import DatabaseOpenError, StoreError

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
        with asyncio.Runner(loop_factory=_new_loop) as runner:
            runner.run(_serve(settings, token, adopt))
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
    if not find_spec("uvloop"):
        return asyncio.SelectorEventLoop()  # psycopg refuses Windows' default loop.
    loop: asyncio.AbstractEventLoop = import_module("uvloop").new_event_loop()
    return loop


async def _serve(settings: Settings, token: str, adopt: int | None) -> None:
    async with AsyncExitStack() as stack:
        running = asyncio.create_task(_Process(settings, token, adopt, stack).run())
        stopping = asyncio.create_task(stop_signal().wait())
        await asyncio.wait([running, stopping], return_when=asyncio.FIRST_COMPLETED)
        running.cancel()
        with suppress(asyncio.CancelledError):
            await running


class _HostedApp(App):
    """With a real token, there are two things to check first, and the emoji to keep up."""

    def __init__(self, database: Database, adopt: int | None, **options: Any) -> None:
        super().__init__(database, **options)
        self._adopt = adopt

    async def start(self) -> None:
        application = self.client.application_id
        assert application
        if application == self._adopt:
            await self.store.registrations.adopt(application)
        require_owner(application, await self.store.registrations.claim(application))
        await wait_for_logins(self.client)
        await super().start()
        language.unload()  # Registering the commands has read them all.

    def resume(self) -> None:
        EmojiUpkeep(self.client, self.workers, self.jobs, self.clock, self.shards.leads).start()
        super().resume()


class _Process:
    """Waits for its shards, runs them, and waits again if another process has taken them."""

    def __init__(
        self, settings: Settings, token: str, adopt: int | None, stack: AsyncExitStack
    ) -> None:
        self._settings = settings
        self._token = token
        self._adopt = adopt
        self._stack = stack
        self._shards = settings.shards or ALL
        self._status = Status()
        self._serving = False

    async def run(self) -> None:
        """Cancel it to stop."""
        # On SQLite the file comes first, since "already running" says more than "port in use".
        if not isinstance(self._settings.database, Path):
            await self._serve_health()
        while await self._own_shards():
            log.warning("Another process has taken over shards %s.", self._shards)
            self._stand_by()

    async def _own_shards(self) -> bool:
        """Wait for the shards and run them. Returns True if another process has taken them."""
        settings, shards, status = self._settings, self._shards, self._status
        async with Database.open(
            settings.database,
            backups=settings.backups,
            shards=shards,
            on_standby=self._stand_by,
            standing_by=status.standby,
        ) as database:
            app = _HostedApp(
                database,
                self._adopt,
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
                await self._serve_health()
                lost = await _run(app, settings, self._token)
            status.app = None
            return lost

    def _stand_by(self) -> None:
        self._status.standby = True
        log.info("Standing by until shards %s are free.", self._shards)

    async def _serve_health(self) -> None:
        if self._settings.health_port and not self._serving:
            from bot.cli.health import serving  # Most hosts need no web server in memory.

            address = str(self._settings.health_host), self._settings.health_port
            await self._stack.enter_async_context(serving(self._status, *address))
            self._serving = True
            log.info("Serving /health and /metrics on %s, port %d.", *address)


async def _run(app: App, settings: Settings, token: str) -> bool:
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
    replaced = [*map(asyncio.create_task, (app.database.lost(), app.failover.replaced.wait()))]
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
