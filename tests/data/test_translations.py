"""The catalogues match the source, and are read whatever a translator does to them."""

import re

import pytest
from babel import Locale

from bot.chat.components import OPTION_LIMIT, Layout
from bot.features.learning.rules.screens import page_screen
from bot.kit.text import joined, ordinal
from bot.runtime.language import current, load, number, speaking, tr, tr_n
from bot.runtime.workers import Workers
from data import translations
from data.files import DataFileError
from data.translations import Key, Language
from tests import catalogues
from tests.loopback import limits
from tests.rules import library

EVERY_LANGUAGE = pytest.mark.parametrize("code", translations.files())
SHIPPED = ["de", "es", "fr", "pt_BR", "ru"]  # These must be complete. Any other may have gaps.
PLURAL = 'msgid "{count} card"\nmsgid_plural "{count} cards"\n'


def contents(catalogue):
    return {(m.context, m.id if isinstance(m.id, str) else tuple(m.id)) for m in catalogue if m.id}


def test_every_message_is_a_plain_string_given_exactly_its_values():
    assert [each for path in catalogues.SOURCES for each in catalogues.mistakes(path)] == []


def test_the_template_is_up_to_date():
    stale = contents(catalogues.template()) ^ contents(catalogues.read(catalogues.TEMPLATE))
    assert not stale, "Run: make catalogues"


@EVERY_LANGUAGE
def test_no_translation_is_broken(code):
    assert translations.read(translations.files()[code]).problems == []


@pytest.mark.parametrize("code", SHIPPED)
def test_a_shipped_language_is_complete(code):
    wanted = contents(catalogues.read(catalogues.TEMPLATE))
    keys = {Key(context, id_ if isinstance(id_, str) else id_[0]) for context, id_ in wanted}
    assert keys - set(load(code).messages) == set()


@EVERY_LANGUAGE
def test_a_translation_keeps_commands_and_markup(code):
    def marks(text):
        return sorted(set(re.findall(r"`/\w+", text))), text.count("**") % 2, text.count("`") % 2

    messages = load(code).messages
    assert [forms for key, forms in messages.items() if marks(forms[0]) != marks(key.english)] == []


@EVERY_LANGUAGE
def test_the_descriptions_of_commands_fit(code):
    described = [
        Key(None, texts["id"].value)
        for path in catalogues.SOURCES
        for call, texts in catalogues.calls(path)
        if call.func.id == "N_"
    ]
    texts = [load(code).messages.get(key, [key.english])[0] for key in described]
    assert [text for text in texts if len(text) > OPTION_LIMIT] == []


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("en", ["A, B and C", "21st", "12th", "1,250.5"]),
        ("de", ["A, B und C", "21.", "12.", "1.250,5"]),
        ("fr", ["A, B et C", "21e", "12e", "1\u202f250,5"]),
    ],
)
def test_lists_ordinals_and_numbers_are_the_languages_own(code, expected):
    with speaking(load(code)):
        assert [joined("ABC"), ordinal(21), ordinal(12), number(1250.5, 1)] == expected


def russian(tmp_path, entries, encoding="utf-8"):
    (tmp_path / "ru.po").write_text(entries, encoding=encoding, newline="\r\n")
    return translations.read(tmp_path / "ru.po")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_plurals_follow_the_language(tmp_path, encoding):
    forms = (
        f'msgstr[{n}] "{{count}} {word}"\n' for n, word in enumerate(["карта", "карты", "карт"])
    )
    with speaking(russian(tmp_path, PLURAL + "".join(forms), encoding)):
        said = [tr_n("{count} card", "{count} cards", count) for count in (21, 3, 11)]
    assert said == ["21 карта", "3 карты", "11 карт"]


@pytest.mark.parametrize(
    "broken",
    ["Привет!", "Привет, {имя}!", "{name.__class__}", "{name:>9999}", "{name", "{} {name}", " "],
)
def test_a_broken_message_is_named_and_shown_in_english(tmp_path, broken):
    language = russian(tmp_path, f'msgid "Hello, {{name}}!"\nmsgstr "{broken}"\n')
    [problem] = language.problems
    assert problem.startswith("ru.po, line 1, 'Hello, {name}!'")
    with speaking(language):
        assert tr("Hello, {name}!", name="{Ann}") == "Hello, {Ann}!"


def test_a_plural_with_a_form_missing_is_broken(tmp_path):
    language = russian(tmp_path, PLURAL + 'msgstr[0] "{count} карта"\n')
    assert "lacks a plural form" in language.problems[0]
    with speaking(language):
        assert tr_n("{count} card", "{count} cards", 1) == "1 card"


def test_a_file_must_be_named_after_a_language(tmp_path):
    (tmp_path / "klingon.po").touch()
    with pytest.raises(DataFileError, match=r"klingon\.po is not named after a language"):
        translations.read(tmp_path / "klingon.po")


@pytest.mark.parametrize(("code", "drawn"), [("ru", "ru"), ("pt_BR", "pt_BR"), ("ja", "en")])
async def test_a_picture_is_in_english_if_the_font_lacks_the_script(code, drawn):
    workers = Workers()
    with speaking(Language(code, Locale.parse(code))):
        assert await workers.draw(language_of_picture) == drawn.encode()
    workers.close()


def language_of_picture():
    return current().code.encode()


@EVERY_LANGUAGE
async def test_every_page_of_the_rules_fits(code, caplog):
    with speaking(load(code)):
        books = library()
        for page in books.pages:
            assert len([*limits.walk(Layout(page_screen(books, page)).to_components())]) <= 40
    assert "has been cut" not in caplog.text
