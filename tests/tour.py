"""A walk through the bot's screens that never reads a label, so it works in any language.

`python -m tests.tour de > screens.txt` writes down every screen in German, for a translator.
"""

import asyncio
import random
import re
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.games.catalog import GAMES
from bot.kit.screen import Press
from bot.runtime.clock import DAY, MINUTE
from bot.runtime.pool import Pool
from bot.table.model import Mover, Phase
from tests.club import open_club

# These lead away from a scene, change what it needs, or are slow. Each has a scene of its own.
AVOIDED = {"move", "hint", "review", "forget", "setting", "preference", "sow", "sow-private"}
AVOIDED |= {"thread", "seat", "leave", "end", "new", "start", "daily", "hub", "rules", "tutorial"}
SKIPPED = 24  # moves, after each that is made through the hand
MOST_PRESSES = 30  # from one screen


class Tour:
    def __init__(self, club):
        self.club = club
        self.ann, self.bo = club.ann, club.bo
        self.boss = club.join("Di", administrator=True)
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

    async def slash(self, who, command, /, **options):
        return self.note(await who.slash(command, **options))

    async def press(self, who, shown, verb):
        return self.note(await who.press(shown, shown.presses(verb)[0]))

    async def explore(self, who, command, /, **options):
        """Type the command, and try each kind of control that can be reached from its answer."""
        await self.explore_from(who, lambda: self.slash(who, command, **options))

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
                shown = await self._use(who, shown, untried[0])
            elif path:
                shown, path = await reopen(), []
            else:
                return

    def _untried(self, shown):
        controls = [*shown.buttons.values(), *(menu["custom_id"] for menu in shown.selects)]
        return [
            control
            for control in controls
            if _kind(control) not in self._pressed and Press.parse(control).verb not in AVOIDED
        ]

    async def _use(self, who, shown, control):
        for menu in shown.selects:
            if menu["custom_id"] == control:
                values = [option["value"] for option in menu["options"]]
                picked = self._random.sample(values, max(1, menu["min_values"]))
                return self.note(await who.pick(shown, Press.parse(control).arg, *picked))
        return self.note(await who.press(shown, control))

    async def take_turn(self, who, table):
        """Wander through the hand until a move has been made."""
        hand, tables = await self.slash(who, "hand"), self.club.app.store.tables
        while (await tables.get(table.id)).turn == table.turn:
            menus = [menu["custom_id"] for menu in hand.selects]
            menus = [menu for menu in menus if Press.parse(menu).verb in ("step", "move")]
            hand = await self._use(
                who, hand, self._random.choice(hand.presses("step", "move") + menus)
            )

    async def play_out(self, table_id):
        """Some Turns through the hand, the last among them, and the rest behind the scenes."""
        tables, people = self.club.app.store.tables, {p.id: p for p in (self.ann, self.bo)}
        while (table := await tables.get(table_id)).phase is Phase.PLAYING:
            await self.take_turn(people[table.user_to_act], table)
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
    press = Press.parse(control)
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
    await tour.slash(ann, "seat", game=game, level="easy", pace="live")
    await tour.press(ann, club.post, "options")
    await tour.press(bo, club.post, "seat")
    await tour.press(ann, club.post, "start")
    await tour.explore(ann, "hand")
    await tour.explore(bo, "hand")
    await tour.explore_post(tour.boss)
    await tour.slash(await club.on_turn(ann, bo), "hint")
    await tour.play_out((await club.table()).id)
    await tour.explore_post(ann)
    for command in ("review", "replay", "export", "stats", "end"):
        await tour.slash(ann, command)
    await tour.press(bo, club.post, "end")
    table = await tour.slash(ann, "sow", game=game, level="easy", private=True)
    await tour.press(ann, table, "details")
    await tour.slash(ann, "tutorial", game=game)


async def clubhouse(tour):
    club, ann, bo, boss = tour.club, tour.ann, tour.bo, tour.boss
    for command in ("hand", "tend", "leave", "export", "review", "forget", "games"):
        await tour.slash(ann, command)
    await tour.slash(ann, "rules")
    await tour.slash(boss, "settings")
    await ann.pick(await tour.slash(ann, "preferences"), "dm", "True")
    await tour.explore(boss, "help")
    await tour.slash(bo, "seat", pace="relaxed", invite=ann.actor)
    await tour.slash(bo, "seat", guest="Gran")
    await tour.press(ann, club.post, "seat")
    await tour.explore(club.cy, "games")
    await tour.press(bo, club.post, "start")
    await tour.slash(await club.on_turn(ann, bo), "garden", card="?")
    await tour.slash(await club.on_turn(ann, bo), "craft", recipe="fence")
    for _ in range(4):
        await club.wait(DAY)
        await tour.slash(ann, "games")
    await tour.slash(bo, "leave")
    await tour.slash(boss, "moderate bar", member=ann.actor, reason="?")
    await tour.slash(ann, "sow")
    await tour.explore(boss, "moderate log")
    await tour.slash(boss, "moderate unbar", member=ann.actor)
    await tour.explore(ann, "deck list")
    await tour.explore(ann, "leaderboard")


async def daily_deal(tour):
    club, ann = tour.club, tour.ann
    async with club.app.store.settings.change(club.guild.id) as settings:
        settings.morning = club.channel.id
    hand = await tour.slash(ann, "daily")
    await tour.play_out(Press.parse(hand.presses("step", "move")[0]).table)
    await tour.explore(ann, "daily")
    await club.wait(2 * DAY)
    await tour.slash(ann, "daily", day="?")
    await tour.explore(ann, "stats")


async def tournament(tour):
    club, boss = tour.club, tour.boss
    await tour.slash(boss, "tournament create", game="treasure", format="swiss", rounds=1)
    for player in (tour.ann, tour.bo):
        await tour.press(player, club.post, "tournament-join")
    await tour.press(boss, club.post, "tournament-start")
    await club.wait(10)
    await tour.slash(tour.ann, "tournament leave")
    await tour.slash(boss, "tournament cancel")
    await tour.slash(tour.ann, "games")
    [thread] = club.channel.threads
    tour.note(channel=thread)
    await club.wait(60 * MINUTE)
    await tour.explore(tour.ann, "tournament show")


async def community_garden(tour):
    for _ in range(3):
        for player in (tour.ann, tour.bo, tour.boss):
            await tour.slash(player, "community care")
        await tour.slash(tour.ann, "community care")
        await tour.club.wait(DAY)
    for command in ("grow", "fertilize", "era", "history"):
        await tour.slash(tour.bo, f"community {command}")
    await tour.explore(tour.ann, "community show")


SCENES = {
    **{game: lambda tour, game=game: table_game(tour, game) for game in GAMES},
    "clubhouse": clubhouse,
    "daily": daily_deal,
    "tournament": tournament,
    "community": community_garden,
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
        for player in (club.ann, club.bo, club.cy, tour.boss):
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
