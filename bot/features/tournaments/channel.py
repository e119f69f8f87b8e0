"""A tournament's channel: its post, and a thread for each of its tables.

A request for a bare thread has no nonce, and discord.py repeats one that fails with a 5xx. So each
thread is made from a starter message, which does have a nonce and can carry only one thread.
"""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial

import discord

from bot.chat.calls import twice_if_broken
from bot.chat.delivery import CannotPostError, Content, Delivery
from bot.chat.errors import Code
from bot.chat.languages import Languages
from bot.chat.permissions import granted_in, titles
from bot.chat.posts.plan import PostState, Situation
from bot.chat.posts.reminders import Reminders
from bot.chat.posts.updater import PostUpdate
from bot.features.tournaments.model import Alert, AlertKind, Stage, Tournament
from bot.features.tournaments.screens import messages, post
from bot.features.tournaments.screens.pictures import draw_tournament
from bot.kit.text import joined
from bot.runtime.language import tr
from bot.runtime.workers import Workers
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
    if not missing:
        return ""
    return tr(
        "To run a tournament here, I need {permissions}.",
        permissions=joined(f"**{title}**" for title in missing),
    )


@dataclass
class TournamentChannel:
    """Each call can be repeated without doubling anything."""

    delivery: Delivery
    languages: Languages
    workers: Workers
    reminders: Reminders

    async def picture(
        self, tournament: Tournament, page: int = 0, user: int | None = None
    ) -> bytes | None:
        if not tournament.rounds:
            return None
        return await self.workers.draw(partial(draw_tournament, tournament, page), user)

    async def show(
        self, tournament: Tournament, record: Callable[[Post], Awaitable[None]], *, unsure: bool
    ) -> None:
        """Bring its post up to date."""
        await self.delivery.check_venue(tournament.venue)
        state = PostState(tournament.revision, tournament.call)
        content = partial(self._content, tournament)
        update = PostUpdate(self.delivery, tournament.venue, tournament.id, state, content, record)
        async with self.languages.of_server(tournament.guild):
            await update.run(tournament.post, Situation(unsure=unsure))

    async def send_starter(self, tournament: Tournament, number: int) -> int | None:
        """The message that names a heat's players. None if it was sent before, and is deleted."""
        await self._for_threads(tournament)
        heat = tournament.heats[number]
        # After a restore, the channel may hold a starter for this table that names other players.
        names = (tournament.entrants[player].name for player in heat.players)
        subject = _subject(tournament, len(tournament.rounds), number, heat.starters_lost, *names)
        async with self.languages.of_server(tournament.guild):
            content = Content(messages.starter_screen(tournament, number), subject)
            return await self.delivery.send_once(tournament.venue, content, unsure=True)

    async def send_alert(self, tournament: Tournament, alert: Alert) -> None:
        if alert.kind is AlertKind.CHECK_IN and tournament.stage is not Stage.SIGN_UP:
            return
        await self.delivery.check_venue(tournament.venue)
        pinged = alert._replace(users=await self.reminders.to_ping(alert.users))
        async with self.languages.of_server(tournament.guild):
            content = Content(
                messages.alert_screen(tournament, pinged),
                _subject(tournament, alert.kind, *alert.users),
                pings=pinged.users,
                notification=messages.alert_text(tournament, pinged),
            )
            await self.delivery.send_once(tournament.venue, content, unsure=True)

    async def make_thread(self, tournament: Tournament, number: int, starter: int) -> bool:
        """Returns False if the starter is gone."""
        channel = await self._for_threads(tournament)
        if channel.get_thread(starter):
            return True
        async with self.languages.of_server(tournament.guild):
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

    async def _for_threads(self, tournament: Tournament) -> discord.TextChannel:
        await self.delivery.check_venue(tournament.venue)
        channel = self.delivery.client.cached_channel(tournament.guild, tournament.channel)
        if not isinstance(channel, discord.TextChannel):
            raise CannotPostError("Its channel is out of reach.")
        if problem := why_cannot_host(granted_in(channel)):
            raise CannotPostError(problem)
        return channel

    async def _content(self, tournament: Tournament) -> Content:
        client, place = self.delivery.client, (tournament.guild, tournament.channel)
        problem = why_cannot_host(granted_in(client.cached_channel(*place)))
        picture = await self.picture(tournament) if client.may_attach(*place) else None
        champion = post.champion_user(tournament)
        return Content(
            post.post_screen(tournament, picture, problem=problem),
            tournament.id,
            tournament.revision,
            pings=[champion] if champion else [],
            in_words=lambda _: post.post_screen(tournament, None, problem=problem),
        )


def _subject(tournament: Tournament, *labels: str | int) -> str:
    return derive(tournament.id, *labels)[:NONCE_LENGTH]
