"""What the commands that host a bot share: settings, logs, and stopping when asked."""

import asyncio
import logging
import signal

import click

from bot import settings


def load_settings() -> settings.Settings:
    try:
        return settings.load()
    except settings.SettingsError as error:
        raise click.ClickException(str(error)) from None


def start_logging(level: str) -> None:
    # Libraries stay at warnings: their debug lines hold whole payloads, with hands and tokens.
    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)-7s %(message)s")
    for package in ("bot", "cogs"):
        logging.getLogger(package).setLevel(level.upper())
    logging.getLogger("discord.client").addFilter(lambda record: "voice" not in str(record.msg))


def stop_signal() -> asyncio.Event:
    """Set by SIGTERM or Ctrl-C."""
    loop, stop = asyncio.get_running_loop(), asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        try:
            loop.add_signal_handler(number, stop.set)
        except NotImplementedError:  # Windows
            signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
    return stop
