"""Closing each challenge when it is due, and keeping its post up to date."""

import logging
from functools import partial

import discord

from bot.chat.delivery import Content
from bot.chat.errors import is_final
from bot.chat.members import IDS_PER_REQUEST
from bot.chat.posts.plan import PostState
from bot.chat.posts.updater import PostUpdate
from bot.core import Core
from bot.features.challenges import screens
from bot.features.challenges.model import GRACE, LENGTH, NAME, Challenge, Role
from bot.features.challenges.store import ChallengeStore
from bot.runtime.clock import DAY, HOUR
from bot.runtime.expiring import Expiring
from bot.table.model import Venue

log = logging.getLogger(__name__)

GIVE_UP_SECONDS = 2 * DAY  # on posting a result
PATIENCE_SECONDS = 2
LEAVER_SECONDS = 2 * HOUR  # between two looks for leavers, of whom Discord says nothing unasked


class ChallengePosts:
    """Each challenge has one job, in the process that owns its server."""

    def __init__(self, store: ChallengeStore, core: Core) -> None:
        self.store, self.core = store, core
        self._looked: Expiring[bool] = Expiring(core.clock, LEAVER_SECONDS)  # by challenge

    def wake(self, key: str) -> None:
        self.core.jobs.start(_job(key), partial(self._keep_up, key))

    async def wake_all(self) -> None:
        for key in await self.store.active(self.core.clock.now() - GIVE_UP_SECONDS):
            await self.core.jobs.start(_job(key), partial(self._keep_up, key))

    async def current(self, key: str) -> Challenge | None:
        """With the results so far, and only those contenders who still belong to the server."""
        await self.core.outcomes.deliver(NAME)
        await self.core.jobs.wait(_job(key), PATIENCE_SECONDS)
        challenge = await self.store.get(key)
        return challenge and await self._among_members(challenge)

    async def _keep_up(self, key: str) -> float | None:
        challenge = await self.store.get(key)
        if not challenge or not self.core.shards.owns(challenge.guild):
            return None
        if not challenge.closed and await self._follow_clock(challenge):
            return await self._keep_up(key)
        if await self._has_new_leaver(challenge):
            await self.store.mark_changed(key)
            return await self._keep_up(key)
        now, behind = self.core.clock.now(), challenge.post.is_behind(challenge.revision)
        if behind and now < challenge.closes + GIVE_UP_SECONDS:
            try:
                async with self.core.languages.of_server(challenge.guild):
                    await self._show(challenge)
            except discord.HTTPException as error:
                if not is_final(error):
                    raise
                log.warning("Challenge %s cannot be shown: %r", key, error)
        return None if challenge.closed else min(challenge.closes, now + LEAVER_SECONDS)

    async def _follow_clock(self, challenge: Challenge) -> bool:
        """Returns whether the challenge has changed."""
        core, now = self.core, self.core.clock.now()
        if challenge.closes > now + LENGTH:  # The clock has been set back.
            await self.store.move_deadline(challenge.id, now + LENGTH)
        elif not challenge.is_due(now):
            return False
        elif challenge.closes < min(now, core.timeline.heard_since(challenge.guild)):
            await self.store.move_deadline(challenge.id, now + GRACE)
        else:
            for contender in challenge.contenders:
                if contender.table and not contender.done:
                    await core.tables.end(contender.table)
            await core.outcomes.deliver(NAME)
            await self.store.close(challenge.id, now)
        return True

    async def _has_new_leaver(self, challenge: Challenge) -> bool:
        """Its post's `turn` records how many contenders that leaves out."""
        if challenge.closed or not challenge.post.message or self._looked.get(challenge.id):
            return False
        self._looked.keep(challenge.id, True, self.core.clock.now())
        shown = await self._among_members(challenge)
        return len(challenge.contenders) - len(shown.contenders) != challenge.post.turn

    async def _show(self, challenge: Challenge) -> None:
        core, post = self.core, challenge.post
        venue = Venue(guild=challenge.guild, channel=challenge.channel)
        scored = [each.user for each in challenge.contenders if each.score is not None]
        if challenge.closed and scored:  # It waits for Discord, so as to crown nobody who has left.
            await core.members.fetch(venue.guild, scored[:IDS_PER_REQUEST])
        shown = await self._among_members(challenge)
        # By now its post is far up the channel, so a result that is worth telling gets a new one.
        contested = bool(challenge.closed and screens.finishers(shown)[1:])
        left_out = len(challenge.contenders) - len(shown.contenders)
        state = PostState(challenge.revision, max(post.call, 2 if contested else 1), turn=left_out)
        is_news = post.call != state.call

        async def content() -> Content:
            pings = await self._to_ping(shown, contested=contested) if is_news else []
            parting = await self._parting(shown) if contested else None
            screen = screens.post_screen(shown, parting, duel=challenge.is_duel)
            notification = screens.notification(shown, pings)
            return Content(screen, shown.id, shown.revision, pings=pings, notification=notification)

        record = partial(self.store.save_post, challenge.id)
        await PostUpdate(core.delivery, venue, challenge.id, state, content, record).catch_up(post)

    async def _to_ping(self, challenge: Challenge, *, contested: bool) -> list[int]:
        if contested:
            return await self.core.reminders.to_ping(c.user for c in screens.finishers(challenge))
        by, to = map(challenge.with_role, (Role.CHALLENGER, Role.CHALLENGED))
        if by and to and not challenge.closed:
            return await self.core.reminders.to_ping([to.user], by=by.user)
        return []

    async def _parting(self, challenge: Challenge) -> str | None:
        """Where the two best games parted, unless one of their tables has been deleted."""
        pair, tables = screens.finishers(challenge)[:2], self.core.store.tables
        seasons = [await tables.season(each.table, challenge.season) for each in pair]
        moves = [await tables.moves(season) for season in seasons if season]
        dealt = await self.store.dealt(challenge.id)
        return screens.parting_text(dealt, pair, moves) if dealt and moves[1:] else None

    async def _among_members(self, challenge: Challenge) -> Challenge:
        known = [each for each in challenge.contenders if each.user]
        members = await self.core.members.among(challenge.guild, known)
        return challenge._replace(contenders=tuple(members))


def _job(key: str) -> str:
    return f"upkeep of challenge {key}"
