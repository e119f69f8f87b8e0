from tests.loopback import BotProcess, Discord
from tests.process.scene import PATIENCE


async def test_it_is_played_in_a_server_that_lacks_the_bot_at_no_global_call(tmp_path):
    async with Discord() as discord:
        discord.enable_user_install()
        ann, stranger = discord.add_person("Ann"), discord.add_guild(with_bot=False)
        ann.installed, stranger.has_commands = True, False
        channel = stranger.add_channel()
        async with BotProcess(discord, tmp_path) as bot:
            calls = discord.global_calls
            ann.slash(channel, "daily")
            await channel.until(lambda: channel.latest(ann, text="Tend"), PATIENCE)
            assert (discord.global_calls, channel.messages()) == (calls, [])
    assert not discord.violations
    assert "Traceback" not in bot.log
