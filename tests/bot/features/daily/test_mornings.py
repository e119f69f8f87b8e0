"""The morning post appears once, whatever becomes of the bot or of Discord's answer."""

from bot.runtime.clock import HOUR
from tests.bot.features.daily.days import store_a_day
from tests.loopback import BotProcess, Discord, Fault
from tests.process.scene import PATIENCE


async def test_a_post_whose_answer_a_kill_cut_off_is_found_and_not_repeated(tmp_path):
    async with Discord() as discord:
        channel, bot = discord.add_guild().add_channel(), BotProcess(discord, tmp_path)
        await store_a_day(discord, bot.database, [channel])
        discord.inject(Fault("POST /channels", after=True, delay=PATIENCE))
        async with bot:
            [post] = await channel.until(channel.messages, PATIENCE)
            await bot.kill()
            assert bot.sql("SELECT owed FROM daily_mornings") == [(1,)]
            ann = discord.add_person("Ann")
            for _ in range(150):
                ann.say(channel, "Good morning")
            discord.skip(HOUR)  # Its nonce is forgotten.
            await bot.start()
            await discord.until(
                lambda: bot.sql("SELECT 1 FROM daily_mornings WHERE owed = 0"), PATIENCE
            )
        assert discord.calls["POST /channels/{channel}/messages"] == 1
        assert (post.pinged, discord.violations) == (frozenset(), [])
