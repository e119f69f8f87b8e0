"""A small Discord on 127.0.0.1, for running the real bot as a process of its own.

    async with Discord() as discord:
        channel = discord.add_guild().add_channel()
        ann = discord.add_person("Ann")
        async with BotProcess(discord, tmp_path) as bot:
            await ann.slash(channel, "sow", level="easy").acknowledgement()
            table = await channel.until(lambda: channel.latest(button="My hand"))
            presses = [ann.press(table, "My hand") for _ in range(2)]  # both at once
            hand = await presses[0].private_reply()

            discord.inject(Fault("POST /channels", status=502, after=True))
            await bot.kill()
            await bot.start()
        assert not discord.violations

Where to look:

    server        Discord: options, `until`, `violations`, `calls`, `inject`, `drop_gateway`, `skip`
    people        Person: `slash`, `autocomplete`, `press`, `pick`, `submit`, `say`
    interactions  what those return: `latency`, `response_type`, `private_replies`, `modal`
    world         Guild and Channel: permissions, threads, deleting, `messages(viewer)`, `until`
    messages      Message: `text`, `buttons`, `selects`, `pinged`, `notification`, `mentioned`
    emojis        the application's emoji, as `discord.emojis`
    traffic       Fault, and the simulated rate limits
    process       BotProcess: `start`, `terminate`, `kill`, `restart`, `log`, `sql`
    fleet         Fleet: several processes over PostgreSQL, each with its shards

A Message never changes: an edit makes a new one, so any that a test holds on to is a stale copy,
and can be pressed. `channel.current(message)` gives the newest.

Under load, wait with `channel.until`, which wakes only for that channel (`discord.until` polls),
and pass `Discord(keep=N)` to bound what is remembered.

Where Discord's documentation is silent, this server is strict: files need Attach Files in
interaction responses too, and a mention pings even inside backticks.
"""

from tests.loopback.interactions import Interaction
from tests.loopback.messages import Message
from tests.loopback.people import Person
from tests.loopback.process import BARE_BOT, BotProcess
from tests.loopback.server import Discord
from tests.loopback.traffic import Fault
from tests.loopback.world import Channel, Guild

__all__ = [
    "BARE_BOT",
    "BotProcess",
    "Channel",
    "Discord",
    "Fault",
    "Guild",
    "Interaction",
    "Message",
    "Person",
]
