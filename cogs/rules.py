"""/rules, and the How to play button."""

from functools import partial

import discord
from discord import app_commands

from bot.chat.autocomplete import suggestions
from bot.chat.faces import faces_picture
from bot.chat.request import Request
from bot.chat.router import ANYWHERE, EVEN_IF_BARRED, pressed
from bot.core import Core
from bot.features.learning.feature import Learning
from bot.features.learning.rules import screens
from bot.features.learning.rules.library import RulesPage, library
from bot.features.learning.rules.search import RulesSearch
from bot.kit.screen import Picture, Press, Screen
from bot.runtime.language import N_
from cogs.base import FeatureCog

TYPED_LIMIT = 100
_Typed = app_commands.Range[str, 1, TYPED_LIMIT]


class RulesCog(FeatureCog[Learning]):
    def __init__(self, core: Core, feature: Learning) -> None:
        super().__init__(core, feature)
        self._library = partial(library, core.features)
        self._search = RulesSearch(self._library)

    async def cog_load(self) -> None:
        self._library()  # A broken file of pages is named now, and not at the first question.

    async def cog_unload(self) -> None:
        self._search.close()

    @app_commands.command(
        description=N_("Ask about a card, a rule, or how the table works."),
        extras=ANYWHERE | EVEN_IF_BARRED,
    )
    @app_commands.describe(topic=N_("A question or a name; how to play if you leave it out"))
    async def rules(self, interaction: discord.Interaction, topic: _Typed | None = None) -> None:
        async with self.answering(interaction) as request:
            game = await self._game_here(interaction)
            if not (topic and topic.strip()):
                await request.show(await self._page(request, game))
                return
            found = await self._search.find(topic, game)
            face = await self._face(request, found.page)
            await request.show(screens.found_screen(self._library(), topic, game, found, face))

    @rules.autocomplete("topic")
    async def suggest_topic(
        self, interaction: discord.Interaction, typed: str
    ) -> list[app_commands.Choice[str]]:
        async def offer() -> dict[str, str]:
            game = await self._game_here(interaction)
            if not (question := typed.strip()[:TYPED_LIMIT]):
                return {page.label: page.label for page in screens.starters(self._library(), game)}
            pages, answers, _ = await self._search.find(question, game)
            # Enter takes the first suggestion, which must not stake a question on a doubtful page.
            asked = [question] if answers and " " in question else []
            return {text: text for text in (*asked, *(page.label for page in pages))}

        # The search has done the sifting, and more forgivingly.
        return await suggestions(offer(), "")

    @pressed("rules", even_if_barred=True)
    async def press_rules(self, request: Request, press: Press) -> None:
        await request.tell(await self._page(request, press.arg))

    @pressed("topic", even_if_barred=True)
    async def press_topic(self, request: Request, press: Press) -> None:
        address = next(iter(request.values), press.arg)
        await request.show(await self._page(request, address))

    async def _page(self, request: Request, address: str | None) -> Screen:
        page = self._library().at(address)
        return screens.page_screen(self._library(), page, face=await self._face(request, page))

    async def _face(self, request: Request, page: RulesPage | None) -> Picture | None:
        face = page and page.topic.face
        return await faces_picture(request, self.core.workers, face) if face else None

    async def _game_here(self, interaction: discord.Interaction) -> str | None:
        """The game that the person is playing, or else the one in the channel."""
        chooser = self.core.chooser
        table = await chooser.likeliest(interaction) or await chooser.table_here(interaction)
        return table.game if table else None
