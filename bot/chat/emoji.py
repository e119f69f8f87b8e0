"""Keeping the application's emoji the same as our drawings.

Nothing is stored. An emoji's name ends in a hash of its drawing, so Discord's own list says what is
missing or outdated, and every process learns the ids from it.
"""

import logging
import re
import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, partial

import discord

from bot.chat.client import Client
from bot.chat.errors import is_final
from bot.kit.icons import ICONS
from bot.kit.pictures.emoji import draw_emoji
from bot.runtime.clock import HOUR, MINUTE, Clock
from bot.runtime.expiring import Expiring
from bot.runtime.jobs import Jobs
from bot.runtime.workers import Workers
from data import artwork

log = logging.getLogger(__name__)

JOB = "upkeep of the emoji"
PACE_SECONDS = 2  # between changes
WHILE_MISSING = MINUTE  # between looks at the list
USUALLY = 10 * MINUTE  # Discord sends no event when an emoji is deleted in the Portal.
_OUR_NAME = re.compile(r"rr_[a-z0-9_]+_[0-9a-f]{6}")


@cache
def drawings_by_name() -> dict[str, str]:
    """Each drawing, by the name that its emoji should have."""
    named = {}
    for drawing in ICONS:
        word = re.sub("[^a-z0-9]", "_", drawing.partition("/")[2])[:20]
        named[f"rr_{word}_{zlib.crc32(artwork.svg(drawing).encode()) >> 8:06x}"] = drawing
    return named


def markup_of(listed: Sequence[discord.Emoji]) -> dict[str, str]:
    """Discord's markup for each icon whose emoji is listed."""
    wanted = drawings_by_name()
    return {ICONS[wanted[emoji.name]]: str(emoji) for emoji in listed if emoji.name in wanted}


@dataclass
class EmojiUpkeep:
    client: Client
    workers: Workers
    jobs: Jobs
    clock: Clock
    leads: bool  # Only one process changes the emoji.

    def __post_init__(self) -> None:
        self._failed: Expiring[bool] = Expiring(self.clock, HOUR)  # by name
        self._limited_until = self._looked_at = 0.0

    def start(self) -> None:
        self.client.uploads.on_emoji_refused = self._look_soon
        self.jobs.start(JOB, self._step)

    def _look_soon(self) -> None:
        self.jobs.schedule(JOB, self._looked_at + PACE_SECONDS, self._step)

    async def _step(self) -> float:
        """Read the list, and make at most one change."""
        self._looked_at = self.clock.now()
        listed = await self.client.fetch_application_emojis()
        self.client.uploads.emoji = markup = markup_of(listed)
        if self.leads and self.clock.now() >= self._limited_until and await self._change(listed):
            return self.clock.now() + PACE_SECONDS
        return self.clock.now() + (USUALLY if len(markup) == len(ICONS) else WHILE_MISSING)

    async def _change(self, listed: Sequence[discord.Emoji]) -> bool:
        """Upload one that is missing, or else delete an outdated one. False if none is due."""
        wanted, present = drawings_by_name(), {emoji.name: emoji for emoji in listed}
        missing = [name for name in wanted if name not in present]
        outdated = [e.name for e in listed if e.name not in wanted and self._is_ours(e)]
        name = next((name for name in missing + outdated if not self._failed.get(name)), None)
        if name is None:
            return False
        try:
            if name in present:
                await present[name].delete()
            elif image := await self.workers.draw(partial(draw_emoji, wanted[name])):
                await self.client.create_application_emoji(name=name, image=image)
            else:
                self._failed.keep(name, True, self.clock.now())
        except discord.RateLimited as limit:
            self._limited_until = self.clock.now() + limit.retry_after
        except discord.HTTPException as error:
            if not is_final(error):
                raise
            log.warning("The emoji %s was refused, and is left for an hour: %s", name, error)
            self._failed.keep(name, True, self.clock.now())
        return True

    def _is_ours(self, emoji: discord.Emoji) -> bool:
        """One from the Portal names the person who uploaded it."""
        return emoji.user == self.client.user and bool(_OUR_NAME.fullmatch(emoji.name))
