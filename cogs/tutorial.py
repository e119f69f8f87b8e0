"""/tutorial. It stores nothing: each button carries the place that it leads to."""

import discord
from discord import app_commands

from bot.chat.faces import with_faces_drawn
from bot.chat.options import GAME_CHOICES
from bot.chat.request import Request
from bot.chat.router import ANYWHERE, pressed
from bot.features.learning.feature import Learning
from bot.features.learning.tutorial import VERB, Place, TutorialStep
from bot.games.catalog import DEFAULT_GAME, GAMES
from bot.kit import buttons
from bot.kit.phrases import read_phrases
from bot.kit.refusal import RefusalError
from bot.kit.screen import Press
from bot.runtime.language import N_
from bot.screens.refusals import outdated
from bot.table.names import seat_name
from cogs.base import FeatureCog
from engine.game import MalformedError
from engine.tutorial import EditedCardsError

_REFUSALS = read_phrases("learning", "tutorial")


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

    async def _show(self, request: Request, place: Place) -> None:
        learner = seat_name(request.person.name)
        if place.game not in GAMES:
            raise outdated()
        instead = buttons.how_to_play(place.game), buttons.play_now(place.game)
        if not (again := GAMES[place.game].tutorial):
            raise RefusalError(_REFUSALS["none"], *instead)
        try:
            scene = TutorialStep(place, learner)
            if picked := request.values:
                scene = TutorialStep(scene.picked(picked), learner)
        except MalformedError:
            raise RefusalError(_REFUSALS["changed"], again) from None
        except EditedCardsError:
            raise RefusalError(_REFUSALS["edited"], *instead) from None
        picture = await self.draw(request, drawing) if (drawing := scene.drawing) else None
        screen = await with_faces_drawn(request, self.core.workers, scene.screen(picture))
        await request.show(screen)
