"""What keeps the bot from working well in a server, each with its remedy."""

from collections import defaultdict
from collections.abc import AsyncIterator, Iterable, Iterator

import discord

from bot.chat import permissions
from bot.chat.delivery import CannotPostError
from bot.core import Core
from bot.kit.text import joined
from bot.runtime.language import Text, tr, tr_n
from bot.screens.choices import ChannelSetting
from bot.services.features import Spot
from bot.table.model import Venue

MOST_CHANNELS = 5  # named in one problem


async def problems(core: Core, here: Venue, in_play: Iterable[int]) -> AsyncIterator[Text]:
    settings = await core.store.settings.get(here.guild)
    channels = dict.fromkeys([*(settings.channels or [here.channel]), *in_play])
    for problem in _missing_permissions(core, here.guild, channels):
        yield problem
    for setting in (each for page in core.features.menus.settings for each in page.settings):
        if isinstance(setting, ChannelSetting) and (channel := setting.value(settings)):
            try:
                await core.delivery.check_venue(Venue(guild=here.guild, channel=channel))
            except (CannotPostError, discord.Forbidden, discord.NotFound):
                # Translators: {setting} is a name such as "The daily deal's morning post".
                yield tr(
                    "**{setting}:** I can't post in {channel}. Let me view it and send messages"
                    " there, or choose another channel in `/settings`.",
                    setting=setting.caption,
                    channel=f"<#{channel}>",
                )
    if core.client.uploads.are_stopped(here.guild):
        yield tr(
            "Discord has limited uploads in this server, so I play in words. Only Discord's"
            " support can lift that."
        )
    for line in await core.features.lines(Spot.PROBLEMS, here.guild):
        yield line


def _missing_permissions(core: Core, guild: int, channels: Iterable[int]) -> Iterator[str]:
    places = defaultdict(list)
    for id_ in channels:
        channel = core.client.cached_channel(guild, id_)
        if (granted := permissions.granted_in(channel)) is not None:
            places[tuple(permissions.titles(_lacking(channel, granted)))].append(f"<#{id_}>")
    for titles, mentions in places.items():
        if titles:
            yield tr_n(
                "I lack {permissions} in {channels}. Allow it under **Edit Channel**.",
                "I lack {permissions} in {channels}. Allow them under **Edit Channel**.",
                len(titles),
                permissions=joined(f"**{title}**" for title in titles),
                channels=joined(mentions[:MOST_CHANNELS]),
            )


def _lacking(channel: object, granted: discord.Permissions) -> discord.Permissions:
    if not granted.view_channel:  # Without it, Discord counts every other one as missing.
        return discord.Permissions(view_channel=True)
    if isinstance(channel, discord.TextChannel):  # Only there does the bot make threads.
        return permissions.PERMISSIONS & ~granted
    to_play = permissions.lacking_to_post(channel, granted)
    to_play |= permissions.lacking_to_read_history(channel, granted)
    return to_play | discord.Permissions(attach_files=not granted.attach_files)
