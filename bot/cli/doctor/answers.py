"""Discord's own answers, including the refusals that the bot recovers from without a word."""

from typing import NamedTuple

import aiohttp
import discord

from bot.chat.client import Client


class DiscordAnswer(NamedTuple):
    text: str
    refusal: bool  # Being told to wait, or a failure on Discord's side, is not one.


class Answers:
    def __init__(self, client: Client) -> None:
        """Must be made before the client logs in."""
        self._heard: list[DiscordAnswer] = []
        assert client.http.http_trace
        client.http.http_trace.on_request_end.append(self._hear)

    def take(self) -> list[DiscordAnswer]:
        """Those since the last call."""
        heard, self._heard = self._heard, []
        return heard

    async def _hear(self, _: object, __: object, request: aiohttp.TraceRequestEndParams) -> None:
        response = request.response
        text = f"{response.status} {response.reason}"
        if not response.ok and response.content_type == "application/json":
            text = str(discord.HTTPException(response, await response.json()))
        self._heard.append(
            DiscordAnswer(text, 400 <= response.status < 500 and response.status != 429)
        )
