"""A tournament's channel: its post, and a thread for each of its tables.

A request for a bare thread has no nonce, and discord.py repeats one that fails with a 5xx. So each
thread is made from a starter message, which does have a nonce and can carry only one thread.
"""

from dataclasses import dataclass
from functools import partial

import discord

from bot.chat.calls import twice_if_broken
from bot.chat.delivery import CannotPostError, Content
from bot.chat.errors import Code
from bot.chat.permissions import granted_in, titles
from bot.chat.posts.plan import PostState
from bot.chat.posts.updater import PostUpdate
from bot.core import Core
from bot.features.tournaments.model import Alert, AlertKind, Tournament
from bot.features.tournaments.screens import messages, post
from bot.features.tournaments.screens.pictures import draw_tournament
from bot.features.tournaments.screens.words import WORDS
from bot.features.tournaments.store import TournamentStore
from bot.kit.text import joined
from bot.store.posts import Post
from engine.randomness import derive

NONCE_LENGTH = 25  # Discord's limit
NEEDED = discord.Permissions(
    view_channel=True,
    send_messages=True,
    read_message_history=True,
    create_public_threads=True,
    send_messages_in_threads=True,
)


def why_cannot_host(granted: discord.Permissions | None) -> str:
    """Names what is known to be missing, or is empty."""
    missing = titles(NEEDED & ~granted) if granted is not None else []
    permissions = joined(f"**{title}**" for title in missing)
    return WORDS.say("cannot_host", permissions=permissions) if missing else ""


@dataclass
class TournamentChannel:
    """Each call can be repeated without doubling anything."""

    core: Core
    store: TournamentStore

    async def show(self, id_: str) -> None:
        """Bring its post up to date."""
        tournament = await self.store.get(id_)
        state = PostState(tournament.revision, tournament.call)
        content, record = partial(self._content, tournament), partial(self.record_post, id_)
        update = PostUpdate(self.core.delivery, tournament.venue, id_, state, content, record)
        async with self.core.languages.of_server(tournament.guild):
            await update.catch_up(tournament.post)

    async def record_post(self, id_: str, post: Post) -> None:
        async with self.store.change(id_) as tournament:
            tournament.post = post

    async def send_alerts(self, tournament: Tournament) -> None:
        for alert in tournament.alerts:
            if alert.kind is not AlertKind.CHECK_IN or tournament.checking_in:
                await self._send_alert(tournament, alert)
            async with self.store.change(tournament.id) as stored:
                stored.alerts = [other for other in stored.alerts if other != alert]

    async def send_starter(self, tournament: Tournament, number: int) -> int | None:
        """The message that names a heat's players. None if it was sent before, and is deleted."""
        await self._for_threads(tournament)
        heat = tournament.heats[number]
        # After a restore, the channel may hold a starter for this table that names other players.
        names = (tournament.entrants[player].name for player in heat.players)
        subject = _subject(tournament, len(tournament.rounds), number, heat.starters_lost, *names)
        async with self.core.languages.of_server(tournament.guild):
            content = Content(messages.starter_screen(tournament, number), subject)
            return await self.core.delivery.send_once(tournament.venue, content, unsure=True)

    async def make_thread(self, tournament: Tournament, number: int, starter: int) -> bool:
        """Returns False if the starter is gone."""
        channel = await self._for_threads(tournament)
        if channel.get_thread(starter):
            return True
        async with self.core.languages.of_server(tournament.guild):
            name = messages.thread_name(tournament, number)
        try:
            await twice_if_broken(
                partial(channel.create_thread, name=name, message=discord.Object(starter))
            )
        except discord.HTTPException as error:
            if error.code not in (Code.HAS_THREAD, Code.MESSAGE_GONE):
                raise
            return error.code == Code.HAS_THREAD
        return True

    async def _send_alert(self, tournament: Tournament, alert: Alert) -> None:
        await self.core.delivery.check_venue(tournament.venue)
        pinged = alert._replace(users=await self.core.reminders.to_ping(alert.users))
        async with self.core.languages.of_server(tournament.guild):
            content = Content(
                messages.alert_screen(tournament, pinged),
                _subject(tournament, alert.kind, *alert.users),
                pings=pinged.users,
                notification=messages.alert_text(tournament, pinged),
            )
            await self.core.delivery.send_once(tournament.venue, content, unsure=True)

    async def _for_threads(self, tournament: Tournament) -> discord.TextChannel:
        await self.core.delivery.check_venue(tournament.venue)
        channel = self.core.client.cached_channel(tournament.guild, tournament.channel)
        if not isinstance(channel, discord.TextChannel):
            raise CannotPostError("Its channel is out of reach.")
        if problem := why_cannot_host(granted_in(channel)):
            raise CannotPostError(problem)
        return channel

    async def _content(self, tournament: Tournament) -> Content:
        client, place = self.core.client, (tournament.guild, tournament.channel)
        problem = why_cannot_host(granted_in(client.cached_channel(*place)))
        picture, winner = None, tournament.winner
        if tournament.rounds and client.may_attach(*place):
            picture = await self.core.workers.draw(partial(draw_tournament, tournament, 0))
        return Content(
            post.post_screen(tournament, picture, problem=problem),
            tournament.id,
            tournament.revision,
            pings=[winner.user] if winner and winner.user else [],
            in_words=lambda _: post.post_screen(tournament, None, problem=problem),
        )


def _subject(tournament: Tournament, *labels: str | int) -> str:
    return derive(tournament.id, *labels)[:NONCE_LENGTH]
