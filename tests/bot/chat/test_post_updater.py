"""A table's post through random crashes, lost answers, deletions and forgotten nonces."""

from contextlib import suppress
from itertools import count
from random import Random

import pytest

from bot.chat.delivery import Content, Sent
from bot.chat.posts.plan import PostState, Situation
from bot.chat.posts.updater import PostUpdate
from bot.kit.screen import Screen
from bot.store.posts import Post
from tests.tables import dealt


class CrashError(Exception):
    pass


class World:
    """Stands in for Discord and the post's record. Any call may fail, before or after it acts."""

    def __init__(self, random):
        self.random, self.trouble = random, 0.2
        self.live, self.nonces, self.ids = {}, {}, count(1)  # revisions by id; Sent by nonce
        self.record, self.archived = Post(), False

    def chance(self):
        if self.random.random() < self.trouble:
            raise CrashError

    async def save(self, post):
        self.chance()
        self.record = post

    async def update(self, table, **situation):
        content = returning(Content(Screen([]), table.id, table.revision))
        update = PostUpdate(self, table.venue, table.id, PostState.of(table), content, self.save)
        await update.run(self.record, Situation(archived=self.archived, **situation))

    async def send(self, _, content, nonce):
        self.chance()
        if nonce not in self.nonces:
            self.nonces[nonce] = sent = Sent(next(self.ids), content.revision)
            self.live[sent.message], self.archived = content.revision, False
        self.chance()
        return self.nonces[nonce] if self.nonces[nonce].message in self.live else None

    async def edit(self, _, message, content):
        self.chance()
        if message in self.live:
            self.live[message] = content.revision
        return message in self.live

    async def delete(self, _, message):
        self.chance()
        self.live.pop(message, None)

    async def find(self, *_):
        self.chance()
        return [Sent(*pair) for pair in self.live.items()]


def returning(value):
    async def answer(*_):
        return value

    return answer


@pytest.mark.parametrize("seed", range(5))
async def test_once_the_trouble_is_over_exactly_one_post_is_live(seed):
    random, table = Random(seed), dealt()
    for _ in range(200):
        world, unsure = World(random), False
        repost = random.random() < 0.2
        for _ in range(12):
            table.revision += 1
            table.turn += random.random() < 0.5
            table.call += random.random() < 0.5
            table.parked_at = 1 if random.random() < 0.2 else None
            world.archived |= random.random() < 0.1
            if random.random() < 0.3:
                world.nonces.clear()
            if world.live and random.random() < 0.1:
                del world.live[random.choice(list(world.live))]
            was_unsure, unsure = unsure, True
            with suppress(CrashError):
                await world.update(table, repost=repost, unsure=was_unsure)
                unsure = False

        world.trouble, table.parked_at = 0, None
        for _ in range(2):  # The second finds a post that was deleted unnoticed.
            table.revision += 1
            await world.update(table, repost=repost, unsure=unsure)
            unsure = False
        assert world.live == {world.record.message: table.revision}
