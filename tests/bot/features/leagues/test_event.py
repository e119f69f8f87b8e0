"""The next league night under Discord's Events."""

from datetime import datetime

import discord
import pytest

from bot.features.leagues.event import CHANGES_AN_HOUR
from bot.runtime.clock import DAY, HOUR, MINUTE
from tests.bot.features.leagues.hosting import open_league
from tests.bot.features.roles.giving import allow_bot, problems

OVER = (discord.EventStatus.completed.value, discord.EventStatus.cancelled.value)


def listed(club):
    events = club.env.backend.get_guild(club.guild.id).scheduled_events.values()
    return [event for event in events if event.status not in OVER]


async def the_event(league):
    await league.club.wait(2)
    [event] = listed(league.club)
    starts = datetime.fromisoformat(event.scheduled_start_time).timestamp()
    assert starts == (await league.stored()).starts
    return event


def calls(club):
    return [r for r in club.env.http_requests if "scheduled-events" in r.path]


async def switch_off(club):
    boss = club.join("Boss", manage_guild=True)
    page = await boss.press(await boss.slash("settings"), "Events and roles")
    await boss.pick(page, "league_event", "0")
    await club.wait(2)


async def test_one_event_follows_a_skip_a_night_and_the_end(tmp_path):
    async with open_league(tmp_path) as league:
        club, host = league.club, league.host
        await league.create()
        first = await the_event(league)
        assert first.name == "Fridays"
        assert first.description.startswith("League night 1 of 8: **Root Rivals**.")
        asked, before = await host.slash("league skip"), first.scheduled_start_time
        await host.press(asked, *asked.presses("league-skip"))
        assert (await the_event(league)).id == first.id
        assert first.scheduled_start_time > before
        await league.play_night([club.ann, club.bo])
        assert "night 2 of 8" in (await the_event(league)).description
        asked = await host.slash("league end")
        await host.press(asked, *asked.presses("league-end"))
        await club.wait(2)
        assert not listed(club)


async def test_a_pause_removes_it_and_resuming_brings_it_back(tmp_path):
    async with open_league(tmp_path) as league:
        club = league.club
        await league.create()
        while (await league.stored()).running:
            await the_event(league)
            await league.back_at(MINUTE)
            await club.wait(2 * MINUTE)
        assert not listed(club)
        await league.host.press(club.post, "Resume the league")
        await the_event(league)


async def test_a_restart_makes_no_second_and_leaves_other_peoples_alone(tmp_path):
    async with open_league(tmp_path) as league:
        club, backend = league.club, league.club.env.backend
        await league.create()
        event, made = await the_event(league), len(calls(club))
        await club.restart(down_for=HOUR)
        await the_event(league)
        assert len(calls(club)) == made
        alike = {"name": "Fridays", "entity_type": 3, "scheduled_start_time": "2027-01-01T00:00Z"}
        theirs = backend.create_scheduled_event(club.guild.id, creator_id=club.ann.id, **alike)
        backend.create_scheduled_event(club.guild.id, **alike)
        await club.restart()
        await club.wait(2)
        assert listed(club) == [event, theirs]


@pytest.mark.parametrize("change", [None, {"status": 4}, {"name": "Mondays"}])
async def test_it_is_mended_when_someone_deletes_cancels_or_edits_it(tmp_path, change):
    async with open_league(tmp_path) as league:
        club, backend = league.club, league.club.env.backend
        await league.create()
        event = await the_event(league)
        if change:
            backend.edit_scheduled_event(club.guild.id, event.id, change)
        else:
            backend.delete_scheduled_event(club.guild.id, event.id)
        assert (await the_event(league)).name == "Fridays"


async def test_it_does_not_fight_for_ever_with_whoever_deletes_it(tmp_path):
    async with open_league(tmp_path) as league:
        club = league.club
        await league.create()
        for _ in range(CHANGES_AN_HOUR):
            club.env.backend.delete_scheduled_event(club.guild.id, (await the_event(league)).id)
        await club.wait(MINUTE)
        assert not listed(club)
        await club.wait(HOUR)
        await the_event(league)
        await switch_off(club)
        assert not listed(club)


async def test_without_the_permission_discord_is_not_called(tmp_path):
    async with open_league(tmp_path) as league:
        club = league.club
        await allow_bot(club, create_events=False)
        await league.create()
        await club.restart(down_for=DAY)
        assert not await problems(boss := club.join("Di", manage_guild=True))
        assert not calls(club)
        await allow_bot(club, create_events=True)
        await the_event(league)
        await allow_bot(club, create_events=False)
        assert "**Create Events**" in await problems(boss)  # Its event can no longer be kept true.


@pytest.mark.parametrize("status", [400, 503])
async def test_a_refusal_is_reported_and_an_outage_is_waited_out(tmp_path, status):
    async with open_league(tmp_path) as league:
        club, boss = league.club, league.club.join("Di", manage_guild=True)
        club.env.inject_error("POST", "/guilds/*/scheduled-events", status=status, times=5)
        await league.create()
        await club.wait(10 * MINUTE)
        if status == 400:
            assert "Discord refused" in await problems(boss)
            assert club.calls("POST", "scheduled-events") < 5
        else:
            await the_event(league)
