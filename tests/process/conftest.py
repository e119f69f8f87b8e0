"""A start costs seconds, so the tests share one process and take a channel each."""

import sys

import pytest
import pytest_asyncio

from tests.loopback import BotProcess, Discord
from tests.loopback.process import free_port
from tests.process.scene import Scene, ready

# A Turn that runs out in the bot's first minute starts again, and these tests cannot wait that out.
LONG_RUNNING = """
from bot.cli.main import main
from bot.services import timeline
timeline.NOTICE_SECONDS = 0
main(["run"])
"""


@pytest_asyncio.fixture(scope="package", loop_scope="package")
async def bot(tmp_path_factory):
    folder, env = tmp_path_factory.mktemp("bot"), {"ROOT_RIVALS_HEALTH_PORT": str(free_port())}
    command = (sys.executable, "-c", LONG_RUNNING)
    async with Discord() as discord, BotProcess(discord, folder, command, env) as bot:
        await ready(bot)
        yield bot


@pytest.fixture
def scene(bot):
    logged = len(bot.log)
    bot.discord.violations.clear()
    yield Scene(bot)
    bot.discord.faults.clear()
    assert not bot.discord.violations
    assert "Traceback" not in bot.log[logged:], bot.log[logged:]
