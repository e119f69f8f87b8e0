"""The files of pages and of rivals' lines are read as people write them, and faults are named."""

import re

import pytest
from babel import Locale

from bot.kit import phrases, topics
from bot.runtime.language import speaking
from bot.screens import voices
from data.files import DataFileError
from data.translations import Key, Language
from engine.root_rivals import cards

MULCH = '''
[mulch]
emoji = "🍂"
title = "Mulch"
text = """
A plant gains {growth=cards.MULCH_GROWTH}, \\
at once.

-# An Item. | The deck has {copies=cards.COPIES[mulch]}.
"""
everyday = "leaves"
'''


@pytest.fixture
def read(tmp_path, monkeypatch):
    def read(text, encoding="utf-8"):
        (tmp_path / "game.toml").write_text(text, encoding=encoding, newline="\r\n")
        monkeypatch.setattr(topics, "FOLDER", tmp_path)
        return topics.read_topics("game", cards=cards)

    return read


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_page_quotes_the_engine(read, encoding, monkeypatch):
    monkeypatch.setattr(cards, "MULCH_GROWTH", 99)
    [page] = read(MULCH, encoding)
    assert (page.key, page.title, page.everyday) == ("mulch", "🍂 Mulch", "leaves")
    assert page.body == "A plant gains 99, at once.\n-# An Item. The deck has 5."


def test_each_message_of_a_page_is_translated_by_itself(read):
    messages = {
        Key(None, "The deck has {copies}."): ["{copies} im Deck."],
        Key("everyday words", "leaves"): ["Laub"],
    }
    with speaking(Language("de", Locale("de"), messages)):
        [page] = read(MULCH)
    assert page.body.endswith("\n-# An Item. 5 im Deck.")
    assert page.everyday == "Laub"


def test_english_words_are_searched_only_in_english(read):
    text = MULCH + 'english = "bark chips"'
    assert read(text)[0].everyday == "leaves, bark chips"
    with speaking(Language("de", Locale("de"), {})):
        assert read(text)[0].everyday == "leaves"


@pytest.mark.parametrize(
    ("right", "wrong", "named"),
    [
        ("MULCH_GROWTH", "MULCH_GROWHT", "mulch: {growth=cards.MULCH_GROWHT} has no value"),
        ("[mulch]}", "[mulsh]}", "mulch: {copies=cards.COPIES[mulsh]} has no value"),
        ("=cards.MULCH_GROWTH", "", "mulch: {growth} has no value"),
        ("growth=cards.MULCH_GROWTH", "", "mulch: {} has no value"),
        ("growth=", "", "mulch: {cards.MULCH_GROWTH} needs a name"),
        ("at once", "or {growth=cards.WEEKS}", "mulch: {growth} stands for two values"),
        ("GROWTH}", "GROWTH", "mulch: it has a stray { or }"),
        ("title", "titel", "mulch: titel: there is no such key"),
        ('"Mulch"', '" "', "mulch: title: String should have at least 1 character"),
        ('"Mulch"', '"Mulch', "it is not TOML: Illegal character '\\n' (at line 4"),
        ('everyday = "leaves"', 'shared_everyday = ["x"]', "mulch: everyday.toml has no 'x'"),
        (MULCH, "", "it has no pages"),
    ],
)
def test_a_broken_page_is_named(read, right, wrong, named):
    with pytest.raises(DataFileError, match=re.escape(f"game.toml: {named}")):
        read(MULCH.replace(right, wrong))


@pytest.mark.parametrize(
    ("right", "wrong", "named"),
    [
        ("supper, {name}", "supper, {nmae}", "Basil: {nmae} has no value, in 'My best recipe"),
        ("supper, {name}", "supper, {name", "Basil: it has a stray { or }, in 'My best recipe"),
        ("stole =", "stolen =", "Basil: 'stolen' is not a valid Occasion"),
        ("stole =", "# stole =", "Basil: it has no line for stole"),
        ("[Basil]", "[Bazil]", "it has no lines for Basil"),
    ],
)
def test_a_broken_voice_is_named(tmp_path, right, wrong, named):
    text = voices.PATH.read_text(encoding="utf-8").replace(right, wrong, 1)
    (tmp_path / "voices.toml").write_text(text, encoding="utf-8")
    with pytest.raises(DataFileError, match=re.escape(f"voices.toml: {named}")):
        voices.read_voices(tmp_path / "voices.toml")


PHRASES = """
[gists]
context = "gist"
mulch = "+{growth=cards.MULCH_GROWTH}"

[events]
drew.text = "{who} drew {count} card."
drew.plural = "{who} drew {count} cards."
"""


@pytest.fixture
def read_phrases(tmp_path, monkeypatch):
    def read(text):
        (tmp_path / "game.toml").write_text(text, encoding="utf-8")
        monkeypatch.setattr(phrases, "FOLDER", tmp_path)
        gists = phrases.read_phrases("game", "gists", ["mulch"], cards=cards)
        return gists, phrases.Sentences("game", "events", ["who"])

    return read


def test_phrases_are_translated_as_they_are_shown(read_phrases):
    gists, events = read_phrases(PHRASES)
    assert events.say("drew", count=2, who="{Ann}") == "{Ann} drew 2 cards."
    messages = {
        Key("gist", "+{growth}"): ["plus {growth}"],
        Key(None, "{who} drew {count} card."): ["{who} zog eine.", "{who} zog {count}."],
    }
    with speaking(Language("de", Locale("de"), messages)):
        assert str(gists["mulch"]) == "plus 4"
        assert events.say("drew", count=1, who="Ann") == "Ann zog eine."


@pytest.mark.parametrize(
    ("right", "wrong", "named"),
    [
        ("mulch =", "mulsh =", "gists: mulch: it is missing"),
        ("[events]", "[event]", "events: it is missing"),
        ("GROWTH", "GROWHT", "gists: mulch: {growth=cards.MULCH_GROWHT} has no value"),
        ("{count} card.", "{cuont} card.", "events: drew: {cuont} has no value"),
        ("{count} cards.", "{count cards.", "events: drew: it has a stray { or }"),
        ("plural", "plurals", "events: drew: plurals: there is no such key"),
    ],
)
def test_a_broken_phrase_is_named(read_phrases, right, wrong, named):
    with pytest.raises(DataFileError, match=re.escape(f"game.toml: {named}")):
        read_phrases(PHRASES.replace(right, wrong))
