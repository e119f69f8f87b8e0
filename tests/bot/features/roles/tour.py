"""The settings for roles and Events, and their problems on /status, for tests/tour.py."""

from tests.bot.features.roles.giving import CUP, LEAGUE, allow_bot


async def scene(tour):
    club, boss = tour.club, tour.boss
    role = club.guild.create_role("☘")
    await allow_bot(club, manage_roles=False, create_events=False)
    page = await boss.press(await boss.slash("settings"), "settings-page::0:league_event")
    page = await boss.pick(page, "league_event", "1")
    page = await boss.press(page, page.presses("settings-page")[-1])
    await boss.pick(page, CUP, role)
    await boss.pick(page, LEAGUE, club.guild.default_role)
    await boss.slash("status")
