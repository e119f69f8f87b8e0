"""Issuing a challenge, and playing one."""

import asyncio
from dataclasses import dataclass

from bot.core import Core
from bot.features.challenges import deals
from bot.features.challenges.fixture import ChallengeFixture
from bot.features.challenges.model import LENGTH, Challenge, ChallengeDeniedError, Contender, Role
from bot.features.challenges.store import ChallengeStore
from bot.store.errors import ConflictError
from bot.store.seals import sealing
from bot.store.writing import Write
from bot.table import solo
from bot.table.model import Person, Table, Venue
from bot.table.names import seat_name
from engine.randomness import derive


@dataclass
class ChallengeService:
    store: ChallengeStore
    core: Core

    async def issue(self, venue: Venue, by: Person, to: Person | None, game: str) -> str:
        """With a new deal. Returns the challenge's key."""
        settings = await self.core.store.settings.get(venue.guild)
        dealt = deals.fresh(game, settings, self.core.new_secret())
        named = [_contender(to, Role.CHALLENGED)] if to else []
        challenge = self._new(venue, dealt, _contender(by, Role.CHALLENGER), *named)
        await self.store.add(challenge, dealt, ())
        return challenge.id

    async def reusable(self, table_id: str, turn: int, user: int) -> Table:
        """The person's Season that a **Challenge** button was shown with."""
        table = await self.core.store.tables.get(table_id)
        current = table and (table.venue.owner, table.turn) == (user, turn)
        if not (table and current and deals.may_be_reused(table)):
            raise ChallengeDeniedError("unfit")
        if not await self.core.store.seals.is_unused(table):
            raise ChallengeDeniedError("disclosed")
        return await self.core.seasons.finished(table.id, table.season)

    async def issue_from(self, venue: Venue, by: Person, finished: Table) -> str:
        """With the deal and score of a private Season, which is secret from now on."""
        tables = self.core.store.tables
        previous = await tables.season(finished.id, finished.season - 1)
        dealt = await asyncio.to_thread(
            deals.reused, finished, previous, await tables.moves(finished)
        )
        if not (dealt and finished.match):
            raise ChallengeDeniedError("unfit")
        score = finished.match.results()[solo.CHAIR].score
        own = _contender(by, Role.CHALLENGER)._replace(table=finished.id, score=score, done=1)
        challenge = self._new(venue, dealt, own)
        seal = sealing(finished, ChallengeFixture(key=challenge.id))
        try:
            await self.store.add(challenge, dealt, [seal])
        except ConflictError:
            raise ChallengeDeniedError("disclosed") from None
        return challenge.id

    async def play(self, key: str, guild: int, person: Person) -> Table | None:
        """The table to play at, or None if the person's attempt is over."""
        challenge, dealt = await self.store.get(key), await self.store.dealt(key)
        if not challenge or not dealt or challenge.guild != guild:
            raise ChallengeDeniedError("not_kept")
        if (own := challenge.contender(person.id)) and own.table:
            return None if own.done else await self.core.opening.resume(own.table, person)
        if challenge.closed:
            raise ChallengeDeniedError("closed")
        if challenge.is_duel and not own:
            raise ChallengeDeniedError("not_for_you")

        def entering(table: Table) -> Write:
            contender = _contender(person, Role.OTHER)._replace(table=table.id)
            return [self.store.entering(key, dealt, contender)]

        dealt.fixture = ChallengeFixture(key=key)
        venue = Venue(guild=guild, owner=person.id, slot=f"challenge {key}")
        try:
            return await self.core.opening.start_copy(dealt, venue, person, entering)
        except ConflictError:
            raise ChallengeDeniedError("spent") from None

    def _new(self, venue: Venue, dealt: Table, *contenders: Contender) -> Challenge:
        key = derive(self.core.new_secret(), "challenge")[:12]
        closes = self.core.clock.now() + LENGTH
        place = (venue.guild, venue.channel)
        return Challenge(key, *place, dealt.game, dealt.season, closes, contenders=contenders)


def _contender(person: Person, role: Role) -> Contender:
    return Contender(person.id, seat_name(person.name), role)
