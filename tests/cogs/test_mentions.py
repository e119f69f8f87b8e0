import discord
import discord.ext.test as dpytest

from tests.messages import message_bot


def hub_was_posted():
    """dpytest drops components, so the hub is known by its banner."""
    return len(dpytest.get_message().attachments) == 1


async def test_a_mention_is_shown_the_hub_but_not_over_and_over(tmp_path):
    async with message_bot(tmp_path) as app:
        await dpytest.message(f"hello {app.client.user.mention}")
        assert hub_was_posted()
        await dpytest.message(app.client.user.mention)
        assert dpytest.verify().message().nothing()
        await dpytest.message(app.client.user.mention, channel=1)
        assert hub_was_posted()


async def test_other_talk_is_left_alone(tmp_path):
    async with message_bot(tmp_path):
        friend = dpytest.get_config().members[1]
        for words in ("/sow", "!help", f"your turn, {friend.mention}"):
            await dpytest.message(words)
        assert dpytest.verify().message().nothing()


async def test_a_mention_of_the_bots_role_counts_too(tmp_path):
    async with message_bot(tmp_path) as app:
        role = dpytest.backend.make_role("Root Rivals", dpytest.get_config().guilds[0])
        await dpytest.message(role.mention)
        assert dpytest.verify().message().nothing()
        role.tags = discord.RoleTags({"bot_id": app.client.user.id})
        await dpytest.message(role.mention)
        assert hub_was_posted()
