"""`root-rivals run` with the bugs that PLANTED names, to show that the soak's checks can fail."""

import asyncio
import os
from dataclasses import replace

from bot.chat.delivery import Delivery
from bot.chat.posts.service import PostService
from bot.cli.main import main
from bot.features.tournaments import channel as tournaments
from bot.games.catalog import DEFAULT_GAME, GAMES
from bot.games.root_rivals import words
from bot.screens import post
from bot.store.tables import TableStore
from bot.table import moves
from engine.root_rivals import match


def lost():
    """Announce a move, and only later store it."""
    save, get, unsaved = TableStore.save, TableStore.get, {}

    async def save_later(store, table, now):
        async def later():
            await asyncio.sleep(1)
            await save(store, table, now)

        if not table.unsaved.played or table.revision < 2:
            return await save(store, table, now)
        unsaved[table.id] = asyncio.create_task(later())
        return None

    async def get_when_saved(store, table_id):
        if table_id in unsaved:
            await unsaved[table_id]
        return await get(store, table_id)

    TableStore.save, TableStore.get = save_later, get_when_saved


def twice():
    """Never mind a press's turn number."""
    moves.is_stale = lambda *_: False


def gold():
    """Let the house keep a coin of somebody's."""
    collect = match.Match._collect_antes

    def overcharge(self):
        collect(self)
        self.gardeners[0] = replace(self.gardeners[0], purse=self.gardeners[0].purse - 1)
        self.house += 1

    match.Match._collect_antes = overcharge


def stuck():
    """Forget at a start what was owed."""

    PostService.retry = lambda *_: None


def posts():
    """Never look for a post that was made but not recorded."""

    async def nothing(*_):
        return []

    Delivery.find = nothing


def leak():
    """Name a card of somebody's hand on the post."""
    people = post.small_print

    def blab(table):
        if GAMES[table.game] is not GAMES[DEFAULT_GAME]:
            return people(table)
        return f"{people(table)}\n{words.title(table.match.season.hands[0][0])}"

    post.small_print = blab


def tournament():
    """Send each table's thread starter twice."""
    send_starter = tournaments.TournamentChannel.send_starter

    async def twice(channel, cup, number):
        cup.heats[number].starters_lost += 1
        await send_starter(channel, cup, number)
        cup.heats[number].starters_lost -= 1
        return await send_starter(channel, cup, number)

    tournaments.TournamentChannel.send_starter = twice


BUGS = {bug.__name__: bug for bug in (lost, twice, gold, stuck, posts, leak, tournament)}

if __name__ == "__main__":
    for name in os.environ["PLANTED"].split():
        BUGS[name]()
    main(["run"])
