"""The screens of a league, for tests/tour.py."""

from tests.bot.features.leagues.hosting import HostedLeague


async def scene(tour):
    league = HostedLeague(tour.club, tour.boss)
    await league.create(starts="friday 8:00 UTC")
    await league.create(name="☘", game="treasure", nights=2)
    await tour.ann.slash("league show")
    await league.back_at(60)
    await tour.press(tour.cy, tour.club.post, "tournament-join")
    await tour.press(tour.boss, await tour.boss.slash("league skip"), "league-skip")
    await league.play_night([tour.ann, tour.bo])
    await tour.ann.slash("league show")
    await tour.ann.slash("leaderboard", game="hall")
    await tour.press(tour.boss, await tour.boss.slash("league end"), "league-end")
