"""A soak's tournament and league night: their people, and the checks on how they ran."""

import asyncio
import re
from collections import Counter
from contextlib import suppress
from datetime import UTC, datetime, timedelta

from bot.features.leagues.model import League
from bot.features.tournaments.model import Stage, Tournament
from tests.loopback.reading import offers

LEAGUE_RULE = "Nights that count"  # on each of a league's own posts


class Cup:
    """Like a Party, they know only what they can see. `party(thread, people)` plays one table."""

    def __init__(self, discord, audit, entrants, party):
        self.audit, self.party = audit, party
        self.guild = discord.add_guild()
        self.channel = self.guild.add_channel()
        self.host = discord.add_person("Host", manage_events=True)
        self.people = [discord.add_person(f"Gardener {n + 1}") for n in range(entrants)]
        self.parties = {}  # by thread
        self._joins = {}  # each person's last press
        self._kept = {}  # each heat at the last look

    @property
    def posts(self):
        headed = (message for message in self.channel.messages() if message.text.startswith("## "))
        return [message for message in headed if LEAGUE_RULE not in message.text]

    @property
    def over(self):
        return any("champion" in post.text for post in self.posts)

    async def play(self):
        async with asyncio.TaskGroup() as group:
            playing = {}
            while not self.over:
                self._sign_up()
                for thread in self.channel.threads:
                    if thread.id not in self.parties:
                        self.parties[thread.id] = self.party(thread, self.people)
                    if thread.id not in playing:
                        playing[thread.id] = group.create_task(self.parties[thread.id].play())
                await asyncio.sleep(0.5)
            for task in playing.values():
                task.cancel()

    async def play_to_the_end(self, seconds):
        for party in self.parties.values():
            party.rowdy = False
        with suppress(TimeoutError):
            await asyncio.wait_for(self.play(), seconds)
            await self.channel.until(lambda: len(self.posts) == 1)

    def _sign_up(self):
        if not self.posts:
            self._create()
        elif offers(post := self.posts[-1], "tournament-join"):
            if not (missing := [person for person in self.people if not self._is_in(person)]):
                self.host.press(post, "Start")
            for person in missing[:8]:
                self._joins[person] = person.press(post, "Join")

    def _create(self):
        self.host.slash(self.channel, "tournament create")

    def _rows(self, columns, table):
        return self.audit.bot.sql(f"SELECT {columns} FROM {table} WHERE guild = {self.guild.id}")

    def _is_in(self, person):
        replies = self._joins[person].private_replies if person in self._joins else ()
        return any(re.search("You are signed up|already joined", reply.text) for reply in replies)

    def _stored(self):
        rows = self._rows("tournament", "tournaments")
        self._require(len(rows) <= 1, "it was created twice")
        return Tournament.model_validate_json(rows[0][0]) if rows else None

    def _require(self, holds, complaint):
        if not holds:
            self.audit.findings["tournament"].add(complaint)

    def after_kill(self):
        """No draw, thread, table or result that was once stored has changed."""
        rounds = stored.rounds if (stored := self._stored()) else []
        heats = {(r, n): heat for r, heats in enumerate(rounds) for n, heat in enumerate(heats)}
        for key, before in self._kept.items():
            for field in ("players", "starter", "table", "finishes"):
                was = getattr(before, field)
                same = not was or was == getattr(heats.get(key), field, None)
                same |= field == "table" and was in getattr(heats.get(key), "earlier", ())
                self._require(same, f"the {field} of heat {key} changed")
        self._kept = heats

    def at_end(self):
        self.after_kill()
        stored = self._stored()
        if not stored or stored.stage is not Stage.FINISHED or stored.champion is None:
            self._require(False, f"it has no champion, at {stored and stored.stage}")
            return
        users = [entrant.user for entrant in stored.entrants]
        self._require(sorted(users) == [p.id for p in self.people], "a sign-up is lost or doubled")
        titles = self._rows('"user"', "titles")
        self._require(titles == [(users[stored.champion],)], "wrong titles")
        self._require(len(self.posts) == 1, f"it has {len(self.posts)} posts")
        heats = [heat for heats in stored.rounds for heat in heats]
        starters = sorted(heat.starter for heat in heats)
        sent = [m.id for m in self.channel.messages() if m.text.startswith("**")]
        self._require(sent == starters, f"{len(sent)} starters for {len(starters)} heats")
        threads = sorted(thread.id for thread in self.channel.threads)
        self._require(threads == starters, f"{len(threads)} threads for {len(starters)} heats")
        tables = {i: t for i, t in self.audit.tables().items() if t.venue.guild == self.guild.id}
        noted = [table for heat in heats for table in (*heat.earlier, heat.table)]
        self._require(sorted(tables) == sorted(noted), "a table is lost or doubled")
        self._require(len(heats[-1].earlier) + 1 == stored.final_seasons, "the final was cut short")
        field = list(range(len(users)))
        for number, heats in enumerate(stored.rounds, 1):
            seated = sorted(player for heat in heats for player in heat.players)
            self._require(seated == field, f"round {number} did not seat its field once")
            field = sorted(f.player for heat in heats for f in heat.finishes if f.through)
            for heat in heats:
                self._result_is_the_tables(heat, tables, users)

    def _result_is_the_tables(self, heat, tables, users):
        scores = Counter()
        for table in (tables[id_] for id_ in (*heat.earlier, heat.table)):
            results = zip(table.seats, table.match.results(), strict=True)
            scores.update({seat.user: result.score for seat, result in results if seat.user})
        noted = {users[finish.player]: finish.score for finish in heat.finishes}
        self._require(noted == scores, f"{heat.table} ended {scores}, and is noted as {noted}")


class LeagueNight(Cup):
    """A league's first night, which opens at once since it is due within a day."""

    @property
    def tables_posted(self):
        return [message for message in self.channel.messages() if "After night 1" in message.text]

    async def play_to_the_end(self, seconds):
        await super().play_to_the_end(seconds)
        with suppress(TimeoutError):
            await self.channel.until(lambda: self.tables_posted)

    def _create(self):
        starts = f"{datetime.now(UTC) + timedelta(hours=12):%A %H:%M} UTC"
        self.host.slash(
            self.channel, "league create", name="Soak", starts=starts, format="knockout"
        )

    def at_end(self):
        super().at_end()
        leagues = [League.model_validate_json(row) for (row,) in self._rows("league", "leagues")]
        self._require([each.played for each in leagues] == [1], "the night did not count once")
        placed = sorted(user for (user,) in self._rows('"user"', "league_places"))
        self._require(placed == [p.id for p in self.people], "a league place is lost or doubled")
        own = [message for message in self.channel.messages() if LEAGUE_RULE in message.text]
        once = (len(own), len(self.tables_posted)) == (2, 1)
        self._require(once, f"the league has {len(own)} posts, for its start and one night")
