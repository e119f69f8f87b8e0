"""What the bot repeats of members' words, and how much of the plant one of them can waste."""

import pytest

from bot.runtime.clock import DAY
from bot.table.names import without_links
from engine.community.garden import Garden
from tests.bot.features.community.test_commands import gardening, stored
from tests.club import open_club
from tests.cogs.test_privacy import forget
from tests.settings import choose, settings_page


@pytest.mark.parametrize(
    "link",
    [
        *("discord.gg/x", "DISCORD.COM/invite/x", "discordapp.com\\invite\\x", ".gg/x", "t.me/x"),
        *("<https://a.b>", "[a](http://1.2.3.4)", "steam://run", "www.example.de", "example.com,"),
        *("discord.g\u200dg/x", "discord\u200b.gg/x", "ｄｉｓｃｏｒｄ．ｇｇ／ｘ", "discord。gg/x"),
    ],
)
def test_a_link_is_left_out(link):
    assert without_links(f"join {link}\nnow") == "join now"


@pytest.mark.parametrize(
    "words", ["will.i.am", "Mr.Bean", "1.5/2 cups", "awww.", "sun and/or rain", "👩\u200d🌾 Zoë"]
)
def test_other_words_are_kept(words):
    assert without_links(words) == words


async def test_no_post_repeats_a_link(tmp_path):
    async with open_club(tmp_path) as club:
        spammer = club.join("Sam discord.gg/x")
        assert "Links are left out" in (await spammer.slash("seat", guest="discord.gg/x")).text
        await spammer.slash("seat", guest="Pal discord.gg/x")
        await club.restart()
        await club.gather(club.ann)
        assert [seat.name for seat in (await club.table()).seats[:2]] == ["Sam", "Pal"]
        await spammer.slash("community care", words="I water it https://discord.gg/x daily")
        assert "> “I water it daily” — Sam" in club.post.text
        assert not [r for r in club.env.http_requests if "discord.gg" in str(r.json)]


async def test_a_server_can_turn_free_text_off(tmp_path):
    async with open_club(tmp_path) as club:
        boss, ann = club.join("Boss", manage_guild=True), club.ann
        await choose(boss, "free_text", "False")
        await club.restart()
        assert "Guest 1 is seated" in (await ann.slash("seat", guest="Rude")).text
        assert "Guest 2 is seated" in (await ann.slash("seat", guest="Rude")).text
        assert "Your care counted" in (await ann.slash("community care", words="Rude")).text
        assert "Ann +" in club.post.text
        assert "Rude" not in repr(club.posts())


async def test_a_person_may_spend_on_nothing_once_a_day(tmp_path):
    async with gardening(tmp_path, Garden(points=100, bags=99)) as club:
        ann, bo = club.ann, club.bo
        await ann.slash("community grow")
        await ann.slash("community fertilize")
        early = await bo.slash("community fertilize")
        await bo.press(await bo.slash("community grow"), "Spend anyway")
        await club.restart()
        assert "already spent on nothing" in (await bo.press(early, "Spend anyway")).text
        await forget(bo)
        assert "already spent on nothing" in (await bo.slash("community grow")).text
        assert ((await stored(club)).points, (await stored(club)).bags) == (80, 88)
        assert "Spend anyway" in (await ann.slash("community grow")).buttons
        await club.wait(DAY)
        await bo.slash("community grow")
        await bo.press(await bo.slash("community grow"), "Spend anyway")
        assert (await stored(club)).points == 60


async def test_under_automod_free_text_is_off_until_a_manager_turns_it_on(tmp_path):
    def add_a_rule():
        club.app.client.get_guild(club.guild.id).features = ["AUTO_MODERATION"]

    async def shown():
        page = await settings_page(boss, "free_text")
        [menu] = (menu for menu in page.selects if "free_text" in menu["custom_id"])
        return [option["value"] for option in menu["options"] if option.get("default")]

    async with open_club(tmp_path) as club:
        boss, ann = club.join("Boss", manage_guild=True), club.ann
        assert await shown() == ["True"]
        await choose(boss, "chatter", "False")
        add_a_rule()
        assert await shown() == ["False"]
        assert "Guest 1 is seated" in (await ann.slash("seat", guest="Rude")).text
        assert "Your care counted" in (await ann.slash("community care", words="Rude")).text
        assert "Rude" not in repr(club.posts())

        await choose(boss, "free_text", "True")
        await club.restart()
        add_a_rule()
        assert await shown() == ["True"]
        assert "Pal is seated" in (await ann.slash("seat", guest="Pal")).text
        await club.bo.slash("community care", words="I hum to it")
        assert "I hum to it" in club.post.text
