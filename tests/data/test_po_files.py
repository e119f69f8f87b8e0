"""A catalogue is read as gettext reads it."""

import pytest

from bot.runtime.language import speaking, tr_n
from data import translations
from data.files import DataFileError
from data.translations import Key

HAND = 'msgid "My hand"\nmsgstr "Моя рука"\n'
PLURAL = 'msgid "{count} card"\nmsgid_plural "{count} cards"\n'


def russian(tmp_path, entries, encoding="utf-8"):
    (tmp_path / "ru.po").write_text(entries, encoding=encoding, newline="\r\n")
    return translations.read(tmp_path / "ru.po")


def header(*fields):
    return 'msgid ""\nmsgstr ""\n' + "".join(f'"{field}\\n"\n' for field in fields) + "\n"


@pytest.mark.parametrize(
    "comments",
    [
        '#, fuzzy\n#~| msgid "Old card"\n#~ msgid "Old cards"\n#~ msgstr "Старая карта"\n\n',
        '#, fuzzy\n#| msgid "Old card"\nmsgid "Old cards"\nmsgstr "Старая карта"\n\n',
        "#---------\n",
    ],
)
def test_comments_that_gettext_allows_cost_no_message(tmp_path, comments):
    assert russian(tmp_path, comments + HAND).messages == {Key(None, "My hand"): ("Моя рука",)}


@pytest.mark.parametrize(
    ("charset", "encoding"), [("KOI8-R", "koi8-r"), ("CP1251", "cp1251"), ("CHARSET", "utf-8")]
)
def test_a_catalogue_is_read_in_the_charset_that_it_declares(tmp_path, charset, encoding):
    fields = header("Last-Translator: Жанна", f"Content-Type: text/plain; charset={charset}")
    language = russian(tmp_path, f"# Словарь\n{fields}{HAND}", encoding)
    assert language.messages == {Key(None, "My hand"): ("Моя рука",)}


@pytest.mark.parametrize(
    ("entries", "encoding", "cause"),
    [
        (HAND, "cp1251", "line 2 is not text in UTF-8"),
        (HAND.replace('рука"', "рука"), "utf-8", "line 2"),
        (HAND.replace("рука", '"рука"'), "utf-8", "line 2"),
        (HAND.replace('"Моя рука"', "«Моя рука»"), "utf-8", "line 2"),
        (HAND.replace("msgstr", "msgtsr"), "utf-8", "line 2"),
        (f'{HAND}\nmsgid "Deal"\n', "utf-8", "line 4"),
    ],
)
def test_what_gettext_refuses_is_refused_with_its_line(tmp_path, entries, encoding, cause):
    with pytest.raises(DataFileError, match=f"ru.po cannot be read: {cause}"):
        russian(tmp_path, entries, encoding)


def test_a_plural_form_that_is_hardly_used_may_be_empty(tmp_path):
    plurals = header("Plural-Forms: nplurals=3; plural=n==1 ? 0 : n && n%1000000==0 ? 1 : 2;")
    forms = 'msgstr[0] "{count} карта"\nmsgstr[1] ""\nmsgstr[2] "{count} карт"\n'
    language = russian(tmp_path, plurals + PLURAL + forms)
    assert language.problems == []
    with speaking(language):
        said = [tr_n("{count} card", "{count} cards", count) for count in (1, 5, 10**6)]
    assert said == ["1 карта", "5 карт", "1\xa0000\xa0000 карт"]
