"""A direct message to the bot's owner when writes or backups keep failing.

It needs no database. The message itself is the record that it was sent, so neither a restart nor
another process sends a second one within a day.
"""

import logging
from contextlib import AsyncExitStack, suppress

import discord

from bot.chat.delivery import Content
from bot.chat.errors import is_final
from bot.chat.failover import never_held
from bot.core import Core
from bot.features.status import screens
from bot.runtime.clock import DAY, MINUTE
from bot.store.errors import StoreError
from bot.table.model import Venue

log = logging.getLogger(__name__)

PATIENCE = 10 * MINUTE  # for which a failure must last
JOB = "alert to the bot's owner"


class OwnerAlerts:
    def __init__(self, core: Core) -> None:
        self._core = core
        self._watching = False
        core.database.on_failure = self._watch

    def _watch(self) -> None:
        if not self._watching:
            self._watching = True
            self._core.jobs.schedule(JOB, self._core.clock.now() + PATIENCE, self._alert_if_failing)

    async def _alert_if_failing(self) -> float | None:
        database = self._core.database
        trouble, backup = await database.trouble(), database.last_backup
        # A backup is tried again hourly, and one failure is not yet worth a message.
        causes = trouble, backup.error if backup and backup.failures > 1 else None
        if not any(causes):
            self._watching = False
            return None
        application, now = self._core.client.application, self._core.clock.now()
        assert application
        owner = (application.team and application.team.owner_id) or application.owner.id
        if morning := await self._core.store.preferences.quiet_until(owner, now):
            return morning
        try:
            await self._send(owner, *causes)
        except discord.HTTPException as error:
            if not is_final(error):
                raise
            log.warning("The bot's owner could not be told that the database fails: %s", error)
        return self._core.clock.now() + DAY + PATIENCE

    async def _send(self, owner: int, writes: StoreError | None, backups: str | None) -> None:
        core = self._core
        async with AsyncExitStack() as stack:
            with suppress(StoreError):  # Their language cannot be read, so it stays in English.
                await stack.enter_async_context(core.languages.of_person(owner))
            screen = screens.alert_screen(screens.database_problems(writes, backups))
        content = Content(screen, "owner-alert", pings=[owner])  # Without a ping it is silent.
        never_held.set(True)  # for this run of the job, which is a task of its own
        channel = await core.client.create_dm(discord.Object(owner))
        venue, since = Venue(guild=0, channel=channel.id), core.clock.now() - DAY
        await core.delivery.send_once(venue, content, unsure=True, since=since)
