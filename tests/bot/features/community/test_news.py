"""Announcements that Discord does not take at first."""

import re

import pytest

from bot.features.community import store
from bot.features.community.feature import CommunityGarden
from bot.runtime.clock import DAY, HOUR, MINUTE
from bot.store.errors import StoreError
from engine.community.garden import Garden
from tests.bot.features.community.test_commands import gardening
from tests.club import open_club

POSTS = "/channels/*/messages"


def carers(club):
    [post] = club.posts()
    return re.findall(r"(\w+) \+\d", post.text)


def waiting(club):
    return [user for (user,) in club.sql("SELECT user FROM community_news ORDER BY serial")]


def tries(club):
    requests = club.env.http_requests
    return sum(r.method == "POST" and r.path.endswith("/messages") for r in requests)


async def test_an_announcement_is_tried_again_by_itself(tmp_path):
    async with gardening(tmp_path, Garden()) as club:
        club.env.inject_error("POST", POSTS, status=503, times=12)
        assert "I will keep trying" in (await club.ann.slash("community care")).text
        await club.bo.slash("community care")
        assert club.posts() == []
        await club.wait(15 * MINUTE)
        assert carers(club) == ["Ann", "Bo"]


async def test_news_outlasts_a_restart_and_comes_in_order_when_it_is_allowed(tmp_path):
    async with gardening(tmp_path, Garden()) as club:
        await club.let_bot_post(False)
        for player in (club.bo, club.ann, club.cy):
            await player.slash("community care")
        await club.restart(down_for=HOUR)
        assert tries(club) == 0
        await club.let_bot_post(True)
        assert carers(club) == ["Bo", "Ann", "Cy"]


async def test_late_news_names_nobody_who_has_since_left_or_been_barred(tmp_path):
    async with gardening(tmp_path, Garden()) as club:
        await club.let_bot_post(False)
        for player in (club.bo, club.ann, club.cy):
            await player.slash("community care")
        club.guild.remove_member(club.bo.actor)
        await club.join("Mo", manage_messages=True).slash("moderate bar", member=club.cy.actor)
        await club.wait(HOUR)
        await club.let_bot_post(True)
        assert carers(club) == ["Ann"]


async def test_news_that_was_posted_just_before_a_crash_is_not_repeated(tmp_path, caplog):
    async def crash(*_):
        raise StoreError("crashed")

    async with gardening(tmp_path, Garden()) as club:
        club.app.features.get(CommunityGarden).store.save_post = crash
        await club.ann.slash("community care")
        caplog.clear()
        assert club.sql("SELECT * FROM community_posts") == []
        await club.restart(down_for=HOUR)
        await club.bo.slash("community care")
        assert (carers(club), tries(club)) == (["Ann", "Bo"], 1)


async def test_news_that_discord_rejects_does_not_hold_up_the_rest(tmp_path):
    async with gardening(tmp_path, Garden()) as club:
        club.env.inject_error("POST", POSTS, status=400, code=200000, times=1)
        assert "Discord refused" in (await club.ann.slash("community care")).text
        await club.bo.slash("community care")
        assert carers(club) == ["Bo"]


async def test_a_picture_that_discord_refuses_stops_the_servers_uploads(tmp_path):
    async with open_club(tmp_path) as club:
        club.env.inject_error("POST", POSTS, status=403, code=400001, times=1)
        await club.ann.slash("community care")
        assert ("Ann sowed" in club.posts()[0].text, club.posts()[0].alt_texts) == (True, [])
        assert (await club.ann.slash("community show")).alt_texts == []


async def test_waiting_news_is_bounded_forgotten_and_expires(tmp_path, monkeypatch):
    monkeypatch.setattr(store, "MOST_NEWS", 2)
    async with gardening(tmp_path, Garden()) as club:
        await club.let_bot_post(False)
        for player in (club.ann, club.bo, club.cy):
            await player.slash("community care")
        assert waiting(club) == [club.bo.id, club.cy.id]
        await club.bo.press(await club.bo.slash("forget"), "Delete my data")
        assert waiting(club) == [club.cy.id]
        await club.restart(down_for=DAY - MINUTE)
        assert waiting(club) == [club.cy.id]
        await club.wait(DAY + 5 * MINUTE)
        assert (waiting(club), tries(club)) == ([], 0)

        await club.ann.slash("community care")
        assert waiting(club) == [club.ann.id]
        await club.app.store.erasure.delete_server(club.guild.id, club.app.features.declared_tables)
        assert waiting(club) == []


@pytest.mark.parametrize("words", ["hello", "waters the plant"])
async def test_a_mention_is_not_answered_without_permission(tmp_path, words):
    async with gardening(tmp_path, Garden()) as club:
        await club.let_bot_post(False)
        for _ in range(2):
            await club.ann.actor.send(club.channel, f"{club.app.client.user.mention} {words}")
        assert tries(club) == 0


async def test_a_saved_action_is_not_called_lost_if_a_new_home_cannot_be_saved(tmp_path):
    async with gardening(tmp_path, Garden()) as club:
        gardens = club.app.features.get(CommunityGarden).service
        move_home = gardens.move_home

        async def fail_to_adopt(guild, old, new):
            if new:
                raise StoreError("disk full")
            await move_home(guild, old, new)

        await move_home(club.guild.id, club.channel.id, 404)  # as if deleted while offline
        gardens.move_home = fail_to_adopt
        assert "That counted" in (await club.ann.slash("community care")).text


async def test_someone_forgotten_just_before_a_stop_leaves_the_post_afterwards(tmp_path):
    async with gardening(tmp_path, Garden()) as club:
        for player in (club.ann, club.bo):
            await player.slash("community care")
        await club.app.features.get(CommunityGarden).service.forget_person(club.bo.id)
        await club.restart()
        assert carers(club) == ["Ann"]
