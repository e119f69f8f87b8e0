"""The hub: /help, its pinned post, and the way from it into each game."""

from io import BytesIO

import pytest
from PIL import Image

from bot.features.community.feature import LISTING
from bot.games.catalog import GAMES
from bot.kit.pictures import canvas
from bot.kit.screen import Press
from bot.table.model import Phase
from tests.club import open_club
from tests.loopback import limits

TITLES = [*(game.title for game in GAMES.values()), str(LISTING.title)]


async def pinned_hub(club):
    manager = club.join("Mo", manage_guild=True)
    await manager.press(await manager.slash("help"), "Post for everyone")
    return club.post


@pytest.mark.parametrize("key", GAMES)
async def test_a_pinned_hub_leads_into_a_game_in_two_taps_and_stays_as_it_is(tmp_path, key):
    async with open_club(tmp_path) as club:
        hub = await pinned_hub(club)
        await club.restart(down_for=3600)
        ways = await club.ann.press(hub, hub.labelled("Play")[list(GAMES).index(key)])
        hand = await club.ann.press(ways, "Play now")
        table = await club.table()
        assert (table.game, table.phase, table.people) == (key, Phase.PLAYING, [club.ann.id])
        assert hand.presses("move", "step") or hand.selects
        assert club.posts()[0].components == hub.components


async def test_the_hub_leads_to_the_community_garden_and_teaches_every_game(tmp_path):
    async with open_club(tmp_path) as club:
        hub = await pinned_hub(club)
        await club.restart()
        await club.ann.press(await club.ann.press(hub, hub.labelled("Play")[-1]), "Care")
        assert club.sql("SELECT user FROM community_carers") == [(club.ann.id,)]
        tutorials = [*(game.tutorial for game in GAMES.values()), None]
        games = (await club.bo.press(hub, "Learn")).labelled("Learn")
        for learn, title, tutorial in zip(games, TITLES, tutorials, strict=True):
            lesson = await club.bo.press(await club.bo.press(hub, "Learn"), learn)
            if tutorial:
                assert Press.parse(learn).verb == tutorial.verb
                assert lesson.buttons
            else:
                assert f"{title} · 1 of" in lesson.text
        assert club.posts()[0].components == hub.components


async def test_play_gathers_friends_or_offers_what_a_taken_channel_allows(tmp_path):
    async with open_club(tmp_path) as club:
        hub = await pinned_hub(club)
        first, second, *_ = hub.labelled("Play")
        await club.ann.press(await club.ann.press(hub, second), "With friends")
        await club.restart()
        await club.bo.press(await club.bo.press(hub, second), "Take a seat")
        assert (await club.table()).people == [club.ann.id, club.bo.id]
        ways = await club.cy.press(hub, first)
        assert list(ways.buttons) == ["Play privately", "Play in a thread", "Learn", "All games"]
        await club.cy.press(ways, "Play in a thread")
        assert (await club.table(club.channel.threads[0])).game == next(iter(GAMES))


async def test_a_hub_among_announcements_opens_tables_only_if_the_server_plays_there(tmp_path):
    async with open_club(tmp_path) as club:
        hub = await pinned_hub(club)
        play = hub.labelled("Play")[0]
        await club.deny(club.ann, club.channel, send_messages=True)
        assert "for reading" in (await club.ann.press(hub, play)).text
        async with club.app.store.settings.change(club.guild.id) as settings:
            settings.channels = [club.channel.id]
        assert "Play now" in (await club.ann.press(hub, play)).buttons


async def test_help_adds_my_tables_and_open_ones_but_its_post_is_the_same_for_all(tmp_path):
    async with open_club(tmp_path) as club:
        before = await pinned_hub(club)
        manager = club.join("Max", manage_guild=True)
        mine, other = await club.new_channel("mine"), await club.new_channel("other")
        await manager.at(mine).slash("sow")
        await club.bo.at(other).slash("seat")
        hub = await manager.slash("help")
        assert hub.private
        assert hub.text.index(TITLES[-1]) < hub.text.index(mine.mention)
        assert hub.text.index("Your Turn") < hub.text.index(other.mention)
        assert len(list(limits.walk(hub.components))) <= 30, "of 40, so that it can grow"
        await manager.press(hub, "Post for everyone")
        assert (club.post.text, club.post.buttons) == (before.text, before.buttons)
        assert "Post for everyone" not in {
            **before.buttons,
            **(await club.bo.slash("help")).buttons,
        }
        listed = await club.ann.press(before, "My games")
        assert other.mention in (await club.ann.press(listed, "Open tables")).text
        assert "Your games" in (await club.bo.press(before, "My games")).text


async def test_the_covers_are_drawn_once_and_left_out_where_unwanted(tmp_path):
    async with open_club(tmp_path) as club:
        drawn = []

        async def draw(picture, user=None):
            drawn.append(picture())
            return drawn[-1]

        club.app.workers.draw = draw
        for player in (club.ann, club.bo):
            assert len((await player.slash("help")).alt_texts) == 1
            for play in (await player.slash("help")).labelled("Play")[: len(GAMES)]:
                assert (await player.press(await player.slash("help"), play)).alt_texts
        assert len(set(drawn)) == len(drawn) == 1 + len(GAMES)
        assert {Image.open(BytesIO(picture)).width for picture in drawn} == {canvas.WIDTH}

        await club.ann.pick(await club.ann.slash("preferences"), "text_only", "True")
        spoken = await club.ann.slash("help")
        assert "🌱" not in spoken.text
        await club.deny(club.env.backend.bot_user, club.channel, attach_files=True)
        for hub in (spoken, await club.bo.slash("help"), await pinned_hub(club)):
            assert not hub.message.attachments
            assert all(title in hub.text for title in TITLES)
            assert len(hub.labelled("Play")) == len(TITLES)


async def test_a_mention_and_a_direct_message_show_the_same_hub(tmp_path):
    async with open_club(tmp_path) as club:
        pinned = await pinned_hub(club)
        await club.ann.actor.send(club.channel, club.app.client.user.mention)
        await club.ann.actor.send_dm("hello")
        for hub in (club.post, *club.ann.dms()):
            assert hub.id != pinned.id
            assert (hub.text, hub.buttons) == (pinned.text, pinned.buttons)
        assert len(club.ann.dms()) == 1
