"""Several processes over PostgreSQL."""

import asyncio
from contextlib import asynccontextmanager, suppress

import aiohttp

from bot.chat.failover import HEAD_START
from tests.loopback import Discord, Fault
from tests.loopback.fleet import Fleet
from tests.loopback.refusals import Error
from tests.process.scene import Scene


async def health(member):
    url = f"http://127.0.0.1:{member.env['ROOT_RIVALS_HEALTH_PORT']}/health"
    async with aiohttp.request("GET", url) as response:
        return response.status, await response.text()


@asynccontextmanager
async def cable(port):
    """Yields a port that leads to this one, and a function that cuts the way for good."""
    ends = []

    async def pour(reader, writer):
        with suppress(ConnectionError):
            while data := await reader.read(65536):
                writer.write(data)

    async def carry(reader, writer):
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", port)
        ends.extend((writer, far_writer))
        await asyncio.gather(pour(reader, far_writer), pour(far_reader, writer))

    def cut():
        for end in (server, *ends):
            end.close()

    server = await asyncio.start_server(carry, "127.0.0.1", 0)
    try:
        yield server.sockets[0].getsockname()[1], cut
    finally:
        cut()


async def test_two_owners_share_a_bot_and_a_standby_takes_over(tmp_path, postgres_url):
    async with Discord(shards=2) as discord, Fleet(discord, tmp_path, postgres_url) as fleet:
        scene = Scene(fleet, discord.add_guild(shard=1).add_channel())
        await fleet.start()
        owner, standby, odd = fleet.owner("1/2"), *[await fleet.spawn(s) for s in ("1/2", "2/3")]
        assert await odd.wait() == 1
        assert "must end in the same number" in odd.log
        await standby.until(lambda: standby.stands_by)
        assert [await health(m) for m in (owner, standby)] == [(200, "ok\n"), (200, "standby\n")]

        hand = await scene.together()
        await owner.kill()
        await standby.until(lambda: standby.owns)
        await scene.tend(hand)

        # A DM goes to the other process.
        in_dm = Scene(fleet, scene.ann.dm)
        question = await in_dm.told(scene.ann.slash(scene.ann.dm, "forget"), "Delete your data")
        done = await in_dm.told(scene.ann.press(question, "Delete my data"), "Your data is deleted")
        assert "If my host keeps backups" in done.text
        assert "Ann" not in (await scene.settled()).text
        assert scene.table.user_to_act == scene.bo.id
        await scene.tend(await scene.hand())

    assert discord.calls["PUT /applications/{application}/commands"] == 1
    assert (discord.gateway.hasty_identifies, discord.violations) == (0, [])
    assert "Traceback" not in fleet.log


async def test_an_owner_cut_off_from_the_database_refuses_moves_until_it_is_replaced(
    tmp_path, postgres, postgres_url
):
    async with (
        Discord() as discord,
        Fleet(discord, tmp_path, postgres_url) as fleet,
        cable(postgres.port) as (port, cut),
    ):
        scene = Scene(fleet)
        owner = await fleet.spawn("0/1", postgres_url.replace(f":{postgres.port}/", f":{port}/"))
        await owner.until(lambda: owner.owns)
        hand = await scene.alone()
        cut()
        await owner.until(lambda: "is lost" in owner.log)
        # Being told that its own first try had worked is no sign of another process.
        discord.inject(Fault("/callback", hang_up=True, after=True))
        await scene.told(press := scene.ann.press(hand, "Tend"), "nothing is lost")
        assert press.latency > HEAD_START

        def refusals():
            return sum("nothing is lost" in m.text for m in scene.channel.messages(scene.ann))

        heir = await fleet.spawn("0/1")
        await heir.until(lambda: heir.owns)
        assert owner.owns, "so it believes"
        refused = refusals()
        await scene.tend(hand)  # Both hear it.
        await owner.until(lambda: owner.stands_by)
        assert scene.moves() == ["tend"]
        assert await health(owner) == (200, "standby\n")
        assert await owner.terminate() == 0
        assert refusals() == refused
    assert [violation.code for violation in discord.violations] == [Error.ALREADY_ACKNOWLEDGED.code]
    assert "Traceback" not in fleet.log
