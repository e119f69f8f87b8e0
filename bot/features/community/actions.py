"""A person's action from start to end: sow if need be, save, answer them, and announce it."""

from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Final

from bot.chat.request import Request
from bot.features.community.announcer import Announcer
from bot.features.community.refusal import PlantDeniedError, PlantReason
from bot.features.community.replies import Replies
from bot.features.community.report import ActionKind
from bot.features.community.screens import buttons, chooser, news, panels, words
from bot.features.community.screens.view import GardenView
from bot.features.community.service import Action, ActionResult, ForbiddenError, GardenService
from bot.kit.feats import new_feat_text
from bot.kit.refusal import RefusalError
from bot.kit.screen import Accent, Screen
from bot.kit.text import lines
from bot.runtime.language import tr
from bot.store.choices import SettingsStore
from bot.table.model import Person
from engine.community import events
from engine.community.plant import Cell, Feature, is_boxed_in
from engine.community.reasons import Reason
from engine.randomness import Stream

_ASK_FIRST: Final = {Reason.GROWN_TODAY: "plant-grow", Reason.FERTILIZED_TODAY: "plant-fertilize"}


def caring(*, one_die: bool = False, no_fruit: bool = False) -> Action:
    return lambda view, dice: view.garden.care(
        view.carer, view.day, dice, one_die=one_die, no_fruit=no_fruit
    )


@dataclass
class CommunityActions:
    gardens: GardenService
    announcer: Announcer
    replies: Replies
    settings: SettingsStore

    async def arrive(self, request: Request) -> None:
        """Make this channel the plant's home if it has none, and sow the plant if need be."""
        guild = request.guild
        if await self.gardens.home(guild) is None:
            try:
                await self._require_could_be_home(request)
            except RefusalError:
                if not await self.gardens.has_plant(guild):
                    raise
            else:
                await self.gardens.move_home(guild, None, request.venue.channel)
        await self.sow(guild, request.person)

    async def sow(self, guild: int, person: Person) -> None:
        if await self.gardens.sow(guild, person):
            self.announcer.announce_soon(guild)

    async def look(self, request: Request) -> GardenView:
        await self.arrive(request)
        return await self.gardens.view(await self.gardens.load(request.guild), request.user)

    async def at_cell(
        self,
        request: Request,
        task: str,
        cell: Cell,
        seen: int | None = None,
        *,
        anyway: bool = False,
    ) -> None:
        """Place a feature, remove a Bug, or prune. To box the plant in, it asks unless `anyway`."""
        feature = chooser.feature_of(task)
        kind = (
            ActionKind.PLACE
            if feature
            else ActionKind.PRUNE
            if task == buttons.PRUNE
            else ActionKind.REMOVE_BUG
        )

        def action(view: GardenView, _: Stream) -> events.Event:
            garden, was_open = view.garden, not is_boxed_in(view.garden.plant)
            if kind is ActionKind.REMOVE_BUG:
                return garden.remove_bug(cell)
            event = garden.place(request.user, feature, cell) if feature else garden.prune(cell)
            if was_open and not anyway and is_boxed_in(garden.plant):
                raise PlantDeniedError(PlantReason.BOXES_IN)
            return event

        try:
            await self._act(request, kind, action, seen)
        except ForbiddenError as no:
            why = words.refusal(no.error, no.view, feature, cell)
            hopeless = no.error.reason in (Reason.NOT_IN_PILE, Reason.BUGS_FIRST, Reason.FEW_POINTS)
            again = buttons.SHOW if hopeless else buttons.choose(tr("Show the cells"), task, cell)
            raise RefusalError(why, again) from None
        except PlantDeniedError as no:
            if no.reason is not PlantReason.BOXES_IN:
                raise
            await request.show(panels.confirm_boxing(await self.look(request), task, cell))

    async def act(
        self,
        request: Request,
        kind: ActionKind,
        action: Action,
        seen: int | None = None,
        own_words: str = "",
    ) -> None:
        try:
            await self._act(request, kind, action, seen, own_words)
        except ForbiddenError as no:
            why = words.refusal(no.error, no.view)
            if no.error.reason is Reason.AGREED_ALREADY:
                await request.show(panels.era(no.view, why))
            elif verb := _ASK_FIRST.get(no.error.reason):
                if await self.gardens.has_wasted(request.guild, request.user):
                    raise RefusalError(words.wasted_today(no.view), buttons.SHOW) from None
                await request.show(panels.confirm_waste(no.view, why, verb))
            else:
                raise RefusalError(why, buttons.SHOW) from None

    async def _act(
        self,
        request: Request,
        kind: ActionKind,
        action: Action,
        seen: int | None,
        own_words: str = "",
    ) -> None:
        await self.arrive(request)
        fallback = None
        with suppress(RefusalError):
            await self._require_could_be_home(request)
            fallback = request.venue.channel
        settings = await self.settings.get(request.guild)
        shown = own_words if settings.repeats_words(automod=request.automod) else ""
        done = await self.gardens.act(request.guild, request.person, kind, action, seen, shown)
        self.replies.members.note_present(request)
        announcing = self.gardens.tasks.start(self.announcer.announce(request.guild, fallback))
        await request.show(await self._next(request, done))
        if shown != own_words:
            await request.tell(words.NO_FREE_TEXT)
        if problem := await announcing:
            await request.tell(Screen([problem], Accent.CLAY))

    async def _next(self, request: Request, done: ActionResult) -> Screen:
        """The private screen that follows an action."""
        event, view, notice = done.event, done.view, news.worded(done.report)
        note = lines(notice.text, *map(new_feat_text, done.feats))
        changed, placeable = done.report.changed, view.garden.placeable(view.user)
        centre = changed[-1] if changed else None
        if isinstance(event, events.Placed):
            if (more := Feature.BRANCH if event.earned else event.feature) in placeable:
                return await self.replies.choosing(request, view, more, centre, note)
        elif not request.on_private_screen:
            return news.announcement(replace(notice, text=note), view.serial)
        elif isinstance(event, events.Grew) and len(placeable) == 1:
            return await self.replies.choosing(request, view, placeable[0], note=note)
        return await self.replies.overview(request, view, centre, note, changed)

    async def _require_could_be_home(self, request: Request) -> None:
        request.require_play_allowed(await self.settings.get(request.guild))
        request.require_can_post()
