"""The public post, and the settings and preferences that shape it."""

import random

import pytest

from bot.kit.text import literal, spoken
from bot.table.model import Pace
from engine.game import Level
from tests.club import open_club
from tests.contract.games.root_rivals import scramble
from tests.settings import choose


async def test_a_post_out_of_sight_or_asked_for_comes_down(tmp_path):
    async with open_club(tmp_path) as club:
        await club.ann.slash("sow")
        first = club.post.id
        await club.bo.actor.send(club.channel, "nice")
        await club.ann.slash("tend")
        assert club.post.id == first

        for _ in range(3):
            await club.bo.actor.send(club.channel, "chatter")
        await club.ann.slash("tend")
        [second] = club.posts()
        await club.bo.slash("table")
        [third] = club.posts()
        assert first < second.id < third.id
        assert not any(club.pings())


async def test_details_hold_the_discards_and_the_personalities(tmp_path):
    async with open_club(tmp_path) as club:
        await club.ann.slash("sow")
        match = (await club.table()).match
        [discard] = match.season.discards
        details = await club.bo.press(club.post, "Details")
        assert discard.title() in details.text.partition("to draw")[0]
        assert all(rival.personality.title() in details.text for rival in match.gardeners[1:])
        assert match.view(None).commitment in details.text


async def test_hidden_cards_change_nothing_that_a_spectator_can_see_or_do(tmp_path):
    async with open_club(tmp_path, pictures=True) as club:
        await club.ann.slash("sow")
        await club.ann.slash("tend")

        async def everything():
            await club.bo.slash("table")
            post, before = club.post, (await club.table()).match
            answers = [repr(await club.bo.press(post, label)) for label in post.buttons]
            assert (await club.table()).match == before
            picture = await post.message.attachments[0].read()
            export = repr(await club.bo.slash("export"))
            return post.text, post.buttons, post.alt_texts, picture, answers, export

        seen = await everything()
        async with club.rigging() as table:
            hands = repr(table.match.season.hands)
            scramble(table.match, None, random.Random(1))
            assert repr(table.match.season.hands) != hands
        assert await everything() == seen


@pytest.mark.parametrize("name", ["@everyone <@&1> `a` ||b|| _c_", "# [x](y)", "ليلى", "🌹"])
async def test_names_are_shown_literally_and_only_the_player_on_turn_is_pinged(tmp_path, name):
    async with open_club(tmp_path) as club:
        odd = club.join(name)
        await club.gather(club.ann, odd)
        for _ in range(2):
            await (await club.on_turn(club.ann, odd)).slash("tend")
        assert f"**{literal(name)}** tended" in club.post.text
        assert name in club.post.alt_texts[0]
        assert club.pings()[-1] == [(await club.table()).user_to_act]
        for request in club.env.http_requests:
            if "components" in (request.json or {}):
                assert request.json["allowed_mentions"]["parse"] == []


async def test_settings_shape_new_tables(tmp_path):
    async with open_club(tmp_path) as club:
        manager, shed = club.join("Mo", manage_guild=True), club.guild.create_text_channel("shed")
        assert "settings" not in club.ann.actor.available_commands(club.channel)
        for field, value in [
            ("pace", "relaxed"),
            ("level", "easy"),
            ("purse", "30"),
            ("repost", "True"),
            ("channels", shed),
        ]:
            await choose(manager, field, value)
        await club.restart()

        assert f"plays in {shed.mention}" in (await club.ann.slash("sow")).text
        club.ann.channel = shed
        await club.ann.slash("sow")
        table = await club.table(shed)
        assert (table.pace, table.level) == (Pace.RELAXED, Level.EASY)
        assert table.match.gardeners[0].purse == 30 - 6
        [first] = club.posts(shed)
        await club.ann.slash("tend")
        [second] = club.posts(shed)
        assert second.id > first.id


async def test_a_deleted_channel_is_no_longer_the_only_one_allowed(tmp_path):
    async with open_club(tmp_path) as club:
        manager, shed = club.join("Mo", manage_guild=True), club.guild.create_text_channel("shed")
        await choose(manager, "channels", shed)
        club.env.backend.delete_channel(shed.id)
        assert "Your Turn" in (await club.ann.slash("sow")).text
        assert str(shed.id) not in str((await manager.slash("settings")).components)


async def test_a_server_can_turn_the_rivals_remarks_off(tmp_path):
    async with open_club(tmp_path) as club:
        await club.ann.slash("sow")
        await club.play_season(club.ann)
        assert "💬" in club.post.text
        manager = club.join("Mo", manage_guild=True)
        await choose(manager, "chatter", "False")
        await manager.slash("table")
        assert "💬" not in club.post.text


async def test_a_season_can_be_finished_from_text_alone(tmp_path):
    async with open_club(tmp_path) as club:
        ann = club.ann
        await ann.pick(await ann.slash("preferences"), "text_only", "True")
        hand = await ann.slash("sow")
        for shown in (hand, club.post):
            assert shown.text == spoken(shown.text)
            assert "'emoji'" not in str(shown.components)
        assert not club.post.alt_texts
        assert "1: empty · 2: empty · 3: empty" in club.post.text

        await club.bo.slash("seat")
        assert club.post.alt_texts, "with a sighted player the picture is there too"
        assert "2: empty" in club.post.text
        await club.bo.slash("leave")
        await club.play_season(ann)
        assert "Harvest Day" in club.post.text


async def test_pings_can_be_turned_off(tmp_path):
    async with open_club(tmp_path) as club:
        await club.bo.pick(await club.bo.slash("preferences"), "pings", "False")
        await club.gather(club.ann, club.bo)
        for _ in range(3):
            await (await club.on_turn(club.ann, club.bo)).slash("tend")
        assert {user for pinged in club.pings() for user in pinged} == {club.ann.id}


async def test_a_few_purses_are_offered_and_an_earlier_choice_stands(tmp_path):
    async with open_club(tmp_path) as club:
        async with club.app.store.settings.change(club.guild.id) as settings:
            settings.options["purse"] = 25
        shown = await choose(club.join("Mo", manage_guild=True), "workbench", "0")
        [menu] = (menu for menu in shown.selects if menu["custom_id"].endswith("purse"))
        offered = {option["value"]: option["default"] for option in menu["options"]}
        assert offered == {"11": False, "16": False, "25": True, "30": False, "100": False}
        await club.ann.slash("sow")
        assert (await club.table()).match.starting_purse == 25
