"""A player's private hand: opening it, choosing in it, and moving."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass

from bot.chat.calls import twice_if_broken
from bot.chat.chooser import CouldAct, TableChooser
from bot.chat.directory import Directory
from bot.chat.errors import NETWORK_ERRORS
from bot.chat.faces import with_faces_drawn
from bot.chat.interaction_tokens import TOKEN_SECONDS
from bot.chat.private import PrivateTables
from bot.chat.request import Request
from bot.chat.responder import Reply
from bot.kit.screen import Press
from bot.runtime.clock import Clock
from bot.runtime.expiring import Expiring
from bot.runtime.language import Text
from bot.runtime.locks import Locks
from bot.screens.hand import STALE, hand_screen
from bot.screens.refusals import worded
from bot.services.ports import Presenter
from bot.services.tables import TableService
from bot.store.errors import StoreError
from bot.table import moves
from bot.table.model import PRIVATE_ID, Pace, Phase, Table
from bot.table.refusal import TableRefusalError


@dataclass
class Hands:
    tables: TableService
    chooser: TableChooser
    private: PrivateTables
    presenter: Presenter
    directory: Directory
    clock: Clock

    def __post_init__(self) -> None:
        # Both by venue and user.
        self._open: Expiring[Reply] = Expiring(self.clock, TOKEN_SECONDS)
        self._showing = Locks()

    @asynccontextmanager
    async def at_table(self, request: Request, could: CouldAct = None) -> AsyncIterator[Table]:
        """The table to change, for someone who holds a hand at it."""
        venue = await self.chooser.venue_to_play_at(request, could)
        async with self.tables.change_at(
            venue, actor=request.person, likely=request.table_id
        ) as table:
            moves.require_hand(table, request.user)
            yield table

    async def look(self, request: Request) -> Table:
        """The player's table. Looking at it counts as acting, so it resumes a parked table."""
        async with self.at_table(request) as table:
            return table

    async def open(self, request: Request) -> None:
        private = request.table_id.startswith(PRIVATE_ID)
        table = await self.chooser.named(request.table_id) if private else None
        if table and table.ended and table.venue.owner == request.user:
            # Not through `show`, which would remove the message of the venue's next Match.
            await request.show(await self.private.screen(request, table, "", None))
        else:
            await self.show(request, await self.look(request))

    async def step(self, request: Request, press: Press) -> None:
        """Go to another step of choosing a move. The press carries the choice so far."""
        table = await self.look(request)
        if moves.is_stale(table, request.user, press.table, press.turn):
            await self.show(request, table, note=STALE)
        else:
            await self.show(request, table, _with_values(press, request), passed=True)

    async def move(self, request: Request, press: Press, move: str = "") -> None:
        """Play the move in the press, or else `move`, for one too long to fit in a custom_id."""
        user = request.user
        note: Text | None = None
        async with self.at_table(request) as table:
            chair = table.chair_for(user)
            try:
                if moves.is_stale(table, user, press.table, press.turn):
                    note = STALE
                else:
                    moves.play(table, user, move or _with_values(press, request))
            except TableRefusalError as refusal:
                note = str(worded(refusal)) if press.turn == table.turn else STALE
        # A Turn may be several moves, and a shared device is not passed on between them.
        same_chair = table.phase is Phase.PLAYING and chair == table.chair_for(user)
        passed, onward = same_chair and note != STALE, None
        if table.pace is not Pace.LIVE and table.user_to_act != user and not table.venue.private:
            with suppress(StoreError):  # The move is saved, and must not be reported as lost.
                onward = await self.directory.next_waiting(request, table)
        await self.show(request, table, note=note, passed=passed, onward=onward)

    async def show(
        self,
        request: Request,
        table: Table,
        step: str = "",
        *,
        note: Text | None = None,
        passed: bool = False,
        below: bool = False,
        onward: Table | None = None,
    ) -> None:
        """Show the hand and remove the player's previous one. `below` puts it under the post."""
        if table.venue.private:
            screen, below = await self.private.screen(request, table, step, note), False
        else:
            screen = hand_screen(table, request.user, step, note=note, passed=passed, onward=onward)
        screen = await with_faces_drawn(request, self.private.workers, screen)
        if below:
            await self.presenter.wait_until_shown(table)
        key, source = (table.venue, request.user), request.interaction.message
        # One at a time, or two hands that are pressed at once would each remove the other.
        async with self._showing[key]:
            earlier = self._open.get(key)
            pressed = earlier is not None and source is not None and earlier.message == source.id
            if below and pressed:  # Its own handle can remove it, so nothing needs deferring.
                reply = await request.tell(screen)
            else:
                reply = await request.show(screen, below=below)
            earlier = self._open.get(key)  # Its token may have expired meanwhile.
            self._open.keep(key, reply, request.came)
            if earlier and (earlier.message is None or earlier.message != reply.message):
                with suppress(*NETWORK_ERRORS):
                    await twice_if_broken(earlier.handle.delete)


def _with_values(press: Press, request: Request) -> str:
    return " ".join((press.arg, *request.values)).strip()
