"""The doctor's checks of the application and of a channel, against the loopback Discord."""

import asyncio
import math
import signal

import discord as dpy
import pytest
from click.testing import CliRunner

from bot.chat.permissions import PERMISSIONS
from bot.cli.main import main
from bot.games.catalog import GAMES
from tests.loopback import BotProcess, Discord, Fault
from tests.loopback.process import ROOT_RIVALS
from tests.loopback.refusals import Error

POST = "POST /channels/{channel}/messages"


@pytest.fixture
async def discord():
    async with Discord() as discord:
        yield discord
    assert not discord.violations


@pytest.fixture
def channel(discord):
    return discord.add_guild().add_channel()


@pytest.fixture
def doctor(discord, tmp_path, monkeypatch):
    """Runs the command in a thread of this process, and gives its exit status and output."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(dpy.http.Route, "BASE", f"http://{discord.address}/api/v10")
    monkeypatch.setattr("bot.cli.doctor.start_logging", lambda *_: None)
    monkeypatch.setattr("bot.runtime.workers.PICTURE_SECONDS", 60)
    env = {"DISCORD_TOKEN": discord.token, "ROOT_RIVALS_DATABASE": "real.db"}

    async def run(channel=None):
        arguments = ["doctor", *([] if channel is None else ["--channel", str(channel)])]
        result = await asyncio.to_thread(
            CliRunner().invoke, main, arguments, env=env, catch_exceptions=False
        )
        assert not list(tmp_path.iterdir()), "the real database was made"
        return result.exit_code, result.output

    return run


async def test_each_sample_is_posted_edited_and_deleted(discord, channel, doctor):
    shown = []
    discord.on_public = lambda message, uploads: shown.append((message, uploads))
    talk = discord.add_person("Ann").say(channel, "Hello")
    status, printed = await doctor(channel.id)

    assert status == 0, printed
    pictured = [*(f"{game.title} table" for game in GAMES.values()), "Result", "Ping"]
    pictured.append("Community Garden announcement")
    for name in ("Lobby", "Lobby in the thread", *pictured):
        post = "post with a picture" if name in pictured else "post"
        for step in (f"{post}: 200 OK", "edit: 200 OK", "delete: 204 No Content"):
            assert f"ok    {name}, {step}\n" in printed
    assert sum(bool(uploads) for _, uploads in shown) == 2 * len(pictured)
    [notification] = {message.notification for message, _ in shown} - {""}
    assert "It is your Turn" in notification
    assert channel.pings == {discord.bot.id: 1}

    [thread] = channel.threads
    assert (channel.messages(), thread.messages(), thread.archived) == ([talk], [], True)
    assert (
        f"Manage Threads to delete: https://discord.com/channels/{channel.guild.id}/{thread.id}"
        in printed
    )
    assert (discord.commands, discord.gateway.identifies) == ([], 0)


async def test_with_manage_threads_nothing_is_left(channel, doctor):
    channel.permit(manage_threads=True, attach_files=False)
    status, printed = await doctor(f"<#{channel.id}>")
    assert (status, channel.messages(), channel.threads) == (0, [], [])
    assert "without Attach Files, tables are in text" in printed
    assert "to delete" not in printed


async def test_a_thread_is_tried_by_its_own_permission(channel, doctor):
    channel.permit(send_messages=False)
    thread = channel.add_thread()
    status, printed = await doctor(f"https://discord.com/channels/{channel.guild.id}/{thread.id}")
    assert (status, thread.messages(), channel.threads) == (0, [], [thread])
    assert "Ping, post with a picture: 200 OK" in printed
    assert "Attach Files" not in printed


async def test_a_voice_channel_without_connect_is_not_searched(channel, doctor):
    voice = channel.guild.add_channel(kind=dpy.ChannelType.voice)
    voice.permit(connect=False, attach_files=False)
    status, printed = await doctor(f"https://ptb.discord.com/channels/1/{voice.id}/1234 ")
    assert status == 0
    assert "without Connect, a crash may leave a duplicate" in printed


async def test_a_refused_picture_fails_with_discords_answer_though_words_got_through(
    channel, doctor
):
    channel.guild.uploads_limited = True
    status, printed = await doctor(channel.id)
    assert (status, channel.messages()) == (1, [])
    assert "(error code: 400001): Access to file uploads has been limited" in printed
    assert "; then 200 OK" in printed
    assert "1 thing to mend" in printed


async def test_refused_steps_are_reported_and_what_is_left_is_linked(discord, channel, doctor):
    channel.permit(attach_files=False)
    discord.inject(Fault(POST, error=Error.INVALID_BODY))
    discord.inject(Fault("/threads", error=Error.MISSING_PERMISSIONS))
    discord.inject(Fault("PATCH", error=Error.UNKNOWN_MESSAGE))
    discord.inject(Fault("DELETE", error=Error.MISSING_ACCESS))
    status, printed = await doctor(channel.id)
    assert status == 1
    assert "FAIL  Lobby, post: 400 Bad Request (error code: 50035)" in printed
    assert "FAIL  Thread, open: 403 Forbidden (error code: 50013)" in printed
    assert "edit: 404 Not Found (error code: 10008)" in printed
    assert "4 things to mend" in printed
    [left] = channel.messages()
    assert f"/{channel.id}/{left.id}" in printed


async def test_a_sample_whose_answer_was_lost_is_found_and_deleted(discord, channel, doctor):
    channel.permit(attach_files=False)
    discord.inject(Fault(POST, hang_up=True, after=True, times=2))
    status, printed = await doctor(channel.id)
    assert (status, channel.messages()) == (1, [])
    assert "FAIL  Lobby, post: no answer" in printed
    assert "if it arrived" not in printed


async def test_what_may_be_left_is_linked_but_not_what_is_gone(discord, channel, doctor):
    channel.permit(attach_files=False, read_message_history=False, create_public_threads=False)
    discord.inject(Fault(POST, hang_up=True, after=True, times=2))
    discord.inject(Fault("DELETE", error=Error.UNKNOWN_MESSAGE, after=True))
    _, printed = await doctor(channel.id)
    assert len(channel.messages()) == 1
    assert f"if it arrived: https://discord.com/channels/{channel.guild.id}/{channel.id}" in printed
    assert "left for you" not in printed


async def test_a_channel_that_cannot_hold_a_table_gets_the_cause(discord, channel, doctor):
    guild = channel.guild
    hidden, mute, locked = guild.add_channel(), guild.add_channel(), channel.add_thread()
    hidden.permit(view_channel=False)
    mute.permit(send_messages=False)
    locked.set_thread(locked=True)
    for place, cause in [
        (discord.snowflake(), "No channel has that id"),
        (hidden.id, "View Channel"),
        (channel.add_thread(private=True).id, "mention it"),
        (discord.add_guild(with_bot=False).add_channel().id, "oauth2/authorize"),
        (mute.id, "Give it Send Messages."),
        (locked.id, "locked"),
        (guild.add_channel(kind=dpy.ChannelType.forum).id, "text channel"),
    ]:
        status, printed = await doctor(place)
        assert status == 1
        assert cause in printed.partition("FAIL  Channel")[2]
    assert not discord.calls[POST]
    assert {violation.route for violation in discord.violations} == {"GET /channels/{channel}"}
    discord.violations.clear()


@pytest.mark.parametrize(
    "typed",
    [
        "",
        "#garden",
        "12",
        "1" * 30,
        f"<@{'1' * 18}>",
        f"https://discord.com/channels/@me/{'1' * 18}",
    ],
)
async def test_what_names_no_channel_is_refused_before_any_call(discord, doctor, typed):
    status, printed = await doctor(typed)
    assert (status, discord.calls) == (2, {})
    assert "Copy Link" in printed


async def test_ctrl_c_still_clears_the_samples_away(discord, channel, tmp_path):
    discord.inject(Fault("PATCH /channels/{channel}/messages", delay=0.5, times=math.inf))
    command = (ROOT_RIVALS[0], "doctor", "--channel", str(channel.id))
    process = BotProcess(discord, tmp_path, command)
    await process.spawn()
    try:
        await discord.until(lambda: "Lobby, edit" in process.log or not process.running, 60)
        process.signal(signal.SIGINT)
        assert await process.wait() == 1
    finally:
        await process.kill()
    assert not channel.messages()
    assert "Traceback" not in process.log


async def test_a_sample_that_the_history_does_not_show_fails(discord, channel, doctor):
    channel.permit(attach_files=False)
    discord.inject(Fault("GET /channels/{channel}/messages", error=Error.MISSING_ACCESS))
    status, printed = await doctor(channel.id)
    assert (status, channel.messages()) == (1, [])
    assert "a crash may repeat a post" in printed
    assert "403 Forbidden (error code: 50001)" in printed


def add_app(scopes, permissions):
    params = {"scopes": scopes, "permissions": str(permissions.value)}
    return {"integration_types_config": {"0": {"oauth2_install_params": params}}}


@pytest.mark.parametrize(
    ("portal", "finding"),
    [
        (add_app(["applications.commands"], dpy.Permissions()), "bring the bot"),
        (
            add_app(["bot"], PERMISSIONS ^ dpy.Permissions(attach_files=True)),
            "Add App ask for Attach Files.",
        ),
        ({"integration_types_config": {"1": {}}}, "Turn on Guild Install"),
        ({"integration_types_config": {"0": {}, "1": {}}}, "User Install: on"),
        ({"integration_types_config": {"0": {}}}, "User Install: off"),
        ({"approximate_guild_count": 90}, "only 100 until you verify it"),
        (add_app(["bot", "applications.commands"], PERMISSIONS), None),
        ({"integration_types_config": {"0": {}}}, None),
    ],
)
async def test_the_portals_settings_are_checked(discord, channel, doctor, portal, finding):
    discord.application = portal
    _, printed = await doctor()
    assert finding in printed if finding else "Application:" not in printed
