"""A person's stats and rating, and what a Season's outcome does to them."""

from collections import Counter
from collections.abc import Collection, Mapping
from typing import NamedTuple

from pydantic import BaseModel

from bot.features.standings.ratings import Contest, Rating, RatingVerdict
from bot.games.catalog import GAMES
from bot.kit.pages import Page
from bot.table.outcome import Outcome, Stake
from bot.table.remarks import Record
from engine.game import Result


class Standing(BaseModel):
    """One person's record in one game on one server."""

    name: str = ""  # from the last Season that they played
    seasons: int = 0
    trophies: int = 0
    matches: int = 0
    best: int | None = None
    stats: dict[str, Counter[str]] = {}  # those that the game declares
    rivals: dict[str, Record] = {}  # by the rival's name

    rating: Rating = Rating()
    rated: int = 0  # how many Seasons have counted toward it
    # What their last Season did to the rating, and why.
    change: int = 0
    verdict: RatingVerdict = RatingVerdict.RATED

    def add_result(self, result: Result, game: str) -> None:
        self.seasons += 1
        self.trophies += result.place == 1
        self.best = result.score if self.best is None else max(self.best, result.score)
        for stat in GAMES[game].stats:
            self.stats.setdefault(stat.key, Counter()).update(stat.count(result))

    def add_meeting(self, rival: str, own_place: int, its_place: int) -> None:
        ahead, behind, level = self.rivals.get(rival, Record())
        self.rivals[rival] = Record(
            ahead + (own_place < its_place),
            behind + (own_place > its_place),
            level + (own_place == its_place),
        )

    def add_verdict(self, verdict: RatingVerdict, rating: Rating) -> None:
        self.rated += verdict is RatingVerdict.RATED or rating != self.rating
        self.change = rating.points - self.rating.points
        self.verdict, self.rating = verdict, rating

    def reset_rating(self) -> None:
        self.rating, self.rated, self.change, self.verdict = Rating(), 0, 0, RatingVerdict.RESET
        self.rivals = {}


class Ranked(NamedTuple):
    standing: Standing
    rank: int | None  # on the server's leaderboard, if they are on it


class LeaderboardPage(NamedTuple):
    """One page of a leaderboard, as one person sees it."""

    game: str
    page: Page
    rows: dict[int, Ranked]  # by user, the best first
    own: Ranked | None  # the viewer's
    own_page: int | None


def finishers(outcome: Outcome) -> list[int]:
    """The users for whom this counts as a Season played."""
    people = (entry for entry in outcome.entries.values() if not entry.guest)
    return [entry.user for entry in people if outcome.results and entry.played]


def updated(
    outcome: Outcome, before: Mapping[int, Standing], earlier_finishers: Collection[int]
) -> dict[int, Standing]:
    """The standings that an outcome changes, by user.

    A Match counts once for each person, so not again for its `earlier_finishers`.
    """
    people = [entry for entry in outcome.entries.values() if not entry.guest]
    standings = {e.user: before.get(e.user, Standing()).model_copy(deep=True) for e in people}
    contest = Contest(outcome, {user: standing.rating for user, standing in standings.items()})
    for entry in people:
        standing = standings[entry.user]
        verdict, rating = contest.judge(entry)
        called_off = outcome.match_ended and entry.stake is Stake.HELD
        if not (outcome.results or called_off or verdict is RatingVerdict.FORFEIT):
            del standings[entry.user]  # Nothing of theirs was at stake.
            continue
        if outcome.results and entry.played:
            result = outcome.results[entry.chair]
            standing.add_result(result, outcome.game)
            for chair, rival in outcome.rivals.items():
                standing.add_meeting(rival, result.place, outcome.results[chair].place)
            standing.matches += entry.user not in earlier_finishers
        standing.name = entry.name
        standing.add_verdict(verdict, rating)
    return standings
