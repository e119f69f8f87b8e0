"""Taking each step by the same calls as in play, and noting Discord's answers."""

from collections.abc import Awaitable
from contextlib import nullcontext
from dataclasses import dataclass

import discord

from bot.chat.answers import attempt
from bot.chat.delivery import Content
from bot.chat.permissions import FOR_THREADS, why_cannot_post_for
from bot.chat.request import Request
from bot.chat.threads import open_thread
from bot.core import Core
from bot.features.checkup import screens
from bot.features.checkup.model import CheckStep, Finding, Grade
from bot.kit.screen import Picture, Press, Screen
from bot.runtime.language import tr
from bot.table.model import Venue

_PUBLIC = (CheckStep.PING, CheckStep.PING_EDIT, CheckStep.THREAD)


@dataclass
class CheckSteps:
    """One press of one check."""

    core: Core
    request: Request
    check: str
    findings: list[Finding]

    async def take(self, step: CheckStep) -> None:
        if step is CheckStep.PING:
            await self._ping()
        elif step is CheckStep.PING_EDIT and (ping := self.request.interaction.message):
            await self._finish(ping.id)
        elif step is CheckStep.PICTURE and not await self._picture():
            self._skip(step, "files are not allowed here, or none was drawn in time")
            await self.request.show(screens.step_screen(self.check, step))
        elif not await self._try(step, self._answer(step)):
            reached = CheckStep.FORM_SENT if step is CheckStep.FORM else step
            await self.request.tell(screens.step_screen(self.check, reached, failed=True))

    async def _answer(self, step: CheckStep) -> None:
        if step is CheckStep.FORM:
            box = discord.ui.TextInput[discord.ui.Modal](custom_id="text", required=False)
            label = discord.ui.Label[discord.ui.Modal](
                # Translators: A form's label, of at most 45 characters.
                text=tr("Send this form. It may stay empty."),
                component=box,
            )
            sent = Press(screens.STEP_VERB, arg=f"{self.check} {CheckStep.FORM_SENT.name}")
            await self.request.ask(screens.TITLE, sent, label)
            return
        if step is CheckStep.DEFERRAL:
            await self.request.defer()
        # A picture goes in a first response only after one has been timed, so the deferral has one.
        pictured = step in (CheckStep.DEFERRAL, CheckStep.PICTURE)
        screen = screens.step_screen(self.check, step, await self._picture() if pictured else None)
        if step is CheckStep.FIRST:
            await self.request.tell(screen)
        else:
            await self.request.show(screen, below=step is CheckStep.FOLLOW_UP)

    async def _ping(self) -> None:
        request = self.request
        await request.defer()
        if obstacle := why_cannot_post_for(request.interaction):
            for step in (CheckStep.PING, CheckStep.THREAD):
                self._skip(step, "the bot may not post here")
        else:
            if await self._try(CheckStep.PING, self._send_ping()):
                await request.dismiss()
                return
            await self._try_thread()
        await request.show(screens.report_screen(self.findings, obstacle))

    async def _send_ping(self) -> None:
        screen = screens.step_screen(self.check, CheckStep.PING, await self._picture())
        ping = Content(screen, pings=[self.request.user], notification=f"<@{self.request.user}>")
        await self.core.delivery.send(self.request.venue, ping, nonce=self.check)

    async def _finish(self, ping: int) -> None:
        request, delivery = self.request, self.core.delivery
        await request.defer()  # which lets this press's token edit the ping
        edited = Content(Screen([screens.FINISHING, await self._picture()]), pings=[request.user])
        await self._try(CheckStep.PING_EDIT, delivery.edit(request.venue, ping, edited))
        await self._try_thread()
        await request.tell(screens.report_screen(self.findings))
        await delivery.delete(request.venue, ping)

    async def _try_thread(self) -> None:
        interaction = self.request.interaction
        if not isinstance(interaction.channel, discord.TextChannel):
            self._skip(CheckStep.THREAD, "this is not a text channel")
        elif not interaction.app_permissions.is_superset(FOR_THREADS):
            self._skip(CheckStep.THREAD, "the bot may not open threads and post in them here")
        else:
            await self._try(CheckStep.THREAD, self._use_thread(interaction.channel))

    async def _use_thread(self, parent: discord.TextChannel) -> None:
        thread = await open_thread(parent, str(screens.TITLE))
        try:
            venue = Venue(guild=parent.guild.id, channel=thread.id)
            await self.core.delivery.send(venue, Content(Screen([screens.THREAD_POST])))
        finally:
            may_delete = self.request.interaction.app_permissions.manage_threads
            await (thread.delete() if may_delete else thread.edit(archived=True))

    async def _try(self, step: CheckStep, call: Awaitable[object]) -> bool:
        in_servers_language = self.core.languages.of_server(self.request.guild)
        async with in_servers_language if step in _PUBLIC else nullcontext():
            tried = await attempt(call)
        self.findings.append(Finding.of(step, tried))
        return not tried.failed

    def _skip(self, step: CheckStep, why: str) -> None:
        self.findings.append(Finding(step, Grade.SKIPPED, [why]))

    async def _picture(self) -> Picture | None:
        hub, uploads = self.core.hub, self.core.client.uploads
        allowed = self.request.can_attach and not uploads.are_stopped(self.request.guild)
        return await hub.picture(hub.games[0].cover) if allowed else None
