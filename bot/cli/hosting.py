"""What the commands that host a bot share: settings, logs, and stopping when asked."""

import asyncio
import logging
import re
import shutil
import signal
import sys
from collections.abc import Coroutine
from contextlib import suppress
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import TypeVar

import click

from bot.runtime import settings
from bot.store.errors import StoreError

T = TypeVar("T")

# As the host must type it: `make run` puts nothing on the PATH.
_ONLY_BY_PATH = Path(sys.argv[0]).stem == "root-rivals" and not shutil.which("root-rivals")
PROGRAM = sys.argv[0] if _ONLY_BY_PATH else "root-rivals"
TOKEN_STEPS = f"""
Choose Reset Token on your application's Bot page, at https://discord.com/developers/applications
Then run: {PROGRAM} setup
Without a terminal, put DISCORD_TOKEN=the-token in a file named .env in this folder."""

# Whoever has an interaction's token can post as the bot and read its private reply for 15 minutes.
_TOKEN_IN_URL = re.compile(r"(/(?:webhooks|interactions)/\d+/)[^\s/?'\"]+")


class RedactingFormatter(logging.Formatter):
    """Hides tokens wherever they turn up: a library's message, a URL, a traceback."""

    def __init__(self, token: str | None) -> None:
        super().__init__("%(asctime)s %(levelname)-7s %(message)s")
        self._token = token

    def format(self, record: logging.LogRecord) -> str:
        line = _TOKEN_IN_URL.sub(r"\1[hidden]", super().format(record))
        return line.replace(self._token, "[hidden]") if self._token else line


def _shorten_store_errors(record: logging.LogRecord) -> bool:
    """A failing database is no bug, so its remedy takes the place of a traceback."""
    if record.exc_info and isinstance(error := record.exc_info[1], StoreError):
        record.msg = f"{record.getMessage().rstrip('.')}. The database cannot be used: {error}"
        record.args, record.exc_info = None, None
    return True


def load_settings() -> settings.Settings:
    for doubt in settings.doubts():
        click.echo(f"Warning: {doubt}", err=True)
    for note in settings.notes():
        click.echo(f"Note: {note}", err=True)
    return settings.load()


def start_logging(level: str, token: str | None = None) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(RedactingFormatter(token))
    handler.addFilter(_shorten_store_errors)
    # Libraries stay at warnings: their debug lines hold whole payloads, with hands and tokens.
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
    for package in ("bot", "cogs"):
        logging.getLogger(package).setLevel(level.upper())
    logging.getLogger("discord.client").addFilter(lambda record: "voice" not in str(record.msg))


def run_loop(work: Coroutine[None, None, T]) -> T:
    """uvloop saves about a tenth of the bot's CPU, on the platforms that it is built for."""
    new_loop = asyncio.SelectorEventLoop  # psycopg refuses Windows' default loop.
    if find_spec("uvloop"):
        new_loop = import_module("uvloop").new_event_loop
    with asyncio.Runner(loop_factory=new_loop) as runner:
        return runner.run(work)


async def until_stopped(work: Coroutine[None, None, None]) -> None:
    """SIGTERM or Ctrl-C cancels the work. A second one leaves it to finish stopping."""
    loop, task = asyncio.get_running_loop(), asyncio.create_task(work)
    stop = cache(task.cancel)  # Cached, so that only the first signal cancels.
    for number in (signal.SIGINT, signal.SIGTERM):
        try:
            loop.add_signal_handler(number, stop)
        except NotImplementedError:  # Windows
            signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop))
    with suppress(asyncio.CancelledError):
        await task
