"""Private tables in servers and group DMs that lack the bot."""

import pytest

from tests.loopback import BotProcess, Discord


async def answer(interaction, text):
    channel, person = interaction.channel, interaction.person
    await interaction.acknowledgement()
    return await channel.until(lambda: channel.latest(person, text=text), 30)


def installable(discord):
    return {command["name"] for command in discord.commands if 1 in command["integration_types"]}


async def test_it_is_offered_once_enabled_and_costs_no_global_call(tmp_path):
    async with Discord() as discord, BotProcess(discord, tmp_path) as bot:
        assert not installable(discord)
        discord.enable_user_install()
        await bot.restart()
        anywhere = "help games sow hand table end garden craft tend hint review replay export stats"
        anywhere += " rules tutorial deck preferences forget"
        assert installable(discord) - {"daily", "journey"} == set(anywhere.split())

        ann, stranger = discord.add_person("Ann"), discord.add_guild(with_bot=False)
        ann.installed, stranger.has_commands = True, False
        server, group = stranger.add_channel(), ann.start_group_dm()
        await discord.until(lambda: discord.calls["GET /applications/{application}/emojis"], 30)
        calls = discord.global_calls
        for place in (server, group):
            for command in ("seat", "leaderboard", "settings", "community show"):
                with pytest.raises(LookupError, match="not offered"):
                    ann.slash(place, command)

        hub = await answer(ann.slash(server, "help"), "Pick a game")
        ways = await answer(ann.press(hub, "Play"), "servers that have added me")
        await answer(ann.press(ways, "Play privately"), "Tend")
        listed = await answer(ann.slash(group, "games"), "at a private table")
        shown = await answer(ann.press(listed, "Resume"), "Tend")
        for _ in range(8):
            old = shown.button("Tend")
            ann.press(shown, old)
            await group.until(lambda old=old: group.current(listed).button("Tend") != old, 30)
            shown = group.current(listed)
        assert "**You came 4th**" in shown.text
        await answer(ann.slash(server, "stats"), "1 Season in 1 Match")
        await answer(ann.slash(group, "export"), "Root Rivals, Season 1")

        assert discord.global_calls == calls
        assert not server.messages() + group.messages()
    assert not discord.violations
    assert "Traceback" not in bot.log
