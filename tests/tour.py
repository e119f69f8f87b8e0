"""A walk through the bot's screens that never reads a label, so it works in any language.

`python -m tests.tour de > screens.txt` writes down every screen in German, for a translator.
A feature adds its screens with a `scene(tour)` in the `tour.py` of its test folder.
"""

import asyncio
import random
import re
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.games.catalog import GAMES
from bot.runtime.clock import DAY
from bot.runtime.pool import Pool
from bot.table.model import Mover, Phase
from tests.club import Player, open_club
from tests.loopback.reading import controls, offers, press_of, use

# These lead away from a scene, change what it needs, or are slow. Each has a scene of its own.
AVOIDED = {"move", "hint", "review", "forget", "setting", "preference", "sow", "sow-private"}
AVOIDED |= {"thread", "seat", "leave", "end", "new", "start", "daily", "hub", "rules", "tutorial"}
SKIPPED = 24  # moves, after each that is made through the hand
MOST_PRESSES = 30  # from one screen


class Tourist(Player):
    """A member whose every answer is noted."""

    def __init__(self, tour, player):
        super().__init__(player.club, player.actor)
        self._tour = tour

    def _answer(self, result, pressed=None):
        return self._tour.note(super()._answer(result, pressed))


class Tour:
    def __init__(self, club):
        self.club = club
        players = (club.ann, club.bo, club.cy, club.join("Di", administrator=True))
        self.ann, self.bo, self.cy, self.boss = (Tourist(self, player) for player in players)
        self.seen = {}  # each distinct screen, by whether it is private and by all its words
        self._pressed = set()
        self._random = random.Random(0)

    def note(self, answer=None, channel=None):
        for private, messages in (
            (True, [answer, *self.ann.dms()]),
            (False, self.club.posts(channel)[-3:]),
        ):
            self.seen |= {(private, words(shown)): shown for shown in messages if shown}
        return answer

    async def press(self, who, shown, verb):
        return await who.use(shown, offers(shown, verb)[0])

    async def explore(self, who, command, /, **options):
        """Type the command, and try each kind of control that can be reached from its answer."""
        await self.explore_from(who, lambda: who.slash(command, **options))

    async def explore_post(self, who):
        async def post():
            return self.club.post

        await self.explore_from(who, post)

    async def explore_from(self, who, reopen):
        shown, path = await reopen(), []
        for _ in range(MOST_PRESSES):
            if shown and (untried := self._untried(shown)):
                if path and untried[1:]:  # Come back this way for the rest.
                    self._pressed.difference_update(path)
                path.append(_kind(untried[0]))
                self._pressed.add(path[-1])
                shown = await use(who, shown, untried[0], self._random)
            elif path:
                shown, path = await reopen(), []
            else:
                return

    def _untried(self, shown):
        return [
            control
            for control in controls(shown)
            if _kind(control) not in self._pressed and press_of(control).verb not in AVOIDED
        ]

    async def play_out(self, table_id):
        """Some Turns through the hand, the last among them, and the rest behind the scenes."""
        tables, people = self.club.app.store.tables, {p.id: p for p in (self.ann, self.bo)}
        while (table := await tables.get(table_id)).phase is Phase.PLAYING:
            who = people[table.user_to_act]
            await who.take_turn(await who.slash("hand"))
            await self._skip(await tables.get(table_id))

    async def _skip(self, table):
        """Make random moves for everyone, and stop at a person's Turn before the end."""
        ahead, stop = table.model_copy(deep=True), table
        while (chair := ahead.to_act) is not None and ahead.turn < table.turn + SKIPPED:
            if ahead.user_to_act:
                stop = ahead.model_copy(deep=True)
            ahead.play(chair, self._random.choice(ahead.match.legal_moves(chair)), Mover.PERSON)
        if stop is not table:
            await self.club.app.store.tables.save(stop, 0)


def _kind(control):
    press = press_of(control)
    return press.verb, re.sub(r"\S*\d\S*", "", press.arg).strip().partition(" ")[0]


def words(shown):
    """All that a message says, labels and alt text included."""
    menus = [
        "\n".join(
            [
                f"▾ {menu.get('placeholder', '')}",
                *(f"  {o['label']} | {o.get('description', '')}" for o in menu.get("options", ())),
            ]
        )
        for menu in shown.selects
    ]
    labels = " ".join(f"[{label}]" for label in shown.buttons)
    alt_texts = [f"🖼 {text}" for text in shown.alt_texts]
    return "\n".join(filter(None, [shown.text, *alt_texts, labels, *menus]))


async def table_game(tour, game):
    club, ann, bo = tour.club, tour.ann, tour.bo
    await ann.slash("seat", game=game, level="easy", pace="live")
    await tour.press(ann, club.post, "options")
    await tour.press(bo, club.post, "seat")
    await tour.press(ann, club.post, "start")
    await tour.explore(ann, "hand")
    await tour.explore(bo, "hand")
    await tour.explore_post(tour.boss)
    await (await club.on_turn(ann, bo)).slash("hint")
    await tour.play_out((await club.table()).id)
    await tour.explore_post(ann)
    for command in ("review", "replay", "export", "stats", "end"):
        await ann.slash(command)
    await tour.press(bo, club.post, "end")
    table = await ann.slash("sow", game=game, level="easy", private=True)
    await tour.press(ann, table, "details")
    await ann.slash("tutorial", game=game)


async def clubhouse(tour):
    club, ann, bo, boss = tour.club, tour.ann, tour.bo, tour.boss
    for command in ("hand", "tend", "leave", "export", "review", "forget", "games"):
        await ann.slash(command)
    await ann.slash("rules")
    await boss.slash("settings")
    await ann.pick(await ann.slash("preferences"), "dm", "True")
    zones = await ann.press(await ann.slash("preferences"), "own-time-zones::0:150")
    hours = await ann.pick(zones, "time_zone", "UTC")
    for first_hour in ("12", "None"):
        hours = await ann.pick(hours, "quiet_from", first_hour)
    await tour.explore(boss, "help")
    await bo.slash("seat", pace="relaxed", invite=ann.actor)
    await bo.slash("seat", guest="Gran")
    await tour.press(ann, club.post, "seat")
    await tour.explore(tour.cy, "games")
    await tour.press(bo, club.post, "start")
    await (await club.on_turn(ann, bo)).slash("garden", card="?")
    await (await club.on_turn(ann, bo)).slash("craft", recipe="fence")
    for _ in range(4):
        await club.wait(DAY)
        await ann.slash("games")
    await bo.slash("leave")
    await boss.slash("moderate bar", member=ann.actor, reason="?")
    await ann.slash("sow")
    await tour.explore(boss, "moderate log")
    await boss.slash("moderate unbar", member=ann.actor)
    await tour.explore(ann, "leaderboard")


SCENES = {
    **{game: lambda tour, game=game: table_game(tour, game) for game in GAMES},
    "clubhouse": clubhouse,
    **{
        path.parent.name: import_module(f"tests.bot.features.{path.parent.name}.tour").scene
        for path in sorted(Path(__file__).parent.glob("bot/features/*/tour.py"))
    },
}


@asynccontextmanager
async def open_tour(folder, private, public, *, pictures=False):
    """Everyone reads the `private` language, on a server that has chosen the `public` one."""
    async with open_club(folder, pictures=pictures) as club:
        # In this process, which knows the tests' pseudo-languages.
        club.app.workers.search = Pool(ThreadPoolExecutor, queue=16, seconds=60)
        tour = Tour(club)
        async with club.app.store.settings.change(club.guild.id) as settings:
            settings.language = public
        for player in (tour.ann, tour.bo, tour.cy, tour.boss):
            async with club.app.store.preferences.change(player.id) as preferences:
                preferences.language = private
        yield tour


async def main(language, *scenes):
    for name in scenes or SCENES:
        with TemporaryDirectory() as folder:
            async with open_tour(Path(folder), language, language) as tour:
                await SCENES[name](tour)
        for _, text in tour.seen:
            print(f"──── {name}\n{text}")


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
