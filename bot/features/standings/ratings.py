"""Which Seasons count toward a rating, against whom, and by how much."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum, auto
from math import hypot, log
from typing import NamedTuple

from openskill.models import BradleyTerryFull

from bot.table.outcome import Entry, Outcome, Stake
from engine.catalog import RULES
from engine.game import Level

# Each opponent is beaten, tied or lost to, so a better place never earns less. The beta, which is
# how much luck decides, is that of openskill's default model at a table of four.
_MODEL = BradleyTerryFull(beta=25 / 6 * 2**0.5)


class Rating(NamedTuple):
    mu: float = 25
    # Lower than openskill's default, which falls so slowly that playing often would gain more
    # points than playing well.
    sigma: float = 5

    @property
    def points(self) -> int:
        """A cautious estimate, so that one lucky Season tops no leaderboard. It starts at 1000."""
        return round(_MODEL.rating(*self).ordinal(z=2, alpha=20, target=700))


# Rivals' ratings never move, so the more a person outgrows them, the less a win is worth.
NORMAL_RIVAL = Rating(25, 1)


def master_rival(game: str) -> Rating:
    """The rating at which the model expects a master to beat a normal rival as often as it does."""
    ahead, (mu, sigma) = RULES[game].master_ahead, NORMAL_RIVAL
    scale = hypot(sigma, sigma, _MODEL.beta, _MODEL.beta)
    return Rating(mu + scale * log(ahead / (1 - ahead)), sigma)


class RatingVerdict(StrEnum):
    RATED = auto()
    # These can lower a rating, and never raise it.
    LATE_HELP = auto()
    STAND_IN = auto()
    FORFEIT = auto()
    FAVOURED = auto()
    # These leave it alone.
    NO_OPPONENT = auto()
    GUESTS = auto()
    HINTS = auto()
    ABSENT = auto()
    CALLED_OFF = auto()
    ALREADY_LOST = auto()
    RESET = auto()  # by a moderator, since that Season

    @property
    def counts(self) -> bool:
        return self in (self.RATED, self.LATE_HELP, self.STAND_IN, self.FORFEIT, self.FAVOURED)


@dataclass(frozen=True)
class Contest:
    outcome: Outcome
    ratings: Mapping[int, Rating]  # by user, as they were before the Season

    def judge(self, entry: Entry) -> tuple[RatingVerdict, Rating]:
        """How the Season counts for this person, and their rating after it."""
        before = self.ratings[entry.user]
        opponents = self._opponents(entry)
        verdict = (
            self._finished(entry) if self.outcome.results else self._cut_short(entry, opponents)
        )
        if not verdict.counts:
            return verdict, before
        if not opponents:
            return RatingVerdict.NO_OPPONENT, before
        field = {entry.chair: before, **opponents}
        [after], *_ = _MODEL.rate(
            [[_MODEL.rating(*rating)] for rating in field.values()],
            ranks=[self._place(chair) for chair in field],
        )
        if verdict is RatingVerdict.RATED:
            return verdict, Rating(after.mu, after.sigma)
        return verdict, before._replace(mu=min(before.mu, after.mu))

    def _finished(self, entry: Entry) -> RatingVerdict:
        held = entry.stake is Stake.HELD
        if entry.stake is Stake.LOST:
            return RatingVerdict.ALREADY_LOST
        if self._has_guests(entry.user):
            return RatingVerdict.LATE_HELP if held else RatingVerdict.GUESTS
        if self.outcome.coached:
            return RatingVerdict.LATE_HELP if held else RatingVerdict.HINTS
        if not entry.played:
            return RatingVerdict.STAND_IN if held else RatingVerdict.ABSENT
        return RatingVerdict.FAVOURED if entry.favoured else RatingVerdict.RATED

    def _cut_short(self, entry: Entry, opponents: Mapping[int, Rating]) -> RatingVerdict:
        """Leaving forfeits, and so does quitting against rivals. Friends may agree to stop."""
        if entry.stake is not Stake.HELD:
            return RatingVerdict.CALLED_OFF
        alone = (
            self.outcome.present == [entry.user]
            and not opponents.keys() <= self.outcome.entries.keys()
        )
        return RatingVerdict.FORFEIT if alone or self._left(entry) else RatingVerdict.CALLED_OFF

    def _place(self, chair: int) -> float:
        """In a Season cut short, rivals come first, then those who stayed, then those who left."""
        if self.outcome.results:
            return self.outcome.results[chair].place
        if chair not in self.outcome.entries:
            return chair
        return self.outcome.size + self._left(self.outcome.entries[chair])

    def _left(self, entry: Entry) -> bool:
        return entry.user not in self.outcome.present or entry.user == self.outcome.quitter

    def _opponents(self, entry: Entry) -> dict[int, Rating]:
        others = (chair for chair in range(self.outcome.size) if chair != entry.chair)
        # Swapping a winning opponent for an easy rival must not wipe out the loss.
        instead = NORMAL_RIVAL if entry.favoured and entry.stake is Stake.HELD else None
        return {chair: rating for chair in others if (rating := self._strength(chair) or instead)}

    def _strength(self, chair: int) -> Rating | None:
        entry = self.outcome.entries.get(chair)
        if entry is None:
            return self._rival()
        if self._has_guests(entry.user):
            return None
        # Beating a champion's stand-in is not beating the champion.
        return self.ratings[entry.user] if entry.played else NORMAL_RIVAL

    def _rival(self) -> Rating | None:
        """Easy rivals have no rating, and masters lose their lead on moves played at `normal`."""
        if self.outcome.level is not Level.MASTER:
            return NORMAL_RIVAL if self.outcome.level is Level.NORMAL else None
        master = master_rival(self.outcome.game)
        lead = master.mu - NORMAL_RIVAL.mu
        return master._replace(mu=master.mu - self.outcome.weakened * lead)

    def _has_guests(self, user: int) -> bool:
        return any(entry.guest and entry.user == user for entry in self.outcome.entries.values())
