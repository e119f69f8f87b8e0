"""/tutorial. It stores nothing: each button carries the place that it leads to."""

from collections.abc import Sequence

import discord
from discord import app_commands

from bot.chat.faces import with_faces_drawn
from bot.chat.options import GAME_CHOICES
from bot.chat.request import Request
from bot.chat.router import ANYWHERE, pressed
from bot.features.learning.feature import Learning
from bot.features.learning.tutorial import PICK_VERB, VERB, Place, TutorialStep
from bot.games.catalog import DEFAULT_GAME, GAMES
from bot.kit import buttons
from bot.kit.refusal import RefusalError
from bot.kit.screen import Press
from bot.runtime.language import N_, lazy
from bot.screens.refusals import outdated
from bot.table.names import seat_name
from cogs.base import FeatureCog
from engine.game import MalformedError
from engine.tutorial import EditedCardsError

_CHANGED = lazy("The tutorial has changed since you began it. It is quick to start again.")
_EDITED = lazy(
    "This bot has its own cards for that game, and the tutorial does not work with them."
)
_NONE = lazy("That game has no tutorial. Its rules are one tap away.")


class TutorialCog(FeatureCog[Learning]):
    @app_commands.command(
        description=N_("Learn a game by playing a short one, in private."), extras=ANYWHERE
    )
    @app_commands.describe(game=N_("Which game to learn. Root Rivals, unless you choose another."))
    @app_commands.choices(game=GAME_CHOICES)
    async def tutorial(self, interaction: discord.Interaction, game: str = DEFAULT_GAME) -> None:
        async with self.answering(interaction) as request:
            await self._show(request, Place(game))

    @pressed("tutorial")
    async def press_tutorial(self, request: Request, press: Press) -> None:
        await self._show(request, Place(press.arg))

    @pressed(VERB)
    async def press_lesson(self, request: Request, press: Press) -> None:
        await self._show(request, Place.parse(press.arg))

    @pressed(PICK_VERB)
    async def pick_in_lesson(self, request: Request, press: Press) -> None:
        await self._show(request, Place.parse(press.arg), request.values)

    async def _show(self, request: Request, place: Place, picked: Sequence[str] = ()) -> None:
        learner = seat_name(request.person.name)
        if place.game not in GAMES:
            raise outdated()
        instead = buttons.how_to_play(place.game), buttons.play_now(place.game)
        if not (again := GAMES[place.game].tutorial):
            raise RefusalError(_NONE, *instead)
        try:
            scene = TutorialStep(place, learner)
            if picked:
                scene = TutorialStep(scene.picked(picked), learner)
        except MalformedError:
            raise RefusalError(_CHANGED, again) from None
        except EditedCardsError:
            raise RefusalError(_EDITED, *instead) from None
        picture = await self.draw(request, drawing) if (drawing := scene.drawing) else None
        await request.show(
            await with_faces_drawn(request, self.core.workers, scene.screen(picture))
        )
