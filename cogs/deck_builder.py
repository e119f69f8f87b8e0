"""The buttons and menus of /deck build."""

import asyncio
from functools import partial

from bot.chat.request import Request
from bot.chat.router import pressed
from bot.features.decks import builder, screens
from bot.features.decks.feature import Decks
from bot.features.decks.model import SavedDeck
from bot.games.bonsai.names import deck_name
from bot.kit.refusal import RefusalError
from bot.kit.screen import Press
from bot.kit.text import when
from bot.runtime.language import tr
from bot.runtime.pool import OverloadedError
from cogs.base import FeatureCog
from data.bonsai.cards import DECKS
from engine.bonsai.deckbuilding import finish


class DeckBuilderCog(FeatureCog[Decks]):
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
        await self.feature.replies.show(request, press, builder.builder(deck))

    @pressed("deck-set")
    async def press_set(self, request: Request, press: Press) -> None:
        """A button's arg, or a menu's with its value, is the deck, the card and its copies."""
        address, *_, key, copies = " ".join((press.arg, *request.values)).split()
        change = partial(SavedDeck.with_copies, key=key, copies=int(copies))
        deck = await self.feature.service.change(request.user, address, change)
        await self.feature.replies.show(request, press, builder.builder(deck, key))

    @pressed("deck-finish")
    async def press_finish(self, request: Request, press: Press) -> None:
        service, seed = self.feature.service, str(request.interaction.id)
        begun = await service.get(request.user, press.arg)
        cards = await asyncio.to_thread(finish, begun.working, seed)
        # If another screen has changed the deck meanwhile, its change stands.
        deck = await service.change(
            request.user, press.arg, lambda deck: deck.building(cards) if deck == begun else deck
        )
        await self.feature.replies.show(request, press, builder.builder(deck))

    @pressed("deck-keep")
    async def press_keep(self, request: Request, press: Press) -> None:
        deck = await self.feature.service.change(request.user, press.arg, SavedDeck.saved)
        await self.feature.replies.deck(request, press, deck, screens.saved_note())

    @pressed("deck-discard")
    async def press_discard(self, request: Request, press: Press) -> None:
        address, _, version = press.arg.partition(" ")

        def discard(deck: SavedDeck) -> SavedDeck:
            if deck.unsaved is not None and deck.version != version:
                told = tr("This deck has changed on another screen, so nothing was discarded.")
                raise RefusalError(told, screens.edit_button(deck), table=press.table)
            return deck._replace(unsaved=None)

        deck = await self.feature.service.change(request.user, address, discard)
        await self.feature.replies.deck(request, press, deck)

    @pressed("deck-test")
    async def press_test(self, request: Request, press: Press) -> None:
        deck, trials = await self.feature.service.get(request.user, press.arg), self.feature.trials
        if not deck.is_full:
            await self.feature.replies.show(request, press, builder.builder(deck))
            return
        if again := trials.quota.take(request.user):
            raise RefusalError(tr("You can test a deck again {when}.", when=when(again)))
        await self.feature.replies.show(request, press, builder.trial(deck))
        try:
            told = builder.verdict(await trials.run(request.user, deck.working))
        except OverloadedError:
            trials.quota.give_back(request.user)
            told = tr("I am too busy to test it just now. Try again in a minute.")
        await self.feature.replies.show(request, press, builder.trial(deck, told))
