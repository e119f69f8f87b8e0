"""The settings for Events and roles, and their problems on /status, for tests/tour.py."""

import discord

from tests.bot.features.leagues.hosting import HostedLeague
from tests.bot.features.roles.giving import CUP, LEAGUE, MONTH, allow_bot


async def scene(tour):
    club, boss, make = tour.club, tour.boss, tour.club.guild.create_role
    high = make("☘☘")
    strong = make("☘☘☘", permissions=discord.Permissions(kick_members=True))
    plain = make("☘")
    await HostedLeague(club, boss).create(name="☘")
    await club.wait(2)
    await allow_bot(club, manage_roles=False, create_events=False)
    page = await boss.press(await boss.slash("settings"), "settings-page::0:league_event")
    await boss.slash("status")
    for key, role in (
        (CUP, plain),
        (LEAGUE, club.guild.default_role),
        (MONTH, strong),
        (CUP, high),
    ):
        page = await tour.press(boss, await boss.pick(page, key, role), "settings-page")
    await boss.slash("status")
    club.env.backend.delete_role(club.guild.id, plain.id)
    await club.env.settle()
    await boss.slash("status")
    await boss.pick(page, "league_event", "0")
    await boss.slash("status")
    await boss.pick(page, CUP)
    await boss.slash("status")
