"""Invitations, kept chairs, removal, /forget, restores and clock jumps, mixed at random."""

import random
from contextlib import suppress
from dataclasses import replace

import pytest

from bot.games.catalog import DEFAULT_GAME, GAMES
from bot.runtime.clock import DAY, HOUR, MINUTE
from bot.screens import ping, post
from bot.screens.hand import hand_screen
from bot.screens.refusals import worded
from bot.table import deadlines, ending, forgetting, moves, recovery, removal, seating
from bot.table.model import Person, Phase, Venue
from bot.table.opening import RequestedOptions
from bot.table.refusal import NoTableError, TableRefusalError
from tests.bot.services.offline import offline

STEPS = 120
VENUE = Venue(guild=1, channel=2)
PEOPLE = [Person(7_000_000_000_001 + n, f"Zeb{letter}") for n, letter in enumerate("abcdef")]


class Walk:
    def __init__(self, services, game, seed):
        self.services, self.random = services, random.Random(seed)
        # With so small a purse, somebody is out after nearly every Season.
        options = {"purse": 6} if game == DEFAULT_GAME else {}
        self.requested = RequestedOptions(game, seasons=2 if seed % 2 else None, options=options)

    async def step(self):
        weights = {self.seat: 8, self.sow: 5, self.play: 6, self.wait: 2, self.leave: 2}
        rare = (self.seat_rival, self.end, self.remove, self.forget, self.restore, self.jump)
        weights |= dict.fromkeys(rare, 1)
        [act] = self.random.choices(list(weights), list(weights.values()))
        try:
            with suppress(NoTableError):
                await act(self.random.choice(PEOPLE))
        except TableRefusalError as refusal:
            worded(refusal)  # Its words must not fail on this table.
        await self.services.tasks.idle()

    async def seat(self, person):
        closed = self.random.choice((None, None, None, True, False))
        await self.services.opening.take_seat(
            VENUE,
            person,
            replace(self.requested, closed=closed),
            guest=self.random.choice((None, None, None, f"{person.name}'s gran")),
            invited=self.random.sample(PEOPLE, self.random.choice((0, 0, 1, 2))),
        )

    async def sow(self, person):
        table = await self.services.opening.sow(VENUE, person, self.requested)
        assert table.empty_chairs or hand_screen(table, person.id).parts

    async def play(self, _):
        for _ in range(self.random.choice((1, 40))):
            async with self._change() as table:
                if table.phase is not Phase.PLAYING or table.parked_at:
                    return
                move = self.random.choice(table.match.legal_moves(table.to_act))
                moves.play(table, table.user_to_act, move)

    async def wait(self, _):
        await self.services.wait(self.random.choice((MINUTE, 4 * MINUTE, 11 * MINUTE, HOUR)))

    async def jump(self, _):
        self.services.clock.jump(self.random.choice((-DAY, DAY)))

    async def leave(self, person):
        async with self._change() as table:
            seating.leave(table, person.id)

    async def seat_rival(self, person):
        async with self._change(person) as table:
            seating.seat_rival(table, person.id, self.random.choice(table.empty_chairs or [0]))

    async def end(self, person):
        async with self._change() as table:
            ending.ask_to_end(table, person.id, self.services.clock.now(), moderator=False)

    async def remove(self, person):
        async with self._change() as table:
            if self.random.random() < 0.5:
                removal.remove_guest(table, f"{person.name}'s gran", PEOPLE[0].id)
            else:
                removal.remove_person(table, person.id, PEOPLE[0].id)

    async def forget(self, person):
        async with self._change() as table:
            forgetting.leave_for_good(table, person.id)
        snapshot = table.model_dump_json()
        assert str(person.id) not in snapshot
        assert person.name not in snapshot

    async def restore(self, _):
        async with self._change() as table:
            recovery.after_restore(table, self.services.clock.now(), seed="fresh", leap=100)

    def _change(self, actor=None):
        return self.services.tables.change_at(VENUE, actor=actor)


def check(table, now):
    assert post.table_screen(table, picture=None, words=True, chatter=False).parts
    assert all(f"<@{user}>" in ping.notification(table, table.called) for user in table.called)
    if table.ended:
        return
    assert table.people
    assert not any(map(table.keeps_out, table.named_users))
    assert len(table.seats) + len(table.awaited) <= table.size
    assert table.season <= (table.seasons or table.season)
    assert len(table.waiting) <= sum(seat.user is None for seat in table.seats) or table.kept_chairs
    assert not (table.waiting and table.on_last_season), "a promised chair will come"
    if table.parked_at is None:
        assert now <= deadlines.wake_at(table) <= now + deadlines.TIMES[table.pace].idle
        assert table.phase is not Phase.PLAYING or table.user_to_act in table.present


@pytest.mark.parametrize(("seed", "game"), list(enumerate([DEFAULT_GAME, *GAMES])))
async def test_the_table_stays_sound(tmp_path, seed, game):
    async with offline(tmp_path) as services:
        await services.tables.load_at_startup()
        walk = Walk(services, game, seed)
        for _ in range(STEPS):
            await walk.step()
            if services.shown:
                check([*services.shown.values()][-1], services.clock.now())
