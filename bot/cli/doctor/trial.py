"""Trying samples on Discord one step at a time, and clearing them away."""

import asyncio
from collections.abc import Awaitable
from contextlib import suppress
from typing import TypeVar

from bot.chat.answers import PATIENCE_SECONDS, attempt
from bot.chat.client import Client
from bot.chat.errors import NETWORK_ERRORS, Code, is_final
from bot.cli.doctor.report import CheckReport
from bot.cli.doctor.samples import Sample
from bot.table.model import Venue

T = TypeVar("T")


class Trial:
    def __init__(self, report: CheckReport, client: Client) -> None:
        self._report = report
        self._client = client
        self._posted: list[tuple[Sample, Venue, int]] = []
        self._unanswered: dict[Sample, Venue] = {}  # They may have been posted all the same.
        self.left: list[str] = []

    async def step(self, name: str, call: Awaitable[T]) -> T | Exception:
        """Report Discord's answers. A refusal fails the step even if the bot found a way round."""
        tried = await attempt(call)
        grade = self._report.fail if tried.failed or tried.refused else self._report.ok
        grade(f"{name}: {'; then '.join(answer.text for answer in tried.answers)}")
        return tried.result

    async def post(self, sample: Sample, venue: Venue) -> int | None:
        self._unanswered[sample] = venue
        message = await self.step(f"{sample.name}, post", sample.post())
        if not isinstance(message, Exception) or is_final(message):
            del self._unanswered[sample]
        if isinstance(message, Exception):
            return None
        self._posted.append((sample, venue, message))
        if sample.undrawn:
            self._report.note(f"{sample.name}: its picture took too long to draw, so it had none.")
        return message

    async def find(self, sample: Sample, message: int) -> None:
        """What the bot does after a crash, so as not to post twice."""
        found = await self.step(f"{sample.name}, find in the history", sample.find())
        if isinstance(found, list) and message not in found:
            self._report.fail(
                f"{sample.name}: it was not recognised, so a crash may repeat a post."
            )

    async def edit_all(self) -> None:
        for sample, _, message in self._posted:
            await self.step(f"{sample.name}, edit", sample.edit(message))

    async def delete_all(self) -> None:
        for sample, venue in self._unanswered.items():
            found = []
            with suppress(*NETWORK_ERRORS):
                found = await asyncio.wait_for(sample.find(), PATIENCE_SECONDS)
            self._posted += [(sample, venue, message) for message in found]
            if not found:
                self.left.append(f"{sample.name}, if it arrived: {link(venue)}")
        for sample, venue, message in self._posted:
            doomed = self._client.get_partial_messageable(venue.channel).get_partial_message(
                message
            )
            result = await self.step(f"{sample.name}, delete", doomed.delete())
            gone = getattr(result, "code", None) in (Code.MESSAGE_GONE, Code.CHANNEL_GONE)
            if isinstance(result, Exception) and not gone:
                self.left.append(f"{sample.name}: {link(venue)}/{message}")


def link(venue: Venue) -> str:
    return f"https://discord.com/channels/{venue.guild}/{venue.channel}"
