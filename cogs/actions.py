"""/garden, /craft and /tend: Root Rivals' three actions, typed."""

from collections.abc import Callable
from functools import partial
from typing import TypeAlias

import discord
from discord import app_commands

from bot.chat.autocomplete import suggestions
from bot.chat.chooser import CouldAct
from bot.chat.request import Request
from bot.chat.router import ANYWHERE, pressed
from bot.games.catalog import GAMES
from bot.games.root_rivals import typed
from bot.games.root_rivals.choices import SeasonChoices
from bot.kit import buttons
from bot.kit.refusal import RefusalError
from bot.kit.screen import Press
from bot.runtime.language import N_, lazy, tr
from bot.screens import post
from bot.screens.hand import STALE
from bot.table import moves
from bot.table.model import Table
from cogs.base import Cog
from engine.root_rivals.moves import TEND, Move
from engine.root_rivals.rules import RULES

Offers: TypeAlias = list[app_commands.Choice[str]]

# Whoever types may not be the guest, so even a refusal could give away the guest's cards.
_PASS_FIRST = lazy("Nothing was played. A guest moves from their own hand.")


class ActionsCog(Cog):
    @app_commands.command(description=N_("Play a card from your hand."), extras=ANYWHERE)
    @app_commands.describe(card=N_("The card to play"), target=N_("Where to play it"))
    async def garden(
        self, interaction: discord.Interaction, card: str | None = None, target: str | None = None
    ) -> None:
        async with self.answering(interaction) as request:
            await self._act(request, partial(typed.garden, card=card, target=target))

    @app_commands.command(
        description=N_("Turn two of your cards into a stronger one."), extras=ANYWHERE
    )
    @app_commands.describe(recipe=N_("What to craft"), ingredients=N_("The two cards to spend"))
    async def craft(
        self,
        interaction: discord.Interaction,
        recipe: str | None = None,
        ingredients: str | None = None,
    ) -> None:
        async with self.answering(interaction) as request:
            await self._act(request, partial(typed.craft, recipe=recipe, ingredients=ingredients))

    @app_commands.command(
        description=N_("Feed each of your plants, and swap your hand for a new one."),
        extras=ANYWHERE,
    )
    async def tend(self, interaction: discord.Interaction) -> None:
        async with self.answering(interaction) as request:
            await self._act(request, lambda choices: TEND)

    @garden.autocomplete("card")
    async def suggest_card(self, interaction: discord.Interaction, current: str) -> Offers:
        return await suggestions(self._offer(interaction, typed.card_suggestions), current)

    @garden.autocomplete("target")
    async def suggest_target(self, interaction: discord.Interaction, current: str) -> Offers:
        offer = partial(typed.target_suggestions, card=interaction.namespace.card or "")
        return await suggestions(self._offer(interaction, offer), current)

    @craft.autocomplete("recipe")
    async def suggest_recipe(self, interaction: discord.Interaction, current: str) -> Offers:
        return await suggestions(self._offer(interaction, typed.recipe_suggestions), current)

    @craft.autocomplete("ingredients")
    async def suggest_pair(self, interaction: discord.Interaction, current: str) -> Offers:
        offer = partial(typed.ingredient_suggestions, recipe=interaction.namespace.recipe or "")
        return await suggestions(self._offer(interaction, offer), current)

    @pressed("garden")
    async def repeat_garden(self, request: Request, press: Press) -> None:
        card, target = _typed_options(press)
        await self._act(request, partial(typed.garden, card=card, target=target), press)

    @pressed("craft")
    async def repeat_craft(self, request: Request, press: Press) -> None:
        recipe, ingredients = _typed_options(press)
        await self._act(
            request, partial(typed.craft, recipe=recipe, ingredients=ingredients), press
        )

    @pressed("tend")
    async def repeat_tend(self, request: Request, press: Press) -> None:
        await self._act(request, lambda choices: TEND, press)

    async def _act(
        self,
        request: Request,
        decide: Callable[[SeasonChoices], Move | typed.Step],
        press: Press | None = None,
    ) -> None:
        """`decide` returns either a move to make at once, or a step of the hand to open."""
        async with self.core.hands.at_table(request, _plays_root_rivals(request.user)) as table:
            if table.game != RULES.key:
                title = GAMES[table.game].title
                told = tr(
                    "That is a Root Rivals action. {game} is played from your hand.", game=title
                )
                raise RefusalError(told, buttons.MY_HAND, table=table.id)
            moves.require_turn(table, request.user)
            if press and moves.is_stale(table, request.user, press.table, press.turn):
                raise RefusalError(STALE, buttons.MY_HAND, table=table.id)
            try:
                choices = _own_choices(table, request.user)
                decided = decide(choices) if choices else typed.Step(note=str(_PASS_FIRST))
            except RefusalError as refusal:
                raise RefusalError(str(refusal), buttons.MY_HAND, table=table.id) from None
            if isinstance(decided, Move):
                moves.play(table, request.user, str(decided))
                decided = typed.Step()
        await self.core.hands.show(request, table, decided.step, note=decided.note)

    async def _offer(
        self, interaction: discord.Interaction, offer: Callable[[SeasonChoices], dict[str, str]]
    ) -> dict[str, str]:
        user = interaction.user.id
        table = await self.core.chooser.likeliest(interaction, _plays_root_rivals(user))
        choices = _own_choices(table, user) if table and table.user_to_act == user else None
        return offer(choices) if choices else {}


def _own_choices(table: Table, user: int) -> SeasonChoices | None:
    """None on a guest's Turn: their cards show only behind the step that passes the device."""
    assert table.match
    if table.seats[chair := table.chair_for(user)].guest:
        return None
    return SeasonChoices(table.match.view(chair), post.names(table))


def _plays_root_rivals(user: int) -> CouldAct:
    return lambda table: table.game == RULES.key and user in table.named_users


def _typed_options(press: Press) -> list[str | None]:
    return [option or None for option in press.arg.split("|")[1:]]
