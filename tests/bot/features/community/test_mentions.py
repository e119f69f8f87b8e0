"""Caring by mentioning the bot."""

from contextlib import asynccontextmanager
from unittest.mock import AsyncMock

import discord.ext.test as dpytest
import pytest

from bot.features.community.caring import is_care
from bot.runtime.language import load, speaking
from engine.community.garden import Garden
from tests.bot.features.community.gardens import garden_of, plant_in
from tests.club import open_club
from tests.messages import message_bot


@pytest.mark.parametrize(
    "words",
    [
        "*waters the plant*",
        "_WATERING_",
        "I check the health of its soil",
        "admiring it",
        "pats it gently",
        "hugged the tree",
        "reads a poem to the plant",
        "gives it some sunlight",
        "💧",
        "water",
        "i love this plant",
        "sings a long ballad about rain to our tree",
    ],
)
def test_words_of_care(words):
    assert is_care(f"<@1> {words}")


@pytest.mark.parametrize(
    "words",
    [
        *("", "hello", "did anyone water it?", "don’t water it", "I'll water it tomorrow"),
        *("watermelon", "can you check the score", "lol i love this game", "love it", "check"),
        *("can you water the plant", "please water it", "brb getting water", "give me a drink"),
        *("feed me cards", "talking to the mods", "its pouring here 🌧", "take care"),
    ],
)
def test_words_that_are_unclear(words):
    assert not is_care(f"<@1> {words}")


@pytest.mark.parametrize(
    ("language", "care", "chat"),
    [
        ("de", "gießen", "ich hole mir kurz wasser"),
        ("es", "riego", "jaja adoro este juego"),
        ("fr", "arrose", "mdr j'adore ce jeu"),
        ("pt_BR", "reguei", "kkk amo esse jogo"),
        ("ru", "поливаю", "восхищаюсь этой игрой"),
    ],
)
def test_a_word_of_care_about_something_else_is_unclear_in_any_language(language, care, chat):
    with speaking(load(language)):
        assert (is_care(care), is_care(chat)) == (True, False)


@asynccontextmanager
async def at_home(folder):
    async with message_bot(folder) as app:
        config = dpytest.get_config()
        guild = config.guilds[0].id
        await plant_in(app, guild, config.channels[0].id, Garden())

        async def points():
            return (await garden_of(app, guild)).points

        yield app, points


def sent():
    """The content of each message from the bot. dpytest drops components, leaving none."""
    return [dpytest.get_message().content or "" for _ in range(dpytest.sent_queue.qsize())]


async def test_a_mention_cares_once_a_day_and_is_not_told_how_to_start(tmp_path):
    async with at_home(tmp_path) as (app, points):
        app.delivery.edit = AsyncMock(return_value=True)  # dpytest cannot edit a message by its id.
        await dpytest.message(f"{app.client.user.mention} waters the plant")
        assert 1 <= (first := await points()) <= 6
        assert sent() == ["", ""], "the day's post, and the roll"
        for _ in range(3):
            await dpytest.message(f"{app.client.user.mention} sings to it")
        assert await points() == first
        assert sent() == [""], "one refusal"
        await dpytest.message(f"admires it {app.client.user.mention}", member=1)
        assert await points() > first


async def test_nothing_else_counts_as_care(tmp_path):
    async with at_home(tmp_path) as (app, points):
        await dpytest.message("waters the plant")
        assert sent() == []
        await dpytest.message(f"{app.client.user.mention} waters the plant", channel=1)
        assert len(dpytest.get_message().attachments) == 1, "the hub's banner"
        await dpytest.message(f"{app.client.user.mention} hello")
        assert sent() == [""]
        assert await points() == 0


async def test_what_a_mention_is_answered_with(tmp_path):
    async with open_club(tmp_path) as club:
        await plant_in(club.app, club.guild.id, club.channel.id, Garden())
        mention = club.app.client.user.mention
        await club.ann.actor.send(club.channel, f"{mention} hello")
        await club.ann.press(club.post, "Care")
        await club.bo.actor.send(club.channel, f"{mention} waters the plant")
        assert "**Bo** cared" in club.post.text
        await club.bo.actor.send(club.channel, f"{mention} waters it again")
        assert "next care is due <t:" in club.post.text
        await club.wait(30)
        assert "**2 people** have cared" in club.post.text, "both replies are taken away"
