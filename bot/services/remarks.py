"""Choosing when a rival speaks, and which of its lines. The table stores the choice."""

from collections.abc import Awaitable, Callable, Iterator, Mapping, Sequence
from itertools import product
from typing import NamedTuple

from bot.games.catalog import GAMES
from bot.kit.incidents import Incident, IncidentKind
from bot.screens.voices import VOICES
from bot.table.model import Mover, Phase, Table
from bot.table.remarks import Line, Occasion, Record, Remark
from engine.randomness import Stream

MOST_INTERJECTIONS = 2  # in a Season, besides a greeting and a word on the result
LEAST_RECORD = 2  # untied Seasons between a rival and a person, before it mentions their record
REST_SEASONS = 3  # A line said in Season 1 may come back in Season 4.
LATER_GREETING_ODDS = 15  # percent, after a Match's first Season

# For the culprit and for the victim. A line about meddling also fits a theft.
_ATTACKS = {
    IncidentKind.THEFT: ((Occasion.STOLE, Occasion.MEDDLED), (Occasion.ROBBED, Occasion.CROSSED)),
    IncidentKind.MEDDLING: ((Occasion.MEDDLED,), (Occasion.CROSSED,)),
}


class Cue(NamedTuple):
    """A reason for one chair to speak to another."""

    speaker: int
    occasion: Occasion
    to: int
    mine: int = 0
    yours: int = 0


class Remarks:
    # Gives each person's record against each rival. The feature that keeps them sets it.
    records: Callable[[Table], Awaitable[Mapping[int, Mapping[str, Record]]]] | None = None

    async def react(self, table: Table, turn_before: int) -> None:
        """After a change, and before any chair changes hands for the next Season."""
        if table.turn == turn_before or not any(seat.named_rival for seat in table.seats):
            return
        chatter, luck = table.chatter, Stream(table.secret, f"remark {table.turn}")
        dealt = chatter.season != table.season
        if dealt:
            chatter.season, chatter.incidents, chatter.interjections = table.season, 0, 0
        fresh = _fresh_incidents(table)
        chatter.remark = None
        if table.phase is Phase.BETWEEN:
            _say(table, list(_on_result(table, luck)), luck)
            if table.unsaved.finished:
                table.unsaved.finished.chatter.remark = chatter.remark
        elif not (dealt and _say(table, await self._greetings(table, luck), luck)):
            _interject(table, fresh, luck)

    async def _greetings(self, table: Table, luck: Stream) -> list[Cue]:
        if table.fixture or not (table.season == 1 or luck.chance(LATER_GREETING_ODDS)):
            return []
        # A deal does not wait for outcomes to be counted, so under load this may lag a Season.
        records = await self.records(table) if self.records else {}
        cues = []
        for chair in _people(table):
            seat = table.seats[chair]
            if seat.guest or not (own := records.get(seat.user or 0)):
                continue
            for rival in _rivals(table):
                yours, mine, _ = own.get(table.seats[rival].name, Record())
                if mine != yours and mine + yours >= LEAST_RECORD:
                    occasion = Occasion.LEADING if mine > yours else Occasion.TRAILING
                    cues.append(Cue(rival, occasion, chair, mine, yours))
        return luck.shuffled(cues)


def _fresh_incidents(table: Table) -> list[Incident]:
    assert table.match
    found = list(GAMES[table.game].incidents(table.match.view(None)))
    fresh, table.chatter.incidents = found[table.chatter.incidents :], len(found)
    return fresh


def _interject(table: Table, incidents: Sequence[Incident], luck: Stream) -> None:
    if table.chatter.interjections >= MOST_INTERJECTIONS:
        return
    people = _people(table)
    for incident in reversed(incidents):
        # What only concerns rivals is half as interesting.
        odds = incident.odds // (1 if {incident.chair, incident.victim} & {*people} else 2)
        if luck.chance(odds) and _say(table, list(_on_incident(table, incident, luck)), luck):
            table.chatter.interjections += 1
            return


def _on_incident(table: Table, incident: Incident, luck: Stream) -> Iterator[Cue]:
    kind, chair, victim, _ = incident
    people, rivals = _people(table), luck.shuffled(_rivals(table))
    if victim is not None:
        boasts, complaints = _ATTACKS[kind]
        if chair in rivals and victim in (*people, *rivals):
            yield from (Cue(chair, occasion, victim) for occasion in boasts)
        if victim in rivals and chair in (*people, *rivals):
            yield from (Cue(victim, occasion, chair) for occasion in complaints)
        if victim in people:
            yield from (Cue(rival, Occasion.SORRY, victim) for rival in rivals if rival != chair)
    elif chair in people:
        occasion = Occasion.IMPRESSED if kind is IncidentKind.FEAT else Occasion.SORRY
        yield from (Cue(rival, occasion, chair) for rival in rivals)
    elif chair in rivals and kind is IncidentKind.FEAT:
        yield from (Cue(chair, Occasion.PROUD, person) for person in luck.shuffled(people))


def _on_result(table: Table, luck: Stream) -> Iterator[Cue]:
    assert table.match
    place = [result.place for result in table.match.results()]
    people = sorted(luck.shuffled(_people(table)), key=place.__getitem__)
    for person in people[:1]:
        for rival in luck.shuffled(_rivals(table)):
            if place[person] == 1 < place[rival]:
                yield Cue(rival, Occasion.BEATEN, person)
            elif place[rival] == 1 < place[person]:
                yield Cue(rival, Occasion.WON, person)


def _say(table: Table, cues: Sequence[Cue], luck: Stream) -> bool:
    """Take the first cue whose rival has a new line for it, or else one that has had its rest."""
    chatter = table.chatter
    last_said = {line: chatter.said_in.get(place, 0) for place, line in enumerate(chatter.said)}
    resting = {line for line, season in last_said.items() if table.season - season < REST_SEASONS}
    for barred, (speaker, occasion, to, mine, yours) in product((last_said, resting), cues):
        rival = table.seats[speaker].name
        lines = (Line(rival, occasion, number) for number in range(len(VOICES[rival][occasion])))
        if free := [line for line in lines if line not in barred]:
            line = luck.choice(free)
            chatter.remark = Remark(line, to, mine, yours)
            if line not in last_said:
                chatter.said.append(line)
            chatter.said_in[chatter.said.index(line)] = table.season
            return True
    return False


def _rivals(table: Table) -> list[int]:
    return [chair for chair, seat in enumerate(table.seats) if seat.named_rival]


def _people(table: Table) -> list[int]:
    """The chairs of people and guests, less any that a stand-in plays, or has just played."""
    absent = {played.chair for played in table.unsaved.played if played.mover is Mover.STAND_IN}
    seats = enumerate(table.seats)
    return [chair for chair, seat in seats if seat.user and not seat.away and chair not in absent]
