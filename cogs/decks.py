"""/deck: a person's own Bonsai! decks, and bringing one to the table."""

import discord
from discord import app_commands

from bot.chat.autocomplete import suggestions
from bot.chat.request import Request
from bot.chat.router import ANYWHERE, pressed
from bot.features.decks import screens
from bot.features.decks.feature import Decks
from bot.features.decks.model import NAME_LIMIT, Draft, SavedDeck
from bot.features.decks.service import Nameless, NameTaken, NoRoom, Unreadable
from bot.games.bonsai import decklists
from bot.games.bonsai.hand import MY_DECKS
from bot.games.bonsai.names import deck_name
from bot.kit.refusal import RefusalError
from bot.kit.screen import Press
from bot.kit.text import excerpt, literal
from bot.runtime.language import N_, tr
from bot.screens import post
from bot.table.names import one_line
from cogs.base import FeatureCog
from data.bonsai.cards import DECKS
from data.bonsai.vocabulary import key_of
from engine.bonsai.decklist import TEXT_LIMIT
from engine.bonsai.moves import own_deck

_Typed = app_commands.Range[str, 1, 100]


class DecksCog(FeatureCog[Decks]):
    deck = app_commands.Group(
        name="deck", description=N_("Your own Bonsai! decks."), extras=ANYWHERE
    )

    @deck.command(name="list", description=N_("See your Bonsai! decks, and the ready ones."))
    async def list_decks(self, interaction: discord.Interaction) -> None:
        async with self.answering(interaction) as request:
            await self._show(request, "")

    @deck.command(description=N_("See a deck's cards, as a list that you can copy."))
    @app_commands.describe(name=N_("One of your decks, or a ready one"))
    async def show(self, interaction: discord.Interaction, name: _Typed) -> None:
        async with self.answering(interaction) as request:
            await self._show(request, await self._address(request.user, name, ready=True))

    @deck.command(description=N_("Save a deck from a pasted list."))
    async def save(self, interaction: discord.Interaction) -> None:
        async with self.answering(interaction, modal=True) as request:
            await self.press_form(request, Press("deck-form"))

    @deck.command(description=N_("Delete one of your decks."))
    @app_commands.describe(name=N_("One of your decks"))
    async def delete(self, interaction: discord.Interaction, name: _Typed) -> None:
        async with self.answering(interaction) as request:
            address = await self._address(request.user, name, ready=False)
            await self.press_ask(request, Press("deck-ask", arg=address))

    @show.autocomplete("name")
    @delete.autocomplete("name")
    async def suggest_name(
        self, interaction: discord.Interaction, current: str
    ) -> list[app_commands.Choice[str]]:
        async def offer() -> dict[str, str]:
            ready = interaction.command is not None and interaction.command.name == "show"
            offered = {
                deck.name: deck.name for deck in await self.feature.service.of(interaction.user.id)
            }
            for key, deck in DECKS.items() if ready else ():
                offered.setdefault(deck.name, deck_name(key))
            return offered

        return await suggestions(offer(), current)

    @pressed("deck-show")
    async def press_show(self, request: Request, press: Press) -> None:
        await self._show(request, next(iter(request.values), press.arg))

    @pressed("deck-form", modal=True)
    async def press_form(self, request: Request, press: Press) -> None:
        """Its arg is nothing, a deck's address or a draft's. The form passes it on."""
        name = text = ""
        if press.arg in DECKS:
            name = screens.name_for_copy(press.arg, await self.feature.service.of(request.user))
            text = decklists.write(DECKS[press.arg].cards)
        elif press.arg.isdecimal():
            deck = await self._saved(request.user, press.arg)
            name, text = deck.name, decklists.write(deck.cards)
        elif press.arg:
            _, name, text, _ = await self._require_draft(request.user, press.arg)
        name_box = discord.ui.TextInput[discord.ui.Modal](
            custom_id="name", default=name or None, required=False, max_length=NAME_LIMIT
        )
        list_box = discord.ui.TextInput[discord.ui.Modal](
            custom_id="cards",
            style=discord.TextStyle.paragraph,
            default=text or None,
            placeholder=screens.example(),
            max_length=TEXT_LIMIT,
        )
        label = discord.ui.Label[discord.ui.Modal]
        await request.ask(
            # Translators: A form's title, of at most 45 characters.
            tr("Save a Bonsai! deck"),
            Press("deck-save", arg=press.arg),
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
        editing = int(press.arg) if press.arg.isdecimal() else None
        if earlier := await self._draft(request.user, press.arg):
            editing = earlier.editing
        await self._save(request, Draft(request.interaction.id, name, text, editing), earlier)

    @pressed("deck-replace")
    async def press_replace(self, request: Request, press: Press) -> None:
        number, deck = press.arg.split()
        draft = await self._require_draft(request.user, f"draft {number}")
        await self._save(request, draft._replace(editing=int(deck)), draft)

    @pressed("deck-ask")
    async def press_ask(self, request: Request, press: Press) -> None:
        await request.show(screens.deleting(await self._saved(request.user, press.arg)))

    @pressed("deck-delete")
    async def press_delete(self, request: Request, press: Press) -> None:
        deck = await self._saved(request.user, press.arg)
        await self.feature.service.delete(request.user, deck)
        note = tr("Deleted **{deck}**.", deck=literal(deck.name))
        await self._show_shelf(request, note)

    @pressed("my-decks")
    async def press_my_decks(self, request: Request, press: Press) -> None:
        table = await self.core.hands.look(request)
        await request.show(
            post.on(table, screens.to_play(await self.feature.service.of(request.user)))
        )

    @pressed("deck-play")
    async def press_play(self, request: Request, press: Press) -> None:
        """The move carries the whole list, so the game and its record outlive the saved deck."""
        deck = await self._saved(request.user, request.values[0])
        await self.core.hands.move(request, press, str(own_deck(deck.cards)))

    async def _save(self, request: Request, draft: Draft, earlier: Draft | None) -> None:
        fixing = earlier.id if earlier else None
        match await self.feature.service.save(request.user, draft, fixing=fixing):
            case SavedDeck() as deck:
                note = (
                    tr("✅ Saved, in place of the list that it had.")
                    if deck.id == draft.editing
                    else tr(
                        "✅ Saved. **{button}** offers it when a game starts.",
                        button=MY_DECKS.label,
                    )
                )
                screen = screens.saved_deck(deck, note)
            case Unreadable(problems):
                screen = screens.unreadable(draft, problems)
            case NameTaken(deck):
                screen = screens.name_taken(draft, deck)
            case Nameless():
                screen = screens.nameless(draft)
            case NoRoom():
                screen = screens.no_room(draft)
        await request.show(screen)

    async def _show(self, request: Request, address: str) -> None:
        if address in DECKS:
            await request.show(screens.ready_deck(address))
        elif address:
            await request.show(screens.saved_deck(await self._saved(request.user, address)))
        else:
            await self._show_shelf(request)

    async def _show_shelf(self, request: Request, note: str | None = None) -> None:
        saved, drafts = (
            await self.feature.service.of(request.user),
            await self.feature.service.drafts(request.user),
        )
        await request.show(screens.shelf(saved, drafts, note))

    async def _draft(self, user: int, address: str) -> Draft | None:
        drafts = await self.feature.service.drafts(user)
        return next((draft for draft in drafts if draft.address == address), None)

    async def _require_draft(self, user: int, address: str) -> Draft:
        if draft := await self._draft(user, address):
            return draft
        raise RefusalError(
            tr("That list has been saved or changed since, or has expired."), screens.ALL
        )

    async def _saved(self, user: int, address: str) -> SavedDeck:
        for deck in await self.feature.service.of(user):
            if str(deck.id) == address:
                return deck
        raise RefusalError(tr("That deck has been deleted."), screens.ALL)

    async def _address(self, user: int, typed: str, *, ready: bool) -> str:
        """A person's own decks come first. A ready one answers to its English name too."""
        for saved in await self.feature.service.of(user):
            if saved.name.casefold() == one_line(typed).casefold():
                return str(saved.id)
        for key, deck in DECKS.items() if ready else ():
            if key_of(typed) in (key_of(deck.name), key_of(deck_name(key))):
                return key
        typed = excerpt(typed)
        raise RefusalError(tr("You have no deck called “{deck}”.", deck=typed), screens.ALL)
