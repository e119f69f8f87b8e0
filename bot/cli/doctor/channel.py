"""`doctor --channel`: what the bot may do in a channel, and whether its messages work there."""

import asyncio
from typing import NamedTuple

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
from bot.cli.doctor.samples import Samples
from bot.cli.doctor.trial import Trial, link
from bot.kit.text import joined
from bot.table.model import Venue

THREAD_NAME = "Root Rivals: a sample thread"
_FOR_PICTURES = discord.Permissions(attach_files=True)


class _Place(NamedTuple):
    channel: GuildChannel | discord.Thread
    granted: discord.Permissions

    @property
    def venue(self) -> Venue:
        return Venue(guild=self.channel.guild.id, channel=self.channel.id)


async def try_channel(report: CheckReport, app: App, channel: int) -> None:
    async with asyncio.timeout(PATIENCE_SECONDS):
        place = await _look_up(report, app.client, channel)
    if not place or not _can_post(report, place):
        return
    granted = place.granted
    pictures = _has(report, _FOR_PICTURES & ~granted, "tables are in text")
    unread = lacking_to_read_history(place.channel, granted)
    history = _has(report, unread, "a crash may leave a duplicate post")
    parent = place.channel if isinstance(place.channel, discord.TextChannel) else None
    threads = parent and _has(report, FOR_THREADS & ~granted, "nobody can Play in a thread")

    samples, trial = Samples(app, pictures=pictures), Trial(report, app.client)
    venue, thread = place.venue, None
    try:
        for sample in (samples.lobby(venue), *samples.others(venue)):
            await trial.post(sample, venue)
        ping = samples.ping(venue)
        if (message := await trial.post(ping, venue)) and history:
            await trial.find(ping, message)
        if parent and threads and (thread := await _open_thread(trial, parent)):
            inside = Venue(guild=venue.guild, channel=thread.id)
            await trial.post(samples.lobby(inside, "Lobby in the thread"), inside)
        await trial.edit_all()
    finally:  # after Ctrl-C too
        await trial.delete_all()
        if thread:
            await _close_thread(trial, thread, granted)
        if trial.left:
            report.note("\n".join(["Channel: these are left for you to delete.", *trial.left]))
        else:
            report.ok("Channel: no sample is left.")


async def _look_up(report: CheckReport, client: Client, channel_id: int) -> _Place | None:
    """Ask for what the running bot has in its cache, since the doctor opens no gateway."""
    assert client.user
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
    if not isinstance(found, GuildChannel | discord.Thread) or not isinstance(found, Messageable):
        report.fail("Channel: no table can be there. Give a server's text channel, or a thread.")
        return None
    guild = await client.fetch_guild(found.guild.id)
    # A thread has the permissions of its channel.
    ruling = await guild.fetch_channel(
        found.parent_id if isinstance(found, discord.Thread) else found.id
    )
    assert isinstance(ruling, GuildChannel)
    # Not the channel's own method, which drops Attach Files with Send Messages. A thread keeps it.
    granted = GuildChannel.permissions_for(ruling, await guild.fetch_member(client.user.id))
    report.ok(f"Channel: {found.name!r} in {guild.name!r}.")
    return _Place(found, granted)


def _can_post(report: CheckReport, place: _Place) -> bool:
    channel, granted = place
    if isinstance(channel, discord.Thread) and channel.locked and not granted.manage_threads:
        report.fail("Channel: the thread is locked. Unlock it.")
    elif lacking := titles(lacking_to_post(channel, granted)):
        report.fail(f"Channel: the bot cannot post there. Give it {joined(lacking)}.")
    else:
        return True
    return False


def _has(report: CheckReport, lacking: discord.Permissions, consequence: str) -> bool:
    if lacking.value:
        report.note(f"Channel: without {joined(titles(lacking))}, {consequence}. Not tried.")
    return not lacking.value


async def _open_thread(trial: Trial, parent: discord.TextChannel) -> discord.Thread | None:
    thread = await trial.step("Thread, open", open_thread(parent, THREAD_NAME))
    return None if isinstance(thread, Exception) else thread


async def _close_thread(trial: Trial, thread: discord.Thread, granted: discord.Permissions) -> None:
    venue = Venue(guild=thread.guild.id, channel=thread.id)
    if not granted.manage_threads:
        await trial.step("Thread, archive", thread.edit(archived=True))
        trial.left.append(f"The thread, which takes Manage Threads to delete: {link(venue)}")
    elif isinstance(await trial.step("Thread, delete", thread.delete()), Exception):
        trial.left.append(f"The thread: {link(venue)}")
