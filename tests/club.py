"""The real bot, on real SQLite, in a simulated server."""

import itertools
import random
import sqlite3
from contextlib import asynccontextmanager, closing

import discord
from simcord.backend.models import Overwrite
from simcord.enums import OverwriteType

from bot.app import App
from bot.cli.simulator import simulated
from bot.kit.screen import Press
from bot.runtime.shards import ALL
from bot.table.model import Mover, Phase, Venue
from tests import postgres
from tests.loopback.limits import SELECTS, Kind, walk
from tests.loopback.messages import text_of
from tests.loopback.reading import controls, offers, press_of, stamp, use
from tests.virtual_time import virtual_time


def secrets(seed):
    """Tables' secrets, the same in every run."""
    counter = itertools.count()
    return lambda: f"{seed}-{next(counter)}"


@asynccontextmanager
async def open_club(folder, seed=0, *, pictures=False):
    """Without `pictures`, each is one shared stub of a JPEG: drawing is most of a test's time."""
    path = folder / "club.db"
    with virtual_time():
        async with simulated(path, secrets(seed)) as (env, app):
            club = Club(env, app, path, pictures)
            try:
                await env.settle()
                yield club
            finally:
                club.app.workers.close()  # It is another after a restart.


class Shown:
    """A message, as a reader sees it."""

    def __init__(self, message):
        self.message = message
        self.id = message.id
        self.private = message.flags.ephemeral
        self.components = [component.to_dict() for component in message.components]
        self.data = {"content": message.content, "components": self.components}
        self.text = text_of(self.data)
        parts = list(walk(self.components))
        self._buttons = [control for control in controls(self) if control["type"] == Kind.BUTTON]
        self.buttons = {button["label"]: button["custom_id"] for button in self._buttons}
        self.links = [part["url"] for part in parts if part.get("url")]
        self.selects = [part for part in parts if part["type"] in SELECTS]
        self.alt_texts = [item["description"] for part in parts for item in part.get("items", ())]
        if not message.flags.components_v2:
            self.alt_texts = [file.description for file in message.attachments]

    def presses(self, *verbs):
        """The custom_ids of its buttons with these verbs."""
        return [b["custom_id"] for b in self._buttons if press_of(b).verb in verbs]

    def labelled(self, label):
        """The custom_ids of all its buttons with this label."""
        return [b["custom_id"] for b in self._buttons if b["label"] == label]

    def __repr__(self):
        return f"{self.text}\n{list(self.buttons)}"


class Club:
    def __init__(self, env, app, path, pictures):
        self.env, self.app, self.path, self._pictures = env, app, path, pictures
        self.guild = self.env.create_guild()
        self.channel = self.guild.create_text_channel("garden")
        self.ann, self.bo, self.cy = (self.join(name) for name in ("Ann", "Bo", "Cy"))
        self._spare_drawing()

    @property
    def venue(self):
        return Venue(guild=self.guild.id, channel=self.channel.id)

    def join(self, name, **permissions):
        roles = []
        if permissions:
            roles = [self.guild.create_role(name, permissions=discord.Permissions(**permissions))]
        return Player(self, self.guild.add_member(self.env.create_user(name), roles=roles))

    async def table(self, channel=None):
        """What the store holds for the channel's open table."""
        return await self.app.store.tables.open_at(
            Venue(guild=self.guild.id, channel=(channel or self.channel).id)
        )

    def sql(self, statement, *values):
        if url := postgres.STAND_INS.get(self.path):
            return postgres.sql(url, statement, *values)
        with closing(sqlite3.connect(self.path)) as db, db:
            return db.execute(statement, values).fetchall()

    def posts(self, channel=None):
        """The bot's public messages, oldest first."""
        history = (channel or self.channel).history()
        return [
            Shown(m) for m in history if m.author.bot and not (m.flags.ephemeral or m.is_system())
        ]

    @property
    def post(self):
        return self.posts()[-1]

    def pings(self):
        """For each new post so far, whom it notified."""
        return [
            [int(user) for user in request.json["allowed_mentions"].get("users", ())]
            for request in self.env.http_requests
            if request.method == "POST" and request.path.endswith("/messages")
        ]

    async def restart(self, *, down_for=0, database=None):
        old = self.app
        await old.tasks.finish(0)
        old.workers.close()
        await self.wait(down_for)
        self.app = App(database or old.database, new_secret=old.new_secret, shards=ALL)
        await self.env.restart_bot(self.app.client)
        self._spare_drawing()

    async def wait(self, seconds):
        await self.env.advance_time(seconds)

    async def let_bot_post(self, allowed):
        await self.deny(self.env.backend.bot_user, self.channel, send_messages=not allowed)

    async def deny(self, member, channel, **permissions):
        denied = discord.Permissions(**permissions)
        overwrite = Overwrite(member.id, OverwriteType.MEMBER, deny=denied.value)
        self.env.backend.set_overwrite(channel.id, overwrite)
        await self.env.settle()

    async def new_channel(self, name):
        channel = self.guild.create_text_channel(name)
        await self.env.settle()
        return channel

    async def new_thread(self, parent, *members, private=False):
        backend, kinds = self.env.backend, discord.ChannelType
        kind = kinds.private_thread if private else kinds.public_thread
        made = backend.create_thread(parent.id, "thread", backend.bot_user.id, type=kind.value)
        for member in members:
            backend.add_thread_member(made.id, member.id)
        await self.env.settle()
        return next(thread for thread in parent.threads if thread.id == made.id)

    def calls(self, method, ending):
        """How many of the bot's calls to Discord have had this method, and a path that ends so."""
        return sum(r.method == method and r.path.endswith(ending) for r in self.env.http_requests)

    async def gather(self, *players, **options):
        """Seat these people and start."""
        for player in players:
            await player.slash("seat", **options)
        await players[0].press(self.post, "Start")

    @asynccontextmanager
    async def rigging(self):
        """The stored table, to arrange a position that play would take long to reach."""
        table = await self.table()
        yield table
        await self.app.store.tables.save(table, 0)

    async def on_turn(self, *players, channel=None):
        user = (await self.table(channel)).user_to_act
        player = next(player for player in players if player.id == user)
        return player.at(channel) if channel else player

    async def play_season(self, *players):
        while (await self.table()).phase is Phase.PLAYING:
            await (await self.on_turn(*players)).take_turn()

    async def skip_to_harvest(self):
        """Everyone makes the first legal move, which in Root Rivals is to Tend: a tie of four."""
        async with self.rigging() as table:
            while (chair := table.to_act) is not None:
                table.play(chair, table.match.legal_moves(chair)[0], Mover.PERSON)
            table.revision += 1
            table.hurried = False
        await self.restart()

    def _spare_drawing(self):
        async def draw(picture, user=None):
            return b"\xff\xd8\xff\xd9"

        if not self._pictures:
            self.app.workers.draw = draw


class Player:
    """A member. Each action returns the newest private message that they then see."""

    def __init__(self, club, actor):
        self.club, self.actor, self.id = club, actor, actor.id
        self.channel = club.channel
        self.result = None  # simcord's, of the last action
        self._random = random.Random(actor.name)

    def at(self, channel):
        """The same member, in another channel."""
        player = Player(self.club, self.actor)
        player.channel = channel
        return player

    def dms(self):
        return self.club.posts(self.actor.user.dm_channel)

    def private(self):
        return [Shown(m) for m in self.channel.history(viewer=self.actor) if m.flags.ephemeral]

    async def slash(self, command, /, **options):
        return self._answer(await self.actor.slash(self.channel, command, **options))

    async def press(self, shown, button):
        """By label, or by custom_id."""
        assert button in shown.buttons or Press.parse(button), f"no {button!r} on {shown!r}"
        return await self.use(shown, {"custom_id": shown.buttons.get(button, button)})

    async def pick(self, shown, arg, *values):
        """From the select menu whose press has this arg."""
        [menu] = (menu for menu in shown.selects if press_of(menu).arg == arg)
        return await self.use(shown, menu, values=values)

    async def use(self, shown, control, values=None):
        """Press a button, or pick `values` from a menu."""
        if values is None:
            result = await self.actor.click(shown.message, custom_id=control["custom_id"])
        else:
            result = await self.actor.select(shown.message, values, custom_id=control["custom_id"])
        return self._answer(result, shown)

    async def log(self):
        """The Log of the result that is posted, which is behind its **Details**."""
        return await self.press(await self.press(self.club.post, "Details"), "Log")

    async def records(self, **options):
        """All that /stats has behind its **More**."""
        return await self.press(await self.slash("stats", **options), "More")

    async def submit(self, **values):
        """The form that the last action opened."""
        return self._answer(await self.actor.submit_modal(self.result, values))

    async def suggestions(self, command, option, typed="", **filled):
        found = await self.actor.autocomplete(self.channel, command, option, typed, **filled)
        return {choice["value"]: choice["name"] for choice in found}

    async def take_turn(self, hand=None):
        """Wander through the hand's menus at random, until a move has been made."""
        hand = hand or await self.press(self.club.posts(self.channel)[-1], "My hand")
        began, tables = stamp(hand), self.club.app.store.tables
        for _ in range(200):
            way = self._random.choice(offers(hand, "step", "move"))
            hand = await use(self, hand, way, self._random)
            assert "⚠️ The table" not in hand.text
            if (await tables.get(began.table)).turn != began.turn:
                return hand
        raise AssertionError(f"no move was found from {hand!r}")

    def _answer(self, result, pressed=None):
        assert result.acknowledged
        self.result, private = result, self.private()
        in_place = pressed and (result.response is None or result.response.id == pressed.id)
        if in_place and not result.followups:
            private = [shown for shown in private if shown.id == pressed.id]
        return private[-1] if private else None
