"""What the bot needs in a channel, and telling people what is missing."""

from contextlib import suppress
from typing import Any

import discord
from discord.abc import GuildChannel

from bot.kit.text import joined
from bot.runtime.language import lazy, lazy_as, tr, tr_n

PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    attach_files=True,
    read_message_history=True,
    create_public_threads=True,
    send_messages_in_threads=True,
)
FOR_THREADS = discord.Permissions(create_public_threads=True, send_messages_in_threads=True)
_TITLES = {
    # Translators: This and the other permissions must be named as Discord's settings name them.
    "view_channel": lazy("View Channel"),
    "send_messages": lazy("Send Messages"),
    "attach_files": lazy("Attach Files"),
    "read_message_history": lazy("Read Message History"),
    "create_public_threads": lazy("Create Public Threads"),
    "send_messages_in_threads": lazy("Send Messages in Threads"),
    "connect": lazy_as("permission", "Connect"),
}


def invitation(application_id: int) -> str:
    return discord.utils.oauth_url(application_id, permissions=PERMISSIONS)


def granted_in(channel: GuildChannel | discord.Thread | None) -> discord.Permissions | None:
    """What the bot may do in a channel, or None if the cache cannot say."""
    if channel and channel.guild.me:
        with suppress(discord.ClientException):  # a thread whose channel is not cached
            return channel.permissions_for(channel.guild.me)
    return None


def titles(permissions: discord.Permissions) -> list[str]:
    """As Discord's settings name them."""
    return [str(title) for name, title in _TITLES.items() if getattr(permissions, name)]


def lacking_to_post(channel: object, granted: discord.Permissions) -> discord.Permissions:
    send = "send_messages_in_threads" if isinstance(channel, discord.Thread) else "send_messages"
    return discord.Permissions(view_channel=True, **{send: True}) & ~granted


def lacking_to_read_history(channel: object, granted: discord.Permissions) -> discord.Permissions:
    voice = isinstance(channel, discord.VoiceChannel | discord.StageChannel)
    return discord.Permissions(read_message_history=True, connect=voice) & ~granted


def may_read_history(channel: GuildChannel | discord.Thread | None) -> bool:
    """False only if the cache knows that it is forbidden."""
    granted = granted_in(channel)
    return granted is None or not lacking_to_read_history(channel, granted).value


def why_cannot_post_for(interaction: discord.Interaction[Any]) -> str | None:
    """Like `why_cannot_post`, where a command or press was made. Those come from further afield."""
    client, channel, granted = interaction.client, interaction.channel, interaction.app_permissions
    server = client.get_guild(interaction.guild_id)
    if server is None and client.is_ready():
        return tr(
            "This server has my commands, but I am not a member of it, so I can't post."
            " Someone with **Manage Server** can [invite me]({url}).",
            url=invitation(client.application_id),
        )
    if server and not server.unavailable and isinstance(channel, discord.Thread):
        # Discord tells the bot of every active thread that it can see, and of no archived one.
        unseen = not channel.archived and server.get_thread(channel.id) is None
        if unseen and channel.is_private() and granted.view_channel and not granted.manage_threads:
            return tr(
                "I am not in this private thread, so I can't post."
                " Mention {bot} here to add me, then try again.",
                bot=client.user.mention,
            )
    return why_cannot_post(channel, granted)


def why_cannot_post(channel: object, granted: discord.Permissions | None) -> str | None:
    """What is known to keep the bot from posting in a channel, in words for a player."""
    if granted is None:
        return None
    if isinstance(channel, discord.Thread) and channel.locked and not granted.manage_threads:
        return tr("This thread is locked. Play resumes when it is unlocked.")
    if missing := titles(lacking_to_post(channel, granted)):
        return tr_n(
            "I lack the {permissions} permission here, so I can't post."
            " Nothing is lost: play resumes once a moderator grants it.",
            "I lack the {permissions} permissions here, so I can't post."
            " Nothing is lost: play resumes once a moderator grants them.",
            len(missing),
            permissions=joined(f"**{title}**" for title in missing),
        )
    return None
