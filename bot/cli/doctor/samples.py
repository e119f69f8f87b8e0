"""One of each kind of public message, made as in play. The only player in them is the bot."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial
from typing import TypeAlias

from bot.app import App
from bot.chat.delivery import Content
from bot.chat.posts.content import ContentMaker
from bot.features.community.replies import portrait
from bot.features.community.screens import news
from bot.games.catalog import DEFAULT_GAME, GAMES
from bot.table import seating
from bot.table.model import Mover, Pace, Person, Table, Venue
from engine.catalog import RULES
from engine.community.garden import Garden
from engine.game import Level

# Made anew for each call, so that it has no picture once Discord has refused one.
Sample: TypeAlias = Callable[[], Awaitable[Content]]

PLAYER = "Sample"


def samples(app: App, venue: Venue, *, pictures: bool) -> dict[str, Sample]:
    assert app.client.user
    player = Person(app.client.user.id, PLAYER)
    tables = {"Lobby": _lobby(venue, player)}
    for key, game in GAMES.items():
        tables[f"{game.title} table"] = _played(_lobby(venue, player, key), until=0)
    tables["Result"] = _played(_lobby(venue, player), until=None)
    tables["Ping"] = _played(_lobby(venue, player), until=0)
    tables["Ping"].post_anew(player.id)

    maker = app.posts.content
    if not pictures:
        maker = replace(maker, may_attach=lambda _guild, _channel: False)
    posts: dict[str, Sample] = {name: partial(maker.make, table) for name, table in tables.items()}
    return posts | {"Community Garden announcement": partial(_announcement, maker, venue)}


def _lobby(venue: Venue, player: Person, game: str = DEFAULT_GAME) -> Table:
    table = Table(
        id="sample",
        venue=venue,
        game=game,
        seed="sample",
        secret="sample",
        size=GAMES[game].default_seats,
        pace=Pace.LIVE,
        level=Level.NORMAL,
        options={option.key: option.default for option in GAMES[game].server_options},
    )
    seating.sit(table, player)
    return table


def _played(table: Table, until: int | None) -> Table:
    """Deal, and make plain moves until it is this chair's Turn or the Season is over."""
    seating.start_season(table)
    assert table.match
    choose = RULES[table.game].players[Level.EASY]
    while (chair := table.to_act) is not None and chair != until:
        table.play(chair, choose(table.match.view(chair), str(table.turn)), Mover.RIVAL)
    return table


async def _announcement(maker: ContentMaker, venue: Venue) -> Content:
    may_attach = maker.may_attach(venue.guild, venue.channel)
    picture = await portrait(maker.workers, Garden()) if may_attach else None
    return Content(news.sown(PLAYER, picture))
