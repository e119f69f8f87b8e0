"""Trying samples on Discord one step at a time, and clearing them away."""

import secrets
from collections.abc import Awaitable, Mapping
from dataclasses import dataclass, field
from typing import TypeVar

import discord

from bot.chat.answers import attempt
from bot.chat.delivery import Content, Delivery, Sent
from bot.chat.errors import is_final
from bot.chat.uploads import has_files
from bot.cli.doctor.report import CheckReport
from bot.cli.doctor.samples import Sample
from bot.table.model import Venue

T = TypeVar("T")


@dataclass
class Trial:
    report: CheckReport
    delivery: Delivery
    history: bool  # whether the bot may read it
    _subject: str = field(default_factory=secrets.token_hex)  # by which all its samples are found

    async def step(self, name: str, call: Awaitable[T]) -> T | Exception:
        """Report Discord's answers. A refusal fails the step even if the bot found a way round."""
        tried = await attempt(call)
        grade = self.report.fail if tried.failed or tried.refused else self.report.ok
        grade(f"{name}: {'; then '.join(answer.text for answer in tried.answers)}")
        return tried.result

    async def run(self, venue: Venue, samples: Mapping[str, Sample]) -> None:
        posted: dict[int, str] = {}  # the samples' names, by message
        unanswered = 0  # They may have been posted all the same.
        try:
            for name, sample in samples.items():
                content = await self._content(sample)
                action = "post with a picture" if has_files(content.screen) else "post"
                unanswered += 1
                sent = await self.step(f"{name}, {action}", self.delivery.send(venue, content))
                if not isinstance(sent, Exception) or is_final(sent):
                    unanswered -= 1
                if isinstance(sent, Sent):
                    posted[sent.message] = name
            if self.history and not posted.keys() <= await self._find(venue, "History, read"):
                self.report.fail("History: a sample was not found, so a crash may repeat a post.")
            for message, name in posted.items():
                content = await self._content(samples[name])
                await self.step(f"{name}, edit", self.delivery.edit(venue, message, content))
        finally:  # after Ctrl-C too
            await self._clear(venue, posted, unanswered)

    async def _clear(self, venue: Venue, posted: dict[int, str], unanswered: int) -> None:
        found = await self._find(venue, "History, read again") if self.history else set()
        strays = dict.fromkeys(found - posted.keys(), "Sample whose answer was lost")
        for message, name in (posted | strays).items():
            error = await self.step(f"{name}, delete", self.delivery.delete(venue, message))
            if error and not isinstance(error, discord.NotFound):
                self.report.note(f"{name} is left for you to delete: {link(venue)}/{message}")
        if len(strays) < unanswered:
            self.report.note(f"A sample got no answer. Delete it if it arrived: {link(venue)}")

    async def _content(self, sample: Sample) -> Content:
        return (await sample())._replace(subject=self._subject)

    async def _find(self, venue: Venue, name: str) -> set[int]:
        """What the bot does after a crash, so as not to post twice."""
        found = await self.step(name, self.delivery.find(venue, self._subject))
        return set() if isinstance(found, Exception) else {sent.message for sent in found}


def link(venue: Venue) -> str:
    return f"https://discord.com/channels/{venue.guild}/{venue.channel}"
