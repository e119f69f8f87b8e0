"""Taking each command and press to its handler, and making sure that it is answered."""

import asyncio
import inspect
import time
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable, Hashable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeAlias, TypeVar

import discord

from bot.chat.errors import NETWORK_ERRORS, REFUSALS, explain
from bot.chat.interaction_tokens import MessageHandle
from bot.chat.languages import follow_reader
from bot.chat.pacing import Pacer
from bot.chat.request import Request
from bot.chat.responder import Responder
from bot.kit import buttons
from bot.kit.refusal import RefusalError
from bot.kit.screen import Accent, Press, Screen
from bot.runtime.clock import Clock
from bot.runtime.expiring import Expiring
from bot.runtime.language import tr
from bot.runtime.metrics import Metrics
from bot.runtime.tasks import Tasks
from bot.screens.directory import which_table
from bot.screens.refusals import barred, outdated
from bot.services.bars import Bars
from bot.store.choices import PreferenceStore
from bot.table.model import PRIVATE_ID
from bot.table.refusal import Absence, NoTableError, WhichTableError

Handler: TypeAlias = Callable[[Request, Press], Awaitable[None]]
Method = TypeVar("Method", bound=Callable[[Any, Request, Press], Awaitable[None]])

# Limits a person's unanswered requests, not requests a second, so quick players are never slowed.
MOST_IN_FLIGHT = 8
# Of the 3 seconds that Discord allows, this leaves enough to repeat a deferral that fails.
DEFER_SECONDS = 1
ADMITTED_AT_ONCE = 2  # requests, in one pass of the event loop

# For the `extras` of a command or a group.
ANYWHERE = {"anywhere": True}  # It needs no channel, so a person can install it for themselves.
EVEN_IF_BARRED = {"even_if_barred": True}


class Route(NamedTuple):
    verb: str
    modal: bool = False
    even_if_barred: bool = False


def pressed(
    verb: str, *, modal: bool = False, even_if_barred: bool = False
) -> Callable[[Method], Method]:
    """Mark a cog's method as the handler of every component, or form, with this verb.

    With `modal` the press is never deferred, and the handler must do nothing but `Request.ask`.
    """

    def mark(method: Method) -> Method:
        method.__dict__["route"] = Route(verb, modal, even_if_barred)
        return method

    return mark


@dataclass
class Router:
    preferences: PreferenceStore
    post_handles: Expiring[MessageHandle]
    pacer: Pacer
    metrics: Metrics
    clock: Clock
    tasks: Tasks
    bars: Bars

    def __post_init__(self) -> None:
        self._routes: dict[str, tuple[Route, Handler]] = {}
        self._wordings: dict[type[Exception], Callable[[Any], RefusalError]] = {}
        self._in_flight: Counter[int] = Counter()  # by user
        self._presses_in_flight: set[Hashable] = set()
        self._admissions = asyncio.Semaphore(ADMITTED_AT_ONCE)

    def add_routes(self, cog: object) -> None:
        for _, method in inspect.getmembers(cog, inspect.ismethod):
            if route := getattr(method, "route", None):
                assert route.verb not in self._routes, route.verb
                self._routes[route.verb] = (route, method)
        self._wordings.update(getattr(cog, "refusals", {}))

    async def forward(self, request: Request, press: Press) -> None:
        """Answer a request with the handler of this press."""
        request.table_id = press.table
        try:
            await self._route(press)[1](request, press)
        except NoTableError as error:
            over = error.absence in (Absence.OVER, Absence.NONE_HERE)
            if (
                not (over and press.table.startswith(PRIVATE_ID))
                or press.verb == buttons.MY_HAND.verb
            ):
                raise
            # A private table that is over still has its last screen.
            await self.forward(request, Press(buttons.MY_HAND.verb, press.table))

    async def admits(self, interaction: discord.Interaction[Any]) -> bool:
        """Every command and press passes here first. A barred member is told why theirs stops."""
        if interaction.client.is_closed():  # It came as the bot disconnected, too late to answer.
            return False
        if task := asyncio.current_task():
            self.tasks.track(task)
        await follow_reader(interaction, self.preferences)
        reason = self.bars.why_barred(interaction.guild_id or 0, interaction.user.id)
        if reason is None or self._is_open_to_barred(interaction):
            return True
        await self.report(interaction, barred(reason))
        return False

    async def dispatch(self, interaction: discord.Interaction[Any]) -> None:
        """Route a press by the verb in its custom_id.

        discord.py's dynamic items would drop a press, unacknowledged, if its message had been
        edited meanwhile, and one view's timeout can unregister them for the whole bot.
        """
        if not (press := _press_of(interaction)) or not await self.admits(interaction):
            return
        route, _ = self._route(press)
        try:
            async with self.answering(interaction, modal=route.modal) as request:
                if route.modal or interaction.message is None:
                    await self.forward(request, press)
                else:
                    await self._handle_once(request, interaction.message, press)
        except RefusalError as flood:
            await self.report(interaction, flood)

    @asynccontextmanager
    async def answering(
        self, interaction: discord.Interaction[Any], *, modal: bool = False
    ) -> AsyncIterator[Request]:
        """Defer if the block is slow to answer, and turn whatever it raises into a reply.

        A flood is refused by raising, for the caller to `report`.
        """
        user = interaction.user.id
        if self._in_flight[user] >= MOST_IN_FLIGHT:
            raise RefusalError(tr("I'm still busy with your last few presses. Give me a moment."))
        request, responder = self._begin(interaction)
        timer = asyncio.get_running_loop().call_later(
            DEFER_SECONDS, lambda: modal or self.tasks.start(_defer(responder))
        )
        self._in_flight[user] += 1
        try:
            on_post = interaction.message is not None and not responder.on_private_screen
            if on_post and not modal and self.pacer.is_busy():
                # After a deferral, this token can delete the post without using the rate limit.
                await _defer(responder)
            if not modal:  # A form cannot be deferred, so it must not wait.
                await self._wait_in_line()
            yield request
        except Exception as error:
            await self._reply_to(request, error)
        finally:
            timer.cancel()
            self._in_flight[user] -= 1
            if not self._in_flight[user]:
                del self._in_flight[user]
        await _defer(responder)  # if there was nothing to say

    async def report(self, interaction: discord.Interaction[Any], error: Exception) -> None:
        request, _ = self._begin(interaction)
        await self._reply_to(request, error)

    async def _wait_in_line(self) -> None:
        """This takes no time unless requests come faster than the CPU can serve them.

        If they were all begun then, each pass of the event loop would take so long that not even
        a deferral would be in time. A place is held for one pass, so a slow handler keeps none.
        """
        await self._admissions.acquire()
        asyncio.get_running_loop().call_soon(self._admissions.release)

    def _route(self, press: Press) -> tuple[Route, Handler]:
        return self._routes.get(press.verb, (Route(press.verb), _outdated))

    def _is_open_to_barred(self, interaction: discord.Interaction[Any]) -> bool:
        """All that does not say so is refused, so that a new game needs no check."""
        if press := _press_of(interaction):
            return self._route(press)[0].even_if_barred
        if interaction.type is discord.InteractionType.autocomplete:
            return True
        command = interaction.client.tree.get_command(dict(interaction.data or {})["name"])
        return command is not None and EVEN_IF_BARRED.items() <= command.extras.items()

    def _begin(self, interaction: discord.Interaction[Any]) -> tuple[Request, Responder]:
        came, began, source = self.clock.now(), time.monotonic(), interaction.message

        def acknowledged(deferred: bool) -> None:
            self.metrics.acknowledgements.observe(time.monotonic() - began)
            # After a deferral, the token can edit or delete the public message that was pressed.
            if deferred and source and not source.flags.ephemeral:
                self.post_handles.keep(source.id, MessageHandle(interaction), came)

        responder = Responder(interaction, acknowledged)
        return Request(interaction, responder, self.preferences, came), responder

    async def _handle_once(self, request: Request, source: discord.Message, press: Press) -> None:
        """Ignore the second half of a double click."""
        same = (request.user, source.id, source.edited_at, str(request.interaction.data))
        if same not in self._presses_in_flight:
            self._presses_in_flight.add(same)
            try:
                await self.forward(request, press)
            finally:
                self._presses_in_flight.remove(same)

    async def _reply_to(self, request: Request, error: Exception) -> None:
        interaction = request.interaction
        if isinstance(error, WhichTableError):
            with suppress(*NETWORK_ERRORS):
                await request.show(which_table(error))
            return
        kind = RefusalError if isinstance(error, REFUSALS) else type(error)
        self.metrics.errors.labels(kind.__name__).inc()
        where = f"Interaction {interaction.id} in channel {interaction.channel_id}"
        if word := self._wordings.get(type(error)):
            error = word(error)
        if not isinstance(error, REFUSALS):
            self.metrics.recent_errors.append((self.clock.now(), kind.__name__))
        refusal = explain(error, where, request.table_id)
        with suppress(*NETWORK_ERRORS):
            await request.tell(Screen([str(refusal), refusal.offers], Accent.CLAY, refusal.table))


async def _defer(responder: Responder) -> None:
    with suppress(*NETWORK_ERRORS):  # An answer that follows reports the failure.
        await responder.defer()


def _press_of(interaction: discord.Interaction[Any]) -> Press | None:
    """None for a command."""
    custom_id = dict(interaction.data or {}).get("custom_id")
    return (Press.parse(custom_id) or Press("")) if isinstance(custom_id, str) else None


async def _outdated(request: Request, press: Press) -> None:
    raise outdated(press.table)
