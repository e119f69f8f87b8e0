"""`doctor --channel`: what the bot may do in a channel, and whether its messages work there."""

import asyncio

import discord
from discord.abc import GuildChannel, Messageable

from bot.app import App
from bot.chat.answers import PATIENCE_SECONDS
from bot.chat.client import Client
from bot.chat.errors import Code
from bot.chat.permissions import (
    FOR_THREADS,
    invitation,
    lacking_to_post,
    lacking_to_read_history,
    titles,
)
from bot.chat.threads import open_thread
from bot.cli.doctor.report import CheckReport
from bot.cli.doctor.samples import Sample, samples
from bot.cli.doctor.trial import Trial, link
from bot.kit.text import joined
from bot.table.model import Venue

THREAD_NAME = "Root Rivals: a sample thread"


async def try_channel(report: CheckReport, app: App, channel_id: int) -> None:
    assert app.client.user
    async with asyncio.timeout(PATIENCE_SECONDS):
        if not (channel := await _look_up(report, app.client, channel_id)):
            return
        guild = await app.client.fetch_guild(channel.guild.id)
        granted = await _granted(guild, channel, app.client.user.id)
    report.ok(f"Channel: {channel.name!r} in {guild.name!r}.")
    if isinstance(channel, discord.Thread) and channel.locked and not granted.manage_threads:
        report.fail("Channel: the thread is locked. Unlock it.")
        return
    if lacking := titles(lacking_to_post(channel, granted)):
        report.fail(f"Channel: the bot cannot post there. Give it {joined(lacking)}.")
        return
    pictures = _has(report, discord.Permissions(attach_files=True) & ~granted, "tables are in text")
    unread = lacking_to_read_history(channel, granted)
    trial = Trial(report, app.delivery, _has(report, unread, "a crash may leave a duplicate post"))

    venue = Venue(guild=guild.id, channel=channel.id)
    kinds = samples(app, venue, pictures=pictures)
    await trial.run(venue, kinds)
    if not isinstance(channel, discord.TextChannel):
        return
    if _has(report, FOR_THREADS & ~granted, "nobody can Play in a thread"):
        await _try_thread(trial, channel, kinds["Lobby"], may_delete=granted.manage_threads)


async def _look_up(
    report: CheckReport, client: Client, channel_id: int
) -> GuildChannel | discord.Thread | None:
    assert client.application_id
    try:
        found = await client.fetch_channel(channel_id)
    except discord.HTTPException as error:
        if error.code == Code.CHANNEL_GONE:
            mend = "No channel has that id. Right-click the channel and choose Copy Link."
        elif error.code == Code.NO_ACCESS:
            mend = (
                "Give the bot View Channel there, or mention it if that is a private thread."
                f"\nIf it is not in that server, invite it: {invitation(client.application_id)}"
            )
        else:
            raise
        report.fail(f"Channel: {error}\n{mend}")
        return None
    if isinstance(found, GuildChannel | discord.Thread) and isinstance(found, Messageable):
        return found
    report.fail("Channel: no table can be there. Give a server's text channel, or a thread.")
    return None


async def _granted(
    guild: discord.Guild, channel: GuildChannel | discord.Thread, bot: int
) -> discord.Permissions:
    """Ask for what the running bot has in its cache, since the doctor opens no gateway."""
    ruling_id = channel.parent_id if isinstance(channel, discord.Thread) else channel.id
    ruling = await guild.fetch_channel(ruling_id)
    assert isinstance(ruling, GuildChannel)
    # Not the channel's own method, which drops Attach Files with Send Messages. A thread keeps it.
    return GuildChannel.permissions_for(ruling, await guild.fetch_member(bot))


def _has(report: CheckReport, lacking: discord.Permissions, consequence: str) -> bool:
    if lacking.value:
        report.note(f"Channel: without {joined(titles(lacking))}, {consequence}. Not tried.")
    return not lacking.value


async def _try_thread(
    trial: Trial, parent: discord.TextChannel, lobby: Sample, *, may_delete: bool
) -> None:
    thread = await trial.step("Thread, open", open_thread(parent, THREAD_NAME))
    if isinstance(thread, Exception):
        return
    venue = Venue(guild=parent.guild.id, channel=thread.id)
    try:
        await trial.run(venue, {"Lobby in the thread": lobby})
    finally:
        if not may_delete:
            await trial.step("Thread, archive", thread.edit(archived=True))
            trial.report.note(f"Thread: it takes Manage Threads to delete: {link(venue)}")
        elif await trial.step("Thread, delete", thread.delete()):
            trial.report.note(f"Thread: it is left for you to delete: {link(venue)}")
