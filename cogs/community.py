"""/community, and the Community Garden's buttons."""

from contextlib import suppress
from typing import ClassVar

import discord
from discord import app_commands
from discord.ext import commands

from bot.chat.autocomplete import suggestions
from bot.chat.request import Request
from bot.chat.router import pressed
from bot.features.community.cells import letter_in, lettered, read_cell
from bot.features.community.feature import CommunityGarden
from bot.features.community.model import (
    PRUNE,
    REMOVE_BUG,
    Action,
    ActionKind,
    ForbiddenError,
    PlantDeniedError,
)
from bot.features.community.screens import buttons, chooser, panels, words
from bot.features.community.screens.refusals import refusal
from bot.kit.refusal import RefusalError
from bot.kit.screen import Press
from bot.runtime.language import N_, tr
from bot.table.model import Person, Venue
from cogs.base import FeatureCog
from engine.community.plant import PLACEABLE, Cell

CELL_LIMIT = 24
CELL_HELP = N_("Such as -1, 3. Leave it out to pick from the picture.")
FEATURE_CHOICES = [
    app_commands.Choice(name=words.NAMES[f].english, value=f.value) for f in PLACEABLE
]

Typed = app_commands.Range[str, 1, CELL_LIMIT]


class CommunityCog(FeatureCog[CommunityGarden]):
    refusals: ClassVar = {ForbiddenError: refusal, PlantDeniedError: refusal}
    group = app_commands.Group(
        name="community",
        description=N_("The Community Garden: one plant that the whole server grows."),
        guild_only=True,
    )

    @group.command(description=N_("Care for the plant, once a day, and roll for Growth Points."))
    @app_commands.describe(
        words=N_("How you care for it, in your own words."),
        one_die=N_("Roll one die, whatever the Era."),
        no_fruit=N_("Leave out the Fruit bonus."),
    )
    async def care(
        self,
        interaction: discord.Interaction,
        words: app_commands.Range[str, 1, 200] | None = None,
        one_die: bool = False,
        no_fruit: bool = False,
    ) -> None:
        action = Action(ActionKind.CARE, one_die=one_die, no_fruit=no_fruit, own_words=words or "")
        async with self.answering(interaction) as request:
            await self.feature.actions.act(request, action)

    @group.command(description=N_("See the plant, and what can be done now."))
    @app_commands.describe(cell=N_("On a large plant, the cell to look at, such as -1, 3."))
    async def show(self, interaction: discord.Interaction, cell: Typed | None = None) -> None:
        async with self.answering(interaction) as request:
            await self.press_show(request, Press("", arg=cell or ""))

    @group.command(description=N_("Spend Growth Points to roll a new feature into the pile."))
    async def grow(self, interaction: discord.Interaction) -> None:
        async with self.answering(interaction) as request:
            await self.feature.actions.act(request, Action(ActionKind.GROW))

    @group.command(description=N_("Put a feature from the pile on the plant."))
    @app_commands.describe(feature=N_("What to place."), cell=CELL_HELP)
    @app_commands.choices(feature=FEATURE_CHOICES)
    async def place(
        self,
        interaction: discord.Interaction,
        feature: str | None = None,
        cell: Typed | None = None,
    ) -> None:
        async with self.answering(interaction) as request:
            await self._act_or_ask(request, feature, cell)

    @group.command(
        name="remove-bug", description=N_("Spend Growth Points to turn a Bug into a bag.")
    )
    @app_commands.describe(cell=CELL_HELP)
    async def remove_bug(self, interaction: discord.Interaction, cell: Typed | None = None) -> None:
        async with self.answering(interaction) as request:
            await self._act_or_ask(request, REMOVE_BUG, cell)

    @group.command(description=N_("Spend bags of fertilizer on a Growth Spurt."))
    async def fertilize(self, interaction: discord.Interaction) -> None:
        async with self.answering(interaction) as request:
            await self.feature.actions.act(request, Action(ActionKind.FERTILIZE))

    @group.command(description=N_("Propose the next Era, agree to it, or begin it."))
    async def era(self, interaction: discord.Interaction) -> None:
        async with self.answering(interaction) as request:
            view = await self.feature.actions.look(request)
            if len(view.garden.agreed) < view.quorum:
                await self.press_agree(request, Press("", turn=view.serial))
            else:
                await request.show(panels.era(view))

    @group.command(description=N_("Spend Growth Points to turn a Branch into a Prune Split."))
    @app_commands.describe(cell=CELL_HELP)
    async def prune(self, interaction: discord.Interaction, cell: Typed | None = None) -> None:
        async with self.answering(interaction) as request:
            await self._act_or_ask(request, PRUNE, cell)

    @group.command(description=N_("See who has cared for the plant, and watch it grow."))
    async def history(self, interaction: discord.Interaction) -> None:
        async with self.answering(interaction) as request:
            await self.press_history(request, Press(""))

    @place.autocomplete("cell")
    @remove_bug.autocomplete("cell")
    @prune.autocomplete("cell")
    async def suggest_cells(
        self, interaction: discord.Interaction, typed: str
    ) -> list[app_commands.Choice[str]]:
        return await suggestions(self._cell_labels(interaction, typed), typed)

    @pressed("plant-care")
    async def press_care(self, request: Request, press: Press) -> None:
        await self.feature.actions.act(request, Action(ActionKind.CARE))

    @pressed("plant-show")
    async def press_show(self, request: Request, press: Press) -> None:
        centre = read_cell(press.arg) if press.arg else None
        view = await self.feature.actions.look(request)
        await request.show(await self.feature.replies.overview(request, view, centre))

    @pressed("plant-grow")
    async def press_grow(self, request: Request, press: Press) -> None:
        anyway = press.arg == buttons.ANYWAY
        await self.feature.actions.act(request, Action(ActionKind.GROW, press.turn, anyway))

    @pressed("plant-fertilize")
    async def press_fertilize(self, request: Request, press: Press) -> None:
        anyway = press.arg == buttons.ANYWAY
        await self.feature.actions.act(request, Action(ActionKind.FERTILIZE, press.turn, anyway))

    @pressed("plant-place")
    async def press_place(self, request: Request, press: Press) -> None:
        await self._act_or_ask(request, None, None)

    @pressed("plant-choose")
    async def press_choose(self, request: Request, press: Press) -> None:
        task, near = _task_and_cell(request, press)
        view = await self.feature.actions.look(request)
        await request.show(await self.feature.replies.choosing(request, view, task, near))

    @pressed("plant-cell")
    async def press_cell(self, request: Request, press: Press, *, anyway: bool = False) -> None:
        task, cell = _task_and_cell(request, press)
        assert cell
        await self.feature.actions.act(request, Action.at(task, cell, press.turn, anyway=anyway))

    @pressed("plant-box")
    async def press_box(self, request: Request, press: Press) -> None:
        await self.press_cell(request, press, anyway=True)

    @pressed("plant-type", modal=True)
    async def press_type(self, request: Request, press: Press) -> None:
        box: discord.ui.TextInput[discord.ui.Modal] = discord.ui.TextInput(
            custom_id="cell", placeholder="-1, 3", max_length=CELL_LIMIT
        )
        field = discord.ui.Label[discord.ui.Modal](
            # Translators: The label of a box for typing a cell. 45 letters at most.
            text=tr("Its letter, or across and then up"),
            component=box,
        )
        await request.ask(tr("Which cell?"), press._replace(verb="plant-cell"), field)

    @pressed("plant-era")
    async def press_era(self, request: Request, press: Press) -> None:
        await request.show(panels.era(await self.feature.actions.look(request)))

    @pressed("plant-agree")
    async def press_agree(self, request: Request, press: Press) -> None:
        await self.feature.actions.act(request, Action(ActionKind.AGREE, press.turn))

    @pressed("plant-begin")
    async def press_begin(self, request: Request, press: Press) -> None:
        await self.feature.actions.act(request, Action(ActionKind.ERA, press.turn))

    @pressed("plant-history")
    async def press_history(self, request: Request, press: Press) -> None:
        await self.feature.actions.arrive(request)
        await self.feature.replies.show_history(request, int(press.arg) if press.arg else None)

    @commands.Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        if message.guild is None or not self.core.client.is_addressed(message):
            return
        here = Venue(guild=message.guild.id, channel=message.channel.id)
        if await self.feature.is_home(here.guild, here.channel):
            person = Person(message.author.id, message.author.display_name)
            async with self.core.languages.of_server(here.guild):
                await self.feature.mentions.answer(here, person, message.content)

    @commands.Cog.listener()
    async def on_venue_gone(self, venue: Venue) -> None:
        await self.feature.service.move_home(venue.guild, venue.channel, None)

    async def _act_or_ask(self, request: Request, task: str | None, typed: str | None) -> None:
        """Act on the cell, or ask for whatever was left out."""
        letter = letter_in(typed or "")
        cell = read_cell(typed) if typed and not letter else None
        view, replies = await self.feature.actions.look(request), self.feature.replies
        tasks = [task] if task else view.garden.placeable(request.user)
        if len(tasks) == 1 and cell:
            await self.feature.actions.act(request, Action.at(tasks[0], cell))
        elif len(tasks) == 1:
            await request.show(await replies.choosing(request, view, tasks[0], letter=letter))
        elif tasks and cell:
            await request.show(chooser.which_feature(view, cell))
        else:
            note = "### " + tr("Pick a feature") if tasks else tr("Nothing can be placed just now.")
            await request.show(await replies.overview(request, view, cell, note))

    async def _cell_labels(self, interaction: discord.Interaction, typed: str) -> dict[str, str]:
        assert interaction.command
        name, gardens = interaction.command.name, self.feature.service
        task = interaction.namespace.feature if name == "place" else name
        if task not in (None, *PLACEABLE, REMOVE_BUG, PRUNE):
            return {}
        stored = await gardens.store.load(interaction.guild_id or 0)
        view = await gardens.view(stored, interaction.user.id)
        tasks = [task] if task else view.garden.placeable(view.user)
        cells = {cell for task in tasks for cell in view.cells_for(task)}
        # Enter takes the first suggestion, so a whole cell must never suggest a different one.
        with suppress(RefusalError):
            cells &= {read_cell(typed)}
        return {words.typed(cell): words.at(cell) for cell in sorted(cells)}


def _task_and_cell(request: Request, press: Press) -> tuple[str, Cell | None]:
    """A button carries its cell; a menu or a form sends it."""
    task, _, carried = press.arg.partition(" ")
    typed = next(iter(request.values), carried or None)
    if typed is None:
        return task, None
    letter = letter_in(typed)
    return task, lettered(letter, request.interaction.message) if letter else read_cell(typed)
