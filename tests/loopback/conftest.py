import pytest

from tests.loopback import Discord


@pytest.fixture
async def discord():
    async with Discord() as discord:
        yield discord


@pytest.fixture
def channel(discord):
    return discord.add_guild().add_channel()


@pytest.fixture
def ann(discord):
    return discord.add_person("Ann")
