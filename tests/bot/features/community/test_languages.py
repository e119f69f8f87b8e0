"""The Community Garden where the server and its members speak different languages."""

from contextlib import asynccontextmanager

import pytest
from babel import Locale

from bot.chat import languages
from bot.features.community import caring
from bot.features.community.news import PlantNews
from bot.runtime.language import speaking
from data.translations import Key, Language
from engine.community import events
from engine.community.garden import Garden
from engine.community.plant import Feature
from engine.community.rolls import Outcome, Roll
from tests.bot.features.community.gardens import news_of
from tests.bot.features.community.test_commands import gardening

WORDS_OF_CARE = {Key(None, caring._VERBS.source): ["reg*, dou água, "]}
PORTUGUESE = Language(
    "pt",
    Locale("pt"),
    {
        **WORDS_OF_CARE,
        Key(None, caring._NOT_CARE.source): ["não, amanhã"],
        Key(None, caring._PLANT.source): ["planta, vaso"],
        Key(None, "💧 **{count} person** has cared today."): ["{count} cuidou", "{count} cuidaram"],
        Key("button", "Care"): ["Cuidar"],
    },
)


@asynccontextmanager
async def in_portuguese(folder, monkeypatch):
    monkeypatch.setattr(languages, "load", {"pt": PORTUGUESE}.get)
    async with gardening(folder, Garden()) as club:
        async with club.app.store.settings.change(club.guild.id) as settings:
            settings.language = "pt"
        yield club


async def test_news_waits_unworded_and_reaches_each_in_their_language(tmp_path, monkeypatch):
    async with in_portuguese(tmp_path, monkeypatch) as club:
        await club.let_bot_post(False)
        await club.ann.slash("community care")
        assert "**Ann** cared for the plant" in club.ann.private()[0].text
        [(stored,)] = club.sql("SELECT notice FROM community_news")
        assert "for the plant" not in stored
        assert "cuidou" not in stored
        await club.let_bot_post(True)
        assert "1 cuidou" in club.post.text


async def test_a_mention_is_read_and_answered_in_the_servers_language(tmp_path, monkeypatch):
    async with in_portuguese(tmp_path, monkeypatch) as club:
        mention = club.app.client.user.mention
        await club.ann.actor.send(club.channel, f"{mention} olá")
        assert "Cuidar" in club.post.buttons
        await club.ann.actor.send(club.channel, f"{mention} rego a planta")
        assert "1 cuidou" in club.posts()[-2].text


@pytest.mark.parametrize(
    "event",
    [
        None,
        events.EraBegan(100, events.Yield(((Roll(20, Outcome(None, 2)),),), 1)),
        events.Placed(Feature.BUG, (1, 1), Feature.LEAF, False, 0, {}),
        events.BugRemoved((1, 1), {}),
        events.BugLeft(),
    ],
)
def test_news_is_read_back_as_it_was_stored(event):
    news = news_of(event, changed=[(1, 1)])
    assert PlantNews.model_validate_json(news.model_dump_json()) == news


@pytest.mark.parametrize(
    ("words", "is_care"),
    [
        ("REGUEI a planta", True),
        ("dou agua no vaso", True),
        ("waters the plant", True),
        ("nao reguei", False),
        ("não 💧", False),
        ("¿regamos", False),
        ("don't water it", False),
        ("entrego a planta", False),
    ],
)
def test_words_of_care_in_another_language(words, is_care):
    with speaking(PORTUGUESE):
        assert caring.is_care(words) is is_care


def test_words_of_care_are_not_used_without_their_denials():
    with speaking(Language("pt", Locale("pt"), WORDS_OF_CARE)):
        assert not caring.is_care("não reguei")
