from bot.runtime.clock import DAY, HOUR, MINUTE
from bot.table.choices import MOST_PINGS_RECEIVED, MOST_PINGS_SENT
from bot.table.model import Phase
from tests import leaving
from tests.bot.services.offline import offline
from tests.club import open_club


async def look_for(player, *games):
    screen = await player.press(await player.slash("games"), "Looking for a game")
    return await player.pick(screen, "games", *games)


def pinged(club):
    return [set(users) for users in club.pings() if users]


async def test_two_people_who_come_by_hours_apart_get_their_game(tmp_path):
    async with open_club(tmp_path) as club:
        ann, bo, cy = club.ann, club.bo, club.cy
        await look_for(ann, "treasure")
        await look_for(bo, "treasure", "bonsai")
        await look_for(cy, "bonsai")
        await ann.slash("seat", game="treasure", pace="steady", seats=3)
        assert "It starts by itself" in club.post.text
        await club.restart()
        await club.wait(MINUTE)
        alert = club.post
        assert "**Ann** is looking for people to play" in alert.text
        assert pinged(club) == [{bo.id}]

        await club.wait(DAY - HOUR)
        assert "1 of 3 seated" in (await bo.slash("games")).text
        await bo.press(alert, "Take a seat")
        await club.restart()
        await club.wait(DAY - HOUR)
        await cy.slash("seat")
        assert (await club.table()).phase is Phase.PLAYING
        assert pinged(club) == [{bo.id}, {ann.id, bo.id}]
        assert "Your table is full, and the game has begun." in club.post.text


async def test_only_those_who_belong_and_can_see_the_channel_are_told(tmp_path):
    async with open_club(tmp_path) as club:
        gone = {way: club.join(way) for way in leaving.WAYS}
        for player in (club.bo, club.cy, *gone.values()):
            await look_for(player, "root-rivals")
        for way, player in gone.items():
            await leaving.go(club, player, way)
        await club.deny(club.cy.actor, club.channel, view_channel=True)
        thread = await club.new_thread(club.channel, club.ann.actor, private=True)
        await club.ann.at(thread).slash("seat")
        await club.ann.at(await club.new_channel("closed")).slash("seat", closed=True)
        await club.ann.slash("seat")
        await club.wait(MINUTE)
        assert pinged(club) == [{club.bo.id}]
        assert set(club.sql('SELECT "user" FROM alerts')) == {(club.bo.id,), (club.cy.id,)}


async def test_one_member_cannot_go_on_pinging_another_and_one_tap_stops_everyone(tmp_path):
    async with open_club(tmp_path) as club:
        ann, bo = club.ann, club.bo
        await look_for(bo, "root-rivals")
        for wait in (0, MINUTE, MINUTE, MINUTE):  # The first table is gone before anyone is told.
            await ann.slash("seat")
            await club.wait(wait)
            await ann.slash("leave")
        assert pinged(club) == [{bo.id}] * 2
        alert = next(post for post in club.posts() if "Stop these pings" in post.buttons)
        assert "I don't ping you" in (await bo.press(alert, "Stop these pings")).text
        await club.cy.slash("seat")
        await club.wait(MINUTE)
        assert len(pinged(club)) == 2


async def test_pings_are_bounded_for_each_sender_and_each_receiver_for_a_day(tmp_path, on_both):
    async with offline(tmp_path) as services:
        to_ping = services.app.reminders.to_ping
        assert len(await to_ping(range(100, 140), by=1)) == MOST_PINGS_SENT
        received = [await to_ping([2], by=sender) for sender in range(10, 20)]
        assert received.count([2]) == MOST_PINGS_RECEIVED
        await services.app.retention.forget_person(10)
        assert not await to_ping([2], by=10)
        services.clock.moment += DAY
        assert await to_ping([2, 3, 4], by=1, most=2) == [2, 3]
