"""The Community Garden's private screens, with their pictures drawn."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from functools import partial

from bot.chat.request import Request
from bot.core import Core
from bot.features.community.model import ForbiddenError, GardenView
from bot.features.community.pictures.portrait import draw_portrait
from bot.features.community.pictures.timelapse import draw_timelapse
from bot.features.community.pictures.window import Window
from bot.features.community.screens import buttons, chooser, history, news, panels, refusals
from bot.features.community.service import ActionResult, GardenService
from bot.kit.feats import new_feat_text
from bot.kit.pictures.canvas import EXTENSION
from bot.kit.screen import Picture, Screen
from bot.kit.text import lines
from bot.runtime.language import tr
from bot.runtime.pool import OverloadedError
from bot.runtime.workers import Workers
from engine.community.events import Grew, Placed
from engine.community.garden import Garden
from engine.community.plant import Cell, Feature
from engine.community.reasons import RuleError


async def portrait(
    workers: Workers,
    garden: Garden,
    window: Window | None = None,
    marks: Mapping[Cell, str] | None = None,
    ringed: Collection[Cell] = (),
    user: int | None = None,
) -> Picture | None:
    """Of the whole plant, unless given a `window`. None if it could not be drawn in time."""
    window = window or Window.whole(garden.plant)
    drawn = await workers.draw(partial(draw_portrait, garden.plant, window, marks, ringed), user)
    return Picture(f"plant.{EXTENSION}", drawn, panels.described(garden, window)) if drawn else None


@dataclass
class Replies:
    core: Core
    gardens: GardenService

    async def after(self, request: Request, done: ActionResult) -> Screen:
        """What an action did, above whatever is likeliest to be wanted next."""
        view, event, changed = done.view, done.news.event, done.news.changed
        note = lines(news.told(done.news, view.garden), *map(new_feat_text, done.feats))
        centre = changed[-1] if changed else None
        placeable = view.garden.placeable(view.user)
        if isinstance(event, Placed):
            if (more := Feature.BRANCH if event.earned else event.feature) in placeable:
                return await self.choosing(request, view, more, centre, note)
        elif not request.on_private_screen:
            return Screen([note, [*buttons.next_steps(view), buttons.SHOW]], turn=view.serial)
        elif isinstance(event, Grew) and len(placeable) == 1:
            return await self.choosing(request, view, placeable[0], note=note)
        return await self.overview(request, view, centre, note, changed)

    async def overview(
        self,
        request: Request,
        view: GardenView,
        centre: Cell | None = None,
        note: str = "",
        ringed: Collection[Cell] = (),
    ) -> Screen:
        window, picture = panels.window_on(view.garden, centre, pictured=True), None
        if await request.wants_pictures():
            picture = await portrait(self.core.workers, view.garden, window, {}, ringed, view.user)
        if picture is None:
            window = panels.window_on(view.garden, centre, pictured=False)
        screen = panels.overview(view, window, picture, note)
        if request.can_attach:
            return screen
        remedy = tr("With the **Attach Files** permission here, I could draw it.")
        return replace(screen, parts=[*screen.parts, f"-# {remedy}"])

    async def choosing(
        self,
        request: Request,
        view: GardenView,
        task: str,
        near: Cell | None = None,
        note: str = "",
        letter: str = "",
    ) -> Screen:
        """The cells on which a task can be done, or a refusal that says why there are none."""
        try:
            view.require_means_for(task)
        except RuleError as error:
            raise ForbiddenError(error, view, task) from None
        if cells := view.cells_for(task):
            choice, picture = chooser.Choice.near(view, task, cells, near), None
            if await request.wants_pictures():
                picture = await portrait(
                    self.core.workers, view.garden, choice.window, choice.marks, user=view.user
                )
            return chooser.chooser(view, choice, picture, note, letter)
        if task == Feature.BUG:
            return chooser.hungry_bug(view)
        raise refusals.no_cell(task)

    async def show_history(self, request: Request, page: int | None) -> None:
        """Unless a `page` has been turned, the time-lapse follows. It may take seconds to draw."""
        store = self.gardens.store
        view = await self.gardens.view(stored := await store.load(request.guild), request.user)
        age = await store.age(stored, view.day)
        carers = history.ranked(await store.carers(stored.guild), view.day)
        carers = await self.core.members.among(stored.guild, carers)
        await request.show(history.history(view, age, carers, page or 0))
        if page is not None or not (growth := await store.growth(stored.guild, age, view.day)):
            return
        if not await request.wants_pictures():
            await request.tell(history.in_words(growth))
            return
        try:
            film = await self.core.workers.film(partial(draw_timelapse, growth), request.user)
        except OverloadedError:
            await request.tell(history.in_words(growth, history.NO_FILM))
        else:
            await request.tell(history.timelapse(film, growth[-1][0], view.garden.plant))
