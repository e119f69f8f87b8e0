"""The form of /deck save, which takes a pasted list."""

import discord

from bot.chat.request import Request
from bot.chat.router import pressed
from bot.features.decks import screens
from bot.features.decks.feature import Decks
from bot.features.decks.model import NAME_LIMIT, Draft, SavedDeck
from bot.features.decks.service import DeckError
from bot.games.bonsai.decklist import TEXT_LIMIT
from bot.games.bonsai.deckwords import EXAMPLES, write_deck
from bot.games.bonsai.names import card_name
from bot.kit.screen import Press
from bot.kit.text import clipped
from bot.runtime.language import tr
from cogs.base import FeatureCog


class DeckListsCog(FeatureCog[Decks]):
    @pressed("deck-form", modal=True)
    async def press_form(self, request: Request, press: Press) -> None:
        """Its arg is nothing, a saved deck's address or a draft's. The form passes it on."""
        name = text = ""
        if press.arg.isdecimal():
            deck = await self.feature.service.get(request.user, press.arg)
            name, text = deck.name, write_deck(deck.cards)
        elif press.arg:
            _, name, text, _ = await self._require_draft(request.user, press.arg)
        first, second, third = map(card_name, EXAMPLES)
        name_box = discord.ui.TextInput[discord.ui.Modal](
            custom_id="name", default=name or None, required=False, max_length=NAME_LIMIT
        )
        list_box = discord.ui.TextInput[discord.ui.Modal](
            custom_id="cards",
            style=discord.TextStyle.paragraph,
            default=text or None,
            placeholder=clipped(f"3 {first}\n2x {second}\n{third} x3", 100),
            max_length=TEXT_LIMIT,
        )
        label = discord.ui.Label[discord.ui.Modal]
        await request.ask(
            # Translators: A form's title, of at most 45 characters.
            tr("Save a Bonsai! deck"),
            press._replace(verb="deck-save"),
            label(
                # Translators: The deck's name. A form's label has at most 45 characters.
                text=tr("Name"),
                # Translators: At most 100 characters.
                description=tr("Or put it on the list's first line."),
                component=name_box,
            ),
            label(text=tr("Cards"), description=screens.limits(), component=list_box),
        )

    @pressed("deck-save")
    async def press_save(self, request: Request, press: Press) -> None:
        name, text = (value or "" for value in request.values)
        editing, fixing = int(press.arg) if press.arg.isdecimal() else None, None
        if earlier := await self.feature.service.draft(request.user, press.arg):
            editing, fixing = earlier.editing, earlier.id
        await self._save(request, press, Draft(request.interaction.id, name, text, editing), fixing)

    @pressed("deck-replace")
    async def press_replace(self, request: Request, press: Press) -> None:
        number, deck = press.arg.split()
        draft = await self._require_draft(request.user, f"draft {number}")
        await self._save(request, press, draft._replace(editing=int(deck)), draft.id)

    async def _save(self, request: Request, press: Press, draft: Draft, fixing: int | None) -> None:
        outcome = await self.feature.service.save(request.user, draft, fixing)
        if isinstance(outcome, SavedDeck):
            replaced = tr("✅ Saved, in place of the list that it had.")
            note = replaced if outcome.id == draft.editing else screens.saved_note()
            await self.feature.replies.deck(request, press, outcome, note)
        else:
            await self.feature.replies.show(request, press, screens.not_saved(draft, outcome))

    async def _require_draft(self, user: int, address: str) -> Draft:
        if draft := await self.feature.service.draft(user, address):
            return draft
        raise DeckError("draft_gone")
