"""How tall the hand and the table's post are on a phone. Run `python -m tests.benchmarks.hands`.

One person plays alone against `normal` rivals at the default seats, moving as they would. The
games are played without the bot; the screens of her decisions are then put in the demo's channel,
and measured in Chromium. A height includes the `frame` that the demo puts around a real one.
With `--private`, it measures the one message of a private table instead.
"""

import argparse
import asyncio
import random
import statistics
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.chat.components import Layout
from bot.cli.simulator import simulated_demo
from bot.games.catalog import DEFAULT_GAME, GAMES
from bot.runtime.workers import Workers
from bot.screens import post
from bot.screens.hand import hand_screen
from bot.screens.private import private_screen
from bot.services.rivals import Rivals
from bot.table.model import Mover, Venue
from engine.catalog import RULES
from engine.game import Level
from tests.browser import PHONE, demo_page
from tests.club import secrets
from tests.tables import ANN, dealt

ONE_SCREEN = 640
PRIVATE_SCREEN = 700
FEWEST_GAMES = 4
BATCH = 40  # The demo shows a channel's last 50 messages.

_HEIGHTS = """async (boxes) => {
    const images = boxes.flatMap(box => [...box.querySelectorAll('img')]);
    await Promise.all(images.map(image => { image.loading = 'eager'; return image.decode(); }));
    return boxes.map(box => box.offsetHeight);
}"""
_FRAME = "message => message.offsetHeight - message.querySelector('section').offsetHeight"


async def decisions(game, seed):
    """The table at each of the person's decisions in one game."""
    table = dealt(game=game, size=GAMES[game].default_seats, seed=f"hands {seed}")
    rivals, found = Rivals(Workers()), []
    await rivals.play(table)
    while (chair := table.to_act) is not None:
        table.unsaved.played = []
        found.append(table.model_copy(deep=True))
        move = RULES[game].players[Level.NORMAL](table.match.view(chair), f"{seed} {table.turn}")
        table.play(chair, move, Mover.PERSON)
        await rivals.play(table)
    return found


async def sample(game, turns):
    tables, games = [], 0
    while games < FEWEST_GAMES or len(tables) < turns:
        tables += await decisions(game, games)
        games += 1
    return random.Random(0).sample(tables, turns), games


def picture(table):
    return GAMES[table.game].picture(table.match.view(None), post.names(table))


def post_screen(table):
    return post.table_screen(table, picture=picture(table), words=False, chatter=True)


def whole_screen(table):
    table.venue = Venue(guild=0, owner=ANN.id, slot=table.game)
    return private_screen(table, table, picture(table), "", note=None, chatter=True)


class Ruler:
    def __init__(self, preview, demo):
        self._channel = preview.env.bot.get_partial_messageable(preview.channel.id)
        self._emoji = preview.env.bot.uploads.emoji
        self._demo = demo
        self._boxes = demo.messages.locator("section.component-container")
        self._shown = []

    async def heights(self, screens):
        found = []
        for start in range(0, len(screens), BATCH):
            batch = screens[start : start + BATCH]
            await self._show(batch)
            found += (await self._boxes.evaluate_all(_HEIGHTS))[-len(batch) :]
        return found

    async def photograph(self, screen, path):
        await self._show([screen])
        await self._boxes.evaluate_all(_HEIGHTS)
        await self._boxes.last.screenshot(path=path)

    async def _show(self, screens):
        for message in self._shown:
            await message.delete()
        layouts = [Layout(replace(screen, emoji=self._emoji)) for screen in screens]
        self._shown = [await self._channel.send(view=each, files=each.files) for each in layouts]
        await self._demo.refresh()


async def main(game, turns, posts, private, screenshots):
    tables, games = await sample(game, turns)
    kinds = {
        "hand": [whole_screen(t) if private else hand_screen(t, ANN.id) for t in tables],
        "post": [] if private else [post_screen(table) for table in tables[:posts]],
    }
    room = PRIVATE_SCREEN if private else ONE_SCREEN
    with TemporaryDirectory() as folder:
        async with (
            simulated_demo(Path(folder, "demo.db"), secrets(0)) as preview,
            # Tall, so that a screenshot holds a whole message.
            demo_page((PHONE[0], 1600), url=preview.url) as demo,
        ):
            # What the demo puts around a real hand and a real post.
            await demo.slash("sow")
            frames = {kind: await getattr(demo, kind).evaluate(_FRAME) for kind in kinds}
            ruler = Ruler(preview, demo)
            print(f"{game}, from {games} games, at {PHONE[0]} px wide")
            print(f"      count  frame  median   p95  most  within {room} px")
            for kind, screens in kinds.items():
                if not screens:
                    continue
                heights = [frames[kind] + height for height in await ruler.heights(screens)]
                report(kind, heights, frames[kind], room)
                if screenshots:
                    for name, pick in {"median": statistics.median_low, "tallest": max}.items():
                        screen = screens[heights.index(pick(heights))]
                        await ruler.photograph(screen, screenshots / f"{game}-{kind}-{name}.png")


def report(kind, heights, frame, room):
    p95 = sorted(heights)[(len(heights) * 95 - 1) // 100]
    within = sum(height <= room for height in heights) / len(heights)
    print(
        f"{kind:5} {len(heights):5} {frame:6} {statistics.median_low(heights):7} {p95:5}"
        f" {max(heights):5} {within:14.0%}"
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=GAMES, default=DEFAULT_GAME)
    parser.add_argument("--turns", type=int, default=120, help="how many hands to measure")
    parser.add_argument("--posts", type=int, default=20, help="of how many to measure the post too")
    parser.add_argument("--private", action="store_true", help="measure a private table's message")
    parser.add_argument(
        "--screenshots", type=Path, metavar="FOLDER", help="save the median and the tallest here"
    )
    asyncio.run(main(**vars(parser.parse_args())))
