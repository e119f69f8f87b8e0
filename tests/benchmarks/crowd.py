"""People who play any table game by reading its post and pressing what their hands offer."""

import asyncio
import gc
import re
from contextlib import suppress
from itertools import count

from tests.loopback.reading import live_posts, offers, press_of, stamp, use

ON_TURN = re.compile(r"Turn, \*\*Gardener (\d+)")
WANDERING = 6  # presses without a move, after which Back may be the only way to one


def avoid_pauses():
    """A full garbage collection stops the loopback Discord for up to a second.

    It would then blame the bot for late answers, and count the waiting calls as one burst.
    """
    gc.set_threshold(700, 10, 10**9)


class Party:
    """The people in one channel. They know only what they can see, so any step may be cut short."""

    # In seconds.
    patience = 10
    thinking = 0.1, 0.5  # between the presses of one Turn

    def __init__(self, channel, people, random, game, level="normal"):
        self.channel, self.random, self.game, self.level = channel, random, game, level
        self.people = [channel.discord.add_person(f"Gardener {n + 1}") for n in range(people)]

    @property
    def post(self):
        return next(reversed(live_posts(self.channel)), None)

    async def open(self):
        """Do what comes next in opening the table."""
        host, post = self.people[0], self.post
        if len(self.people) == 1:
            await self.answer(host.slash(self.channel, "sow", game=self.game, level=self.level))
        elif not post:
            await self.answer(host.slash(self.channel, "seat", game=self.game))
        elif standing := [person for person in self.people if person.name not in post.text]:
            await self.answer(standing[0].press(post, "Take a seat"))
        else:
            await self.answer(host.press(post, "Start"))
        await self.changed(post)

    async def take_turn(self):
        """Do what the table is waiting for. Returns the press that made a move, if one did."""
        post = self.post
        if not post or offers(post, "options"):
            await self.open()
        elif not (on_turn := ON_TURN.search(post.text)):
            # Between Seasons, or parked. If only an outcast's chair is empty, they buy in again.
            ways = offers(post, "back") or offers(post, "start", "rival") or offers(post, "seat")
            await self.answer(self.press(self.random.choice(self.people), post, ways[0]))
            await self.changed(post)
        else:
            return await self._move(self.people[int(on_turn[1]) - 1], post)
        return None

    def press(self, person, message, component):
        return use(person, message, component, self.random)

    async def pause(self):
        await asyncio.sleep(self.random.uniform(*self.thinking))

    async def answer(self, interaction):
        """The private answer, or for **Seat a rival** the post. TimeoutError if neither comes."""

        def answered():
            found = [*interaction.private_replies, interaction.original]
            fresh = [m for m in found if m and m.at > interaction.sent_at and len(m.text) > 1]
            if private := next((m for m in fresh if m.viewer), None):
                return private
            post = interaction.name.startswith("rival") and self.post
            return post and post.at > interaction.sent_at and post

        return await self.channel.until(answered, self.patience)

    async def changed(self, post):
        with suppress(TimeoutError):
            await self.channel.until(lambda: self.post not in (None, post), self.patience)

    async def shown(self, turn):
        """The post, once it has passed this turn."""

        def passed():
            return (post := self.post) and stamp(post).turn > turn and post

        return await self.channel.until(passed, self.patience)

    async def _move(self, person, post):
        table, turn = stamp(post).table, stamp(post).turn
        # Whoever still has their hand open at this turn plays from it.
        hand = next((m for m in reversed(self.channel.messages(person)) if m.viewer), None)
        if not (hand and offers(hand, "step", "move") and stamp(hand)[1:3] == (table, turn)):
            hand = await self.answer(self.press(person, post, post.button("My hand")))
            await self.pause()
        presses = count()
        while (ways := offers(hand, "step", "move")) and stamp(hand).turn == turn:
            onward = [way for way in ways if way.get("label") != "Back"]
            way = self.random.choice(onward if onward and next(presses) < WANDERING else ways)
            press = self.press(person, hand, way)
            hand = await self.answer(press)
            if press_of(way).verb == "move" and (not stamp(hand) or stamp(hand).turn > turn):
                press.post = await self.shown(turn)
                return press
            await self.pause()
        await self.changed(post)
        return None
