"""The Community Garden's private screens, with their pictures drawn."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from functools import partial

from bot.chat.members import Members
from bot.chat.request import Request
from bot.features.community.pictures.portrait import draw_portrait
from bot.features.community.pictures.timelapse import draw_timelapse, stages
from bot.features.community.pictures.window import Window
from bot.features.community.screens import buttons, chooser, history, panels, words
from bot.features.community.screens.view import GardenView
from bot.features.community.service import GardenService
from bot.features.community.store import CommunityStore, StoredGarden
from bot.kit.refusal import RefusalError
from bot.kit.screen import Picture, Screen
from bot.runtime.language import tr
from bot.runtime.pool import OverloadedError
from bot.runtime.workers import Workers
from engine.community.garden import BUG_COST, PRUNE_COST
from engine.community.plant import Cell, Feature
from engine.community.reasons import RuleError


@dataclass
class Replies:
    gardens: GardenService
    store: CommunityStore
    workers: Workers
    members: Members

    async def overview(
        self,
        request: Request,
        view: GardenView,
        centre: Cell | None = None,
        note: str = "",
        ringed: Collection[Cell] = (),
    ) -> Screen:
        window = panels.window_on(view.garden, centre, pictured=True)
        picture = await self._portrait(request, view, window, ringed=ringed)
        if picture is None:
            window = panels.window_on(view.garden, centre, pictured=False)
        screen = panels.overview(view, window, picture, note)
        if request.can_attach:
            return screen
        return replace(screen, parts=[*screen.parts, f"-# {panels.NO_PICTURES}"])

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
        feature, bug = chooser.feature_of(task), task == buttons.REMOVE_BUG
        cells = chooser.cells_for(view, task)
        try:
            if feature:
                view.garden.require_in_hand(feature, view.user)
            elif cells:
                view.garden.require_points(BUG_COST if bug else PRUNE_COST)
        except RuleError as error:
            raise RefusalError(words.refusal(error, view, feature), buttons.SHOW) from None
        if cells:
            choice = chooser.Choice.near(view, task, cells, near)
            marks = dict.fromkeys(choice.dotted, "") | choice.marks
            picture = await self._portrait(request, view, choice.window, marks)
            return chooser.chooser(view, choice, picture, note, letter)
        if feature is Feature.BUG:
            return chooser.hungry_bug(view)
        if feature:
            why = (
                words.rule(feature)
                + " "
                + tr("The plant has no such cell yet, so it waits in the pile.")
            )
        else:
            why = (
                tr("The plant has no Bug to remove.")
                if bug
                else tr("The plant has no Branch to prune.")
            )
        raise RefusalError(why, buttons.SHOW)

    async def carers(self, stored: StoredGarden, user: int, page: int) -> Screen:
        view = await self.gardens.view(stored, user)
        age = await self.store.age(stored, view.day)
        carers = history.ranked(await self.store.carers(stored.guild), view.day)
        return history.history(view, age, await self.members.among(stored.guild, carers), page)

    async def growth(self, request: Request, stored: StoredGarden) -> Screen | None:
        """The time-lapse, which may take seconds to draw. None if the plant has yet to change."""
        if not (changes := await self.store.growth(stored, self.gardens.today())):
            return None
        if not await request.wants_pictures():
            return history.milestones(stages(changes, history.MILESTONES))
        try:
            film = await self.workers.film(partial(draw_timelapse, changes), request.user)
        except OverloadedError:
            return history.milestones(stages(changes, history.MILESTONES), history.NO_FILM)
        return history.timelapse(film, changes[-1][0], stored.garden.plant)

    async def _portrait(
        self,
        request: Request,
        view: GardenView,
        window: Window,
        marks: Mapping[Cell, str] | None = None,
        ringed: Collection[Cell] = (),
    ) -> Picture | None:
        if not await request.wants_pictures():
            return None
        draw = partial(draw_portrait, view.garden, window, marks, ringed)
        return panels.portrait(view.garden, window, await self.workers.draw(draw, request.user))
