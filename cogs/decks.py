"""/deck: a person's own Bonsai! decks, and bringing one to the table."""

from typing import ClassVar

import discord
from discord import app_commands

from bot.chat.autocomplete import suggestions
from bot.chat.faces import faces_picture, with_faces_drawn
from bot.chat.request import Request
from bot.chat.router import ANYWHERE, pressed
from bot.features.decks import gallery, screens
from bot.features.decks.feature import Decks
from bot.features.decks.model import SharedDeck
from bot.features.decks.service import DeckError
from bot.games.bonsai.names import deck_name
from bot.games.bonsai.pictures.faces import card_face
from bot.kit import buttons
from bot.kit.screen import Press, Screen
from bot.kit.text import excerpt, literal
from bot.runtime.language import N_, tr
from bot.screens import post
from bot.table.model import PRIVATE_ID, Phase, Table
from bot.table.names import one_line, without_links
from bot.table.opening import RequestedOptions
from cogs.base import FeatureCog
from data.bonsai.cards import DECKS
from data.bonsai.vocabulary import key_of
from engine.bonsai.moves import own_deck
from engine.bonsai.rules import RULES

_Typed = app_commands.Range[str, 1, 100]


class DecksCog(FeatureCog[Decks]):
    refusals: ClassVar = {DeckError: screens.refusal}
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
            if name:
                address = await self._address(request.user, name, ready=True)
            else:
                decks = await self.feature.service.of(request.user)
                address = str(max((deck.id for deck in decks if deck.is_draft), default=""))
            await self.core.router.forward(request, Press("deck-build", arg=address))

    @deck.command(description=N_("See a deck's cards, as a list that you can copy."))
    @app_commands.describe(name=N_("One of your decks, or a ready one"))
    async def show(self, interaction: discord.Interaction, name: _Typed) -> None:
        async with self.answering(interaction) as request:
            address = await self._address(request.user, name, ready=True)
            await self.press_show(request, Press("deck-show", arg=address), as_list=True)

    @deck.command(description=N_("Save a deck from a pasted list."))
    async def save(self, interaction: discord.Interaction) -> None:
        async with self.answering(interaction, modal=True) as request:
            await self.core.router.forward(request, Press("deck-form"))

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
            saved = await self.feature.service.of(interaction.user.id)
            offered = {deck.name: deck.name for deck in saved}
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
        address, replies = next(iter(request.values), press.arg), self.feature.replies
        if not address:
            await self._show_shelf(request, press)
        elif address in DECKS:
            await replies.show(request, press, screens.ready_deck(address, as_list=as_list))
        elif (deck := await self.feature.service.get(request.user, address)).cards and as_list:
            screen = screens.saved_deck(deck, as_list=True, in_server=request.in_server)
            await replies.show(request, press, screen)
        else:
            await replies.deck(request, press, deck)

    @pressed("deck-share")
    async def press_share(self, request: Request, press: Press) -> None:
        deck = await self.feature.service.get(request.user, press.arg)
        if not deck.is_legal:
            await self.feature.replies.deck(request, press, deck)
            return
        await self.core.sharing.require_may_post(request)
        settings = await self.core.choices.of_server(request.guild)
        name = without_links(deck.name) if settings.repeats_words(automod=request.automod) else ""
        code = await self.feature.service.share(
            SharedDeck(request.user, name, " ".join(deck.cards))
        )
        async with self.core.languages.of_server(request.guild):
            screen = screens.shared_deck(deck._replace(unsaved=None), name, code)
            drawn = await with_faces_drawn(request, self.core.workers, screen)
        await self.core.sharing.post(request, lambda: drawn)

    @pressed("deck-copy")
    async def press_copy(self, request: Request, press: Press) -> None:
        shared = await self.feature.service.shared(press.arg)
        if not shared or self.core.bars.is_barred(request.guild, shared.user):
            raise DeckError("not_shared")
        name = shared.name or tr("My deck")
        deck = await self.feature.service.start(request.user, name, shared.cards.split())
        await self.feature.replies.deck(request, press, deck, screens.saved_note())

    @pressed("deck-ask")
    async def press_ask(self, request: Request, press: Press) -> None:
        deck = await self.feature.service.get(request.user, press.arg)
        await self.feature.replies.show(request, press, screens.deleting(deck))

    @pressed("deck-delete")
    async def press_delete(self, request: Request, press: Press) -> None:
        deck = await self.feature.service.get(request.user, press.arg)
        await self.feature.service.delete(request.user, deck)
        note = tr("Deleted **{deck}**.", deck=literal(deck.name))
        await self._show_shelf(request, press, note)

    @pressed("my-decks")
    async def press_my_decks(self, request: Request, press: Press) -> None:
        table = await self.core.hands.look(request)
        decks = await self.feature.service.of(request.user)
        await request.show(post.on(table, screens.to_play(decks)))

    @pressed("deck-play")
    async def press_play(self, request: Request, press: Press) -> None:
        """At the table from which the person came, or else at a private one."""
        deck = await self.feature.service.get(request.user, next(iter(request.values), press.arg))
        if not deck.is_legal:
            await self.feature.replies.deck(request, press, deck)
            return
        if not request.values:  # It is the deck's own button, and not the hand's menu.
            table = await self._game_in_play(request) or await self.core.opening.sow(
                request.private_venue(RULES.key), request.person, RequestedOptions(RULES.key)
            )
            press, request.table_id = press._replace(table=table.id, turn=table.turn), table.id
        # The move carries the whole list, so the game and its record outlive the saved deck.
        await self.core.hands.move(request, press, str(own_deck(deck.cards)))

    async def _game_in_play(self, request: Request) -> Table | None:
        """The table that the press names, if the person is playing Bonsai! there."""
        table = await self.core.chooser.named(request.table_id)
        playing = table and table.game == RULES.key and table.phase is Phase.PLAYING
        return table if table and playing and request.user in table.present else None

    async def _show_shelf(self, request: Request, press: Press, note: str | None = None) -> None:
        saved = await self.feature.service.of(request.user)
        drafts = await self.feature.service.drafts(request.user)
        await self._show_with_way_back(request, press, screens.shelf(saved, drafts, note))

    async def _show_with_way_back(self, request: Request, press: Press, screen: Screen) -> None:
        """For a screen that may have taken the place of a hand or a private table."""
        came = press.table.startswith(PRIVATE_ID) or await self._game_in_play(request)
        back = [buttons.BACK_TO_TABLE] if came else None
        await self.feature.replies.show(request, press, Screen([*screen.parts, back]))

    async def _address(self, user: int, typed: str, *, ready: bool) -> str:
        """A person's own decks come first. A ready one answers to its English name too."""
        for saved in await self.feature.service.of(user):
            if saved.name.casefold() == one_line(typed).casefold():
                return str(saved.id)
        for key, deck in DECKS.items() if ready else ():
            if key_of(typed) in (key_of(deck.name), key_of(deck_name(key))):
                return key
        raise DeckError("no_such_name", deck=excerpt(typed))
