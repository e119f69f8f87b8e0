"""Which channels a member can see, without the members intent."""

from functools import partial

import discord

from bot.chat.calls import twice_if_broken
from bot.chat.errors import NETWORK_ERRORS, is_final
from bot.chat.request import Request
from bot.runtime.clock import MINUTE, Clock
from bot.runtime.expiring import Expiring


class Visibility:
    """A request brings its member's roles. Only archived and private threads cost a call."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        # Both by channel. A thread's channel and privacy never change.
        self._fetched: Expiring[discord.Thread] = Expiring(clock, 60 * MINUTE)
        self._refused: Expiring[bool] = Expiring(clock, 10 * MINUTE)  # A 403 counts toward a ban.

    def known(self, request: Request, channel_id: int) -> bool | None:
        """None if Discord would have to be asked."""
        here = channel_id == request.venue.channel
        return here or self.known_for(request.interaction.user, channel_id)

    async def sees(self, request: Request, channel_id: int) -> bool:
        """False if Discord will not say."""
        here = channel_id == request.venue.channel
        return here or await self.member_sees(request.interaction.user, channel_id)

    def known_for(self, member: discord.User | discord.Member, channel_id: int) -> bool | None:
        if not isinstance(member, discord.Member) or self._refused.get(channel_id):
            return False
        guild = member.guild
        channel = guild.get_channel_or_thread(channel_id) or self._fetched.get(channel_id)
        if channel is None:
            return None
        if not isinstance(channel, discord.Thread):
            return channel.permissions_for(member).view_channel
        parent = guild.get_channel(channel.parent_id)
        if parent is None or not (granted := parent.permissions_for(member)).view_channel:
            return False
        return True if granted.manage_threads or not channel.is_private() else None

    async def member_sees(self, member: discord.User | discord.Member, channel_id: int) -> bool:
        if (known := self.known_for(member, channel_id)) is not None:
            return known
        assert isinstance(member, discord.Member)
        guild = member.guild
        try:
            thread = guild.get_thread(channel_id) or self._fetched.get(channel_id)
            if thread is None:
                fetched = await twice_if_broken(partial(guild.fetch_channel, channel_id))
                if not isinstance(fetched, discord.Thread):
                    return False
                self._fetched.keep(channel_id, fetched, self._clock.now())
                return await self.member_sees(member, channel_id)
            return await _is_member(thread, member.id)
        except NETWORK_ERRORS as error:
            if is_final(error):
                self._refused.keep(channel_id, True, self._clock.now())
            return False


async def _is_member(thread: discord.Thread, user: int) -> bool:
    try:
        await twice_if_broken(partial(thread.fetch_member, user))
    except discord.NotFound:
        return False
    return True
