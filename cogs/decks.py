"""/deck: a person's own Bonsai! decks, and bringing one to the table."""

import asyncio
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import ClassVar

import discord
from discord import app_commands

from bot.chat.autocomplete import suggestions
from bot.chat.faces import faces_picture
from bot.chat.request import Request
from bot.chat.router import ANYWHERE, pressed
from bot.features.decks import builder, gallery, screens
from bot.features.decks.feature import Decks
from bot.features.decks.model import NAME_LIMIT, Draft, SavedDeck, SharedDeck
from bot.features.decks.service import (
    DeckGoneError,
    Nameless,
    NameTaken,
    NoRoom,
    TooManyDecksError,
    Unreadable,
)
from bot.games.bonsai import decklists
from bot.games.bonsai.hand import MY_DECKS
from bot.games.bonsai.names import deck_name
from bot.games.bonsai.pictures.faces import card_face
from bot.kit import buttons
from bot.kit.refusal import RefusalError
from bot.kit.screen import Picture, Press, Screen
from bot.kit.text import excerpt, literal, when
from bot.runtime.language import N_, tr
from bot.runtime.pool import OverloadedError
from bot.screens import post
from bot.table.choices import ServerSettings
from bot.table.model import PRIVATE_ID, Phase, Table
from bot.table.names import one_line, without_links
from bot.table.opening import RequestedOptions
from bot.table.refusal import TooOftenError
from cogs.base import FeatureCog
from data.bonsai.cards import CARDS, DECKS
from data.bonsai.vocabulary import key_of
from engine.bonsai.deckbuilding import finish
from engine.bonsai.decklist import TEXT_LIMIT
from engine.bonsai.moves import own_deck
from engine.bonsai.rules import RULES

_Typed = app_commands.Range[str, 1, 100]


class DecksCog(FeatureCog[Decks]):
    refusals: ClassVar = {DeckGoneError: screens.gone, TooManyDecksError: screens.too_many}
    deck = app_commands.Group(
        name="deck", description=N_("Your own Bonsai! decks."), extras=ANYWHERE
    )

    @deck.command(name="list", description=N_("See your Bonsai! decks, and the ready ones."))
    async def list_decks(self, interaction: discord.Interaction) -> None:
        async with self.answering(interaction) as request:
            await self._show_shelf(request, Press("deck-show"))

    @deck.command(description=N_("See every Bonsai! card, and your album."))
    async def cards(self, interaction: discord.Interaction) -> None:
        async with self.answering(interaction) as request:
            await self.press_cards(request, Press("deck-cards"))

    @deck.command(description=N_("Build a deck by tapping, or go on with your draft."))
    @app_commands.describe(name=N_("One of your decks, or a ready one"))
    async def build(self, interaction: discord.Interaction, name: _Typed | None = None) -> None:
        async with self.answering(interaction) as request:
            drafts = (
                deck.id for deck in await self.feature.service.of(request.user) if deck.is_draft
            )
            address = (
                await self._address(request.user, name, ready=True)
                if name
                else max(drafts, default="")
            )
            await self.press_build(request, Press("deck-build", arg=str(address)))

    @deck.command(description=N_("See a deck's cards, as a list that you can copy."))
    @app_commands.describe(name=N_("One of your decks, or a ready one"))
    async def show(self, interaction: discord.Interaction, name: _Typed) -> None:
        async with self.answering(interaction) as request:
            address = await self._address(request.user, name, ready=True)
            await self.press_show(request, Press("deck-show", arg=address), as_list=True)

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

    @build.autocomplete("name")
    @show.autocomplete("name")
    @delete.autocomplete("name")
    async def suggest_name(
        self, interaction: discord.Interaction, current: str
    ) -> list[app_commands.Choice[str]]:
        async def offer() -> dict[str, str]:
            ready = interaction.command is not None and interaction.command.name != "delete"
            offered = {
                deck.name: deck.name for deck in await self.feature.service.of(interaction.user.id)
            }
            for key, deck in DECKS.items() if ready else ():
                offered.setdefault(deck.name, deck_name(key))
            return offered

        return await suggestions(offer(), current)

    @pressed("deck-cards")
    async def press_cards(self, request: Request, press: Press) -> None:
        query = gallery.Query.parse(next(iter(request.values), press.arg))
        marks = gallery.marks(await self.feature.albums.of(request.user))
        faces = (card_face(key, marks[key]) for key in query.found()[1])
        picture = await faces_picture(request, self.core.workers, *faces)
        await self._show_with_way_back(request, press, gallery.gallery(query, marks, picture))

    @pressed("deck-show")
    async def press_show(self, request: Request, press: Press, *, as_list: bool = False) -> None:
        address = next(iter(request.values), press.arg)
        if address in DECKS:
            picture = None if as_list else await self._cover(request, DECKS[address].cards)
            await _show(request, press, screens.ready_deck(address, picture, as_list=as_list))
        elif address:
            deck = await self.feature.service.get(request.user, address)
            await self._show_deck(request, press, deck, as_list=as_list)
        else:
            await self._show_shelf(request, press)

    @pressed("deck-build")
    async def press_build(self, request: Request, press: Press) -> None:
        service = self.feature.service
        if press.arg in DECKS:
            # Translators: The name of a person's copy of a ready deck.
            name = tr("My {deck}", deck=deck_name(press.arg))
            deck = await service.start(request.user, name, DECKS[press.arg].cards)
        elif press.arg:
            deck = await service.get(request.user, press.arg)
        else:
            deck = await service.start(request.user, tr("My deck"))
        await self._show_builder(request, press, deck)

    @pressed("deck-set")
    async def press_set(self, request: Request, press: Press) -> None:
        """A button's arg, or a menu's with its value, is the deck, the card and its copies."""
        address, *_, key, copies = " ".join((press.arg, *request.values)).split()
        change = partial(SavedDeck.with_copies, key=key, copies=int(copies))
        deck = await self.feature.service.change(request.user, address, change)
        await self._show_builder(request, press, deck, key)

    @pressed("deck-finish")
    async def press_finish(self, request: Request, press: Press) -> None:
        service, seed = self.feature.service, str(request.interaction.id)
        begun = await service.get(request.user, press.arg)
        cards = await asyncio.to_thread(finish, begun.working, seed)
        deck = await service.change(request.user, press.arg, lambda deck: deck.building(cards))
        await self._show_builder(request, press, deck)

    @pressed("deck-keep")
    async def press_keep(self, request: Request, press: Press) -> None:
        deck = await self.feature.service.change(request.user, press.arg, SavedDeck.saved)
        await self._show_deck(request, press, deck, _saved_note())

    @pressed("deck-discard")
    async def press_discard(self, request: Request, press: Press) -> None:
        change = partial(SavedDeck._replace, unsaved=None)
        await self._show_deck(
            request, press, await self.feature.service.change(request.user, press.arg, change)
        )

    @pressed("deck-test")
    async def press_test(self, request: Request, press: Press) -> None:
        deck, trials = await self.feature.service.get(request.user, press.arg), self.feature.trials
        if not deck.is_full:
            await self._show_builder(request, press, deck)
            return
        if again := trials.quota.take(request.user):
            raise RefusalError(tr("You can test a deck again {when}.", when=when(again)))
        waiting = tr("It is playing the ready decks. This takes a little while…")
        await _show(request, press, builder.testing(deck, waiting))
        try:
            told = builder.verdict(await trials.run(request.user, deck.working))
        except OverloadedError:
            trials.quota.give_back(request.user)
            told = tr("I am too busy to test it just now. Try again in a minute.")
        await _show(request, press, builder.testing(deck, told))

    @pressed("deck-share")
    async def press_share(self, request: Request, press: Press) -> None:
        deck = (await self.feature.service.get(request.user, press.arg))._replace(unsaved=None)
        settings = await self.core.choices.of_server(request.guild)
        name = without_links(deck.name) if settings.repeats_words(automod=request.automod) else ""
        code = await self.feature.service.share(SharedDeck(request.user, name, deck.cards))
        async with self.core.languages.of_server(request.guild):
            picture = await self._cover(request, deck.cards)
        await self.core.sharing.share(
            request, partial(screens.shared_deck, deck, name, code, picture)
        )

    @pressed("deck-copy")
    async def press_copy(self, request: Request, press: Press) -> None:
        shared = await self.feature.service.shared(press.arg)
        if not shared or self.core.bars.is_barred(request.guild, shared.user):
            raise RefusalError(tr("That deck is no longer shared."), screens.ALL)
        name = shared.name or tr("My deck")
        deck = await self.feature.service.start(request.user, name, shared.cards)
        await self._show_deck(request, press, deck, _saved_note())

    @pressed("deck-form", modal=True)
    async def press_form(self, request: Request, press: Press) -> None:
        """Its arg is nothing, a saved deck's address or a draft's. The form passes it on."""
        name = text = ""
        if press.arg.isdecimal():
            deck = await self.feature.service.get(request.user, press.arg)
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
        editing = int(press.arg) if press.arg.isdecimal() else None
        if earlier := await self._draft(request.user, press.arg):
            editing = earlier.editing
        await self._save(
            request, press, Draft(request.interaction.id, name, text, editing), earlier
        )

    @pressed("deck-replace")
    async def press_replace(self, request: Request, press: Press) -> None:
        number, deck = press.arg.split()
        draft = await self._require_draft(request.user, f"draft {number}")
        await self._save(request, press, draft._replace(editing=int(deck)), draft)

    @pressed("deck-ask")
    async def press_ask(self, request: Request, press: Press) -> None:
        deck = await self.feature.service.get(request.user, press.arg)
        await _show(request, press, screens.deleting(deck))

    @pressed("deck-delete")
    async def press_delete(self, request: Request, press: Press) -> None:
        deck = await self.feature.service.get(request.user, press.arg)
        await self.feature.service.delete(request.user, deck)
        note = tr("Deleted **{deck}**.", deck=literal(deck.name))
        await self._show_shelf(request, press, note)

    @pressed("my-decks")
    async def press_my_decks(self, request: Request, press: Press) -> None:
        table = await self.core.hands.look(request)
        await request.show(
            post.on(table, screens.to_play(await self.feature.service.of(request.user)))
        )

    @pressed("deck-play")
    async def press_play(self, request: Request, press: Press) -> None:
        """At the table from which the person came, or else at a private one."""
        deck = await self.feature.service.get(request.user, next(iter(request.values), press.arg))
        if not request.values:  # It is the deck's own button, and not the hand's menu.
            table = await self._game_in_play(request) or await self.core.opening.sow(
                request.private_venue(RULES.key),
                request.person,
                RequestedOptions(RULES.key),
                check=partial(self._may_open, request.user),
            )
            press, request.table_id = press._replace(table=table.id, turn=table.turn), table.id
        # The move carries the whole list, so the game and its record outlive the saved deck.
        await self.core.hands.move(request, press, str(own_deck(deck.cards)))

    async def _game_in_play(self, request: Request) -> Table | None:
        """The table that the press names, if the person is playing Bonsai! there."""
        table = await self.core.chooser.named(request.table_id)
        playing = table and table.game == RULES.key and table.phase is Phase.PLAYING
        return table if table and playing and request.user in table.present else None

    def _may_open(self, user: int, settings: ServerSettings) -> None:
        if again := self.feature.openings.take(user):
            raise TooOftenError(again)

    async def _save(
        self, request: Request, press: Press, draft: Draft, earlier: Draft | None
    ) -> None:
        fixing = earlier.id if earlier else None
        match await self.feature.service.save(request.user, draft, fixing=fixing):
            case SavedDeck() as deck:
                replaced = tr("✅ Saved, in place of the list that it had.")
                note = replaced if deck.id == draft.editing else _saved_note()
                await self._show_deck(request, press, deck, note)
                return
            case Unreadable(problems):
                screen = screens.unreadable(draft, problems)
            case NameTaken(deck):
                screen = screens.name_taken(draft, deck)
            case Nameless():
                screen = screens.nameless(draft)
            case NoRoom():
                screen = screens.no_room(draft)
        await _show(request, press, screen)

    async def _show_deck(
        self,
        request: Request,
        press: Press,
        deck: SavedDeck,
        note: str | None = None,
        *,
        as_list: bool = False,
    ) -> None:
        if deck.is_draft and not (as_list and deck.cards):
            await self._show_builder(request, press, deck)
            return
        picture = None if as_list else await self._cover(request, deck.cards)
        screen = screens.saved_deck(
            deck, picture, note, as_list=as_list, in_server=request.in_server
        )
        await _show(request, press, screen)

    async def _show_builder(
        self, request: Request, press: Press, deck: SavedDeck, touched: str = ""
    ) -> None:
        picture = await self._cover(request, deck.working[::-1])
        await _show(request, press, builder.builder(deck, picture, touched))

    async def _show_shelf(self, request: Request, press: Press, note: str | None = None) -> None:
        saved = await self.feature.service.of(request.user)
        drafts = await self.feature.service.drafts(request.user)
        await self._show_with_way_back(request, press, screens.shelf(saved, drafts, note))

    async def _show_with_way_back(self, request: Request, press: Press, screen: Screen) -> None:
        """For a screen that may have taken the place of a hand or a private table."""
        came = press.table.startswith(PRIVATE_ID) or await self._game_in_play(request)
        await _show(
            request, press, Screen([*screen.parts, [buttons.BACK_TO_TABLE] if came else None])
        )

    async def _cover(self, request: Request, cards: Sequence[str]) -> Picture | None:
        """One row of faces: the first three different cards."""
        held = Counter(key for key in cards if key in CARDS)
        faces = [card_face(key, copies=held[key]) for key in list(held)[:3]]
        picture = await faces_picture(request, self.core.workers, *faces)
        return picture and replace(picture, ornament=True)

    async def _draft(self, user: int, address: str) -> Draft | None:
        drafts = await self.feature.service.drafts(user)
        return next((draft for draft in drafts if draft.address == address), None)

    async def _require_draft(self, user: int, address: str) -> Draft:
        if draft := await self._draft(user, address):
            return draft
        raise RefusalError(
            tr("That list has been saved or changed since, or has expired."), screens.ALL
        )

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


def _saved_note() -> str:
    return tr("✅ Saved. **{button}** offers it when a game starts.", button=MY_DECKS.label)


async def _show(request: Request, press: Press, screen: Screen) -> None:
    """Screens that were reached from a hand keep its table, so that **Play** goes back there."""
    await request.show(replace(screen, table=press.table, turn=press.turn))
