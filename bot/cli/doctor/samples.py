"""One of each kind of public message, made as in play. The only player in them is the bot."""

from collections.abc import Callable
from functools import partial
from typing import Protocol

import discord

from bot.app import App
from bot.chat.components import Layout
from bot.chat.delivery import Content, Delivery
from bot.chat.posts.content import ContentMaker
from bot.chat.uploads import has_files
from bot.features.community.pictures.portrait import draw_portrait
from bot.features.community.pictures.window import Window
from bot.features.community.screens import news, panels
from bot.games.catalog import DEFAULT_GAME, GAMES
from bot.kit.text import Name
from bot.table import seating
from bot.table.model import Mover, Pace, Person, Table, Venue
from engine.catalog import RULES
from engine.community.garden import Garden
from engine.game import Level

PLAYER = "Sample"


class Sample(Protocol):
    name: str
    undrawn: bool  # its picture took too long to draw

    async def post(self) -> int:
        """Returns the message's id."""

    async def edit(self, message: int) -> None: ...

    async def find(self) -> list[int]:
        """Its messages in the channel's history, as far as they can be recognised."""


class Samples:
    def __init__(self, app: App, *, pictures: bool) -> None:
        self._app = app
        self._may_attach = lambda *venue: pictures and app.client.may_attach(*venue)
        self._content = ContentMaker(
            tables=app.store.tables,
            settings=app.store.settings,
            preferences=app.store.preferences,
            workers=app.workers,
            may_attach=self._may_attach,
            uploads=app.client.uploads,
            features=app.features,
            outcomes=app.outcomes,
        )

    def lobby(self, venue: Venue, name: str = "Lobby") -> Sample:
        return self._post_of(name, self._table(venue))

    def ping(self, venue: Venue) -> Sample:
        table = self._dealt(venue)
        table.post_anew(table.user_to_act)
        return self._post_of("Ping", table)

    def others(self, venue: Venue) -> list[Sample]:
        tables = {f"{game.title} table": self._dealt(venue, key) for key, game in GAMES.items()}
        tables["Result"] = self._dealt(venue)
        _play(tables["Result"], until=None)
        posts = [self._post_of(name, table) for name, table in tables.items()]
        return [*posts, _Announcement(self._app, venue, self._may_attach)]

    def _post_of(self, name: str, table: Table) -> Sample:
        return _TablePost(name, table, self._app.delivery, self._content, self._may_attach)

    def _table(self, venue: Venue, game: str = DEFAULT_GAME) -> Table:
        assert self._app.client.user
        secret = self._app.new_secret()
        table = Table(
            id=secret[:12],
            venue=venue,
            game=game,
            seed="sample",
            secret=secret,
            size=GAMES[game].default_seats,
            pace=Pace.LIVE,
            level=Level.NORMAL,
            options={option.key: option.default for option in GAMES[game].server_options},
            revision=1,
        )
        seating.sit(table, Person(self._app.client.user.id, PLAYER))
        return table

    def _dealt(self, venue: Venue, game: str = DEFAULT_GAME) -> Table:
        table = self._table(venue, game)
        seating.start_season(table)
        _play(table, until=0)
        return table


def _play(table: Table, until: int | None) -> None:
    """Make plain moves until it is this chair's Turn, or the Season is over."""
    assert table.match
    while (chair := table.to_act) is not None and chair != until:
        choose = RULES[table.game].players[Level.EASY]
        table.play(chair, choose(table.match.view(chair), str(table.turn)), Mover.RIVAL)


class _TablePost:
    def __init__(
        self,
        name: str,
        table: Table,
        delivery: Delivery,
        content: ContentMaker,
        may_attach: Callable[[int, int], bool],
    ) -> None:
        self.name, self.undrawn = name, False
        self._table = table
        self._delivery = delivery
        self._content = content
        self._may_attach = may_attach

    async def post(self) -> int:
        sent = await self._delivery.send(self._table.venue, await self._make())
        assert sent  # Its nonce is new.
        return sent.message

    async def edit(self, message: int) -> None:
        self._table.revision += 1
        await self._delivery.edit(self._table.venue, message, await self._make())

    async def find(self) -> list[int]:
        return [
            sent.message for sent in await self._delivery.find(self._table.venue, self._table.id)
        ]

    async def _make(self) -> Content:
        content, venue = await self._content.make(self._table), self._table.venue
        pictured = self._table.match is not None and self._may_attach(venue.guild, venue.channel)
        self.undrawn = pictured and not has_files(content.screen)
        return content


class _Announcement:
    name = "Community Garden announcement"

    def __init__(self, app: App, venue: Venue, may_attach: Callable[[int, int], bool]) -> None:
        self.undrawn = False
        self._workers = app.workers
        self._channel = app.client.get_partial_messageable(venue.channel)
        self._pictured = partial(may_attach, venue.guild, venue.channel)

    async def post(self) -> int:
        layout = await self._layout()
        return (await self._channel.send(view=layout, files=layout.files, silent=True)).id

    async def edit(self, message: int) -> None:
        layout, quiet = await self._layout(), discord.AllowedMentions.none()
        await self._channel.get_partial_message(message).edit(
            view=layout, attachments=layout.files, allowed_mentions=quiet
        )

    async def find(self) -> list[int]:
        return []  # Nothing tells it from a real one.

    async def _layout(self) -> Layout:
        garden, picture = Garden(), None
        if self._pictured():
            window = Window.whole(garden.plant)
            drawn = await self._workers.draw(partial(draw_portrait, garden, window))
            picture, self.undrawn = panels.portrait(garden, window, drawn), drawn is None
        return Layout(news.announcement(news.sown(Name(PLAYER)), 0, picture))
