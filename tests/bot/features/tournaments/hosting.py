"""A tournament on the real bot, with its organiser and its players."""

from contextlib import asynccontextmanager

from bot.features.tournaments.feature import Tournaments
from bot.features.tournaments.model import TIMES
from bot.table.model import Mover, Pace
from tests.club import open_club

LIVE = TIMES[Pace.LIVE]


class HostedCup:
    def __init__(self, club, count):
        self.club, self.host = club, club.join("Host", manage_events=True)
        self.players = [club.join(f"Player {number}") for number in range(count)]

    @property
    def post(self):
        [post] = (post for post in self.club.posts() if post.text.startswith("## "))
        return post

    @property
    def threads(self):
        return self.club.channel.threads

    async def stored(self):
        return await self.club.app.features.get(Tournaments).store.latest_in(
            self.club.guild.id, self.club.channel.id
        )

    async def sign_up(self, **options):
        await self.host.slash("tournament create", **options)
        for player in self.players:
            await player.press(self.post, "Join")

    async def start(self, *, long_final=False, **options):
        await self.sign_up(**options)
        if not long_final:
            store = self.club.app.features.get(Tournaments).store
            async with store.change((await self.stored()).id) as tournament:
                tournament.final_seasons = 1
        await self.host.press(self.post, "Start")
        await self.club.wait(10)

    async def seated(self, thread):
        users = (await self.club.table(thread)).people
        return [p.at(thread) for user in users for p in self.players if p.id == user]

    async def play(self, thread):
        players = await self.seated(thread)
        while table := await self.club.table(thread):
            await next(p for p in players if p.id == table.user_to_act).take_turn()


@asynccontextmanager
async def as_the_bot(club):
    """The simulator follows only the tasks and timers that the bot itself has started."""
    with club.env._bot_scope():
        yield
    await club.env.settle()


async def play_unseen(club, table_id, random):
    """A whole Season of random moves, made as its people's but without their presses."""
    async with as_the_bot(club), club.app.tables.change(table_id) as table:
        while (chair := table.to_act) is not None:
            mover = Mover.PERSON if table.seats[chair].user else Mover.RIVAL
            table.play(chair, random.choice(table.match.legal_moves(chair)), mover)
    return {seat.user: r.score for seat, r in zip(table.seats, table.match.results(), strict=True)}


@asynccontextmanager
async def open_cup(folder, count):
    async with open_club(folder) as club:
        yield HostedCup(club, count)
