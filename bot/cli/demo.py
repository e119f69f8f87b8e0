"""`root-rivals demo`: the real bot, on a simulated Discord in the browser."""

import asyncio
import webbrowser
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from bot.cli.hosting import PROGRAM, start_logging, until_stopped


@click.command()
@click.option("--port", type=click.IntRange(1, 65535), help="A free one if left out.")
@click.option("--browser/--no-browser", default=True, help="Open the page by itself.")
def demo(port: int | None = None, browser: bool = True) -> None:
    """Play in the browser, without Discord or a token. Nothing is kept."""
    if not find_spec("simcord"):
        raise click.ClickException(
            "The demo needs the `demo` extra. In the project's folder: pipx install -f '.[demo]'"
        )
    with TemporaryDirectory() as folder:
        try:
            asyncio.run(until_stopped(_serve(Path(folder, "demo.db"), port, browser=browser)))
        except OSError as error:
            raise click.ClickException(f"Cannot serve the demo: {error}") from None


async def _serve(database: Path, port: int | None, *, browser: bool) -> None:
    from bot.cli.simulator import simulated_demo

    # Only after the import: it logs an irrelevant warning about the simulator's own client.
    start_logging("warning")
    async with simulated_demo(database, port=port, keep_current=True) as preview:
        click.echo(f"Play at {preview.url}\nPress Ctrl-C to stop.")
        click.echo(f"To put it on your Discord server, run: {PROGRAM} setup")
        if browser:
            # Not awaited, because a text-mode browser blocks this call until it quits.
            asyncio.get_running_loop().run_in_executor(None, webbrowser.open, preview.url)
        await preview.wait_closed()
