"""Changing a message later with the token of the interaction that made or pressed it."""

from copy import copy
from typing import Any

import discord

TOKEN_SECONDS = 14 * 60  # a minute short of the 15 for which Discord honours a token


class MessageHandle:
    """Edits or deletes one message with an interaction's token, outside the global rate limit.

    The message is the interaction's first reply or the one that was pressed, or else `follow_up`.
    """

    def __init__(self, interaction: discord.Interaction[Any], follow_up: int | None = None) -> None:
        # Thousands of these are kept, so drop the large parts, and the cached response that
        # refers back to them. No public call drops that, or edits by a token alone.
        self._interaction = copy(interaction)
        self._interaction.message = self._interaction.data = None
        self._interaction.user = discord.utils.MISSING
        del self._interaction._cs_response  # type: ignore[attr-defined]  # noqa: SLF001
        self._follow_up = follow_up

    async def edit_original(self, **changes: Any) -> None:
        await self._interaction.edit_original_response(**changes)

    async def delete(self) -> None:
        if self._follow_up:
            await self._interaction.followup.delete_message(self._follow_up)
        else:
            await self._interaction.delete_original_response()
