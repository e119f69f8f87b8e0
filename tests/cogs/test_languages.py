"""Each message is in its reader's language, through the real bot."""

import re

import pytest
import simcord.interactions

from bot.chat.components import LABEL_LIMIT, OPTION_LIMIT
from bot.games.root_rivals.words import TEND
from bot.kit.pictures.canvas import Canvas
from bot.kit.screen import Press
from bot.runtime import language
from bot.runtime.language import lazy
from data import translations
from tests import pseudo
from tests.club import open_club
from tests.settings import choose
from tests.tour import SCENES, open_tour

DUTCH = """
msgid ""
msgstr "Content-Type: text/plain; charset=utf-8\\n"

msgid "Show your hand, to you alone."
msgstr "Toon je hand, alleen aan jou."

msgid "My hand"
msgstr "Mijn hand"

msgid "Hint"
msgstr "Tip {kaart}"
"""


@pytest.mark.parametrize("scene", SCENES)
async def test_every_screen_is_wholly_in_its_readers_language_and_fits(
    tmp_path, monkeypatch, caplog, scene
):
    drawn, draw = set(), Canvas.text

    def noting(canvas, words, *rest, **options):
        drawn.add((language.current().code, str(words)))
        return draw(canvas, words, *rest, **options)

    monkeypatch.setattr(Canvas, "text", noting)
    with pseudo.pseudo_languages():
        async with open_tour(tmp_path, pseudo.GREEK, pseudo.CYRILLIC, pictures=True) as tour:
            await SCENES[scene](tour)
    said = [(pseudo.GREEK if private else pseudo.CYRILLIC, words) for private, words in tour.seen]
    assert len(said) > 10
    assert {" ".join(pseudo.strays(words, code)) for code, words in [*said, *drawn]} == {""}
    for shown in tour.seen.values():  # A label at its limit has been cut. A description may be.
        assert all(len(label) < LABEL_LIMIT for label in shown.buttons)
        options = [option for menu in shown.selects for option in menu.get("options", ())]
        assert all(len(option["label"]) < OPTION_LIMIT for option in options)
    assert "has been cut" not in caplog.text


@pytest.fixture
def discord_locales(monkeypatch):
    """By user. The simulator itself gives everyone en-US."""
    locales, base = {}, simcord.interactions.base_payload

    def with_locale(*arguments, **options):
        record, payload = base(*arguments, **options)
        return record, payload | {"locale": locales.get(options["user_id"], "en-US")}

    monkeypatch.setattr(simcord.interactions, "base_payload", with_locale)
    return locales


def said_in(code, message):
    with language.speaking(language.load(code)):
        translated = str(message)
    assert (translated == message.english) == (code == "en")
    return translated


async def test_four_people_and_their_server_each_have_their_own(tmp_path, discord_locales):
    async with open_club(tmp_path) as club:
        ann, bo, cy, boss = club.ann, club.bo, club.cy, club.join("Di", manage_guild=True)
        discord_locales |= {ann.id: "es-419", bo.id: "pt-BR", cy.id: "ja", boss.id: "de"}
        chosen = await boss.pick(await boss.slash("preferences"), "language", "ru")
        assert said_in("ru", lazy("Language")) in chosen.selects[0]["placeholder"]
        await choose(boss, "language", "fr")
        for player in (ann, bo, cy, boss):
            await player.slash("seat")
        await ann.press(club.post, said_in("fr", lazy("Start")))
        await club.restart()
        for player, code in ((ann, "es"), (bo, "pt_BR"), (cy, "en"), (boss, "ru")):
            hand = await player.press(club.post, said_in("fr", lazy("My hand")))
            wanted = TEND if (await club.table()).user_to_act == player.id else lazy("Refresh")
            assert said_in(code, wanted) in hand.buttons

        mover = await club.on_turn(ann, bo, cy, boss)
        discord_locales[mover.id] = "ru"
        cards = await mover.suggestions("garden", "card")
        assert cards
        assert all(re.search("[а-я]", name) for name in cards.values())

        await club.wait(181)  # A timer makes the next post.
        assert said_in("fr", lazy("My hand")) in club.post.buttons
        discord_locales[boss.id] = "de"
        back = await boss.pick(await boss.slash("preferences"), "language", "None")
        assert said_in("de", lazy("Language")) in back.selects[0]["placeholder"]


async def test_a_reminder_is_in_the_language_of_the_discord_that_asked(tmp_path, discord_locales):
    async with open_club(tmp_path) as club:
        discord_locales |= {club.ann.id: "de", club.bo.id: "de"}
        for player in (club.ann, club.bo):
            await player.pick(await player.slash("preferences"), "dm", "True")
        await club.gather(club.ann, club.bo, pace="relaxed")
        first = await club.on_turn(club.ann, club.bo)
        await first.slash("tend")
        [*_, reminder] = (await club.on_turn(club.ann, club.bo)).dms()
        assert "Turn" not in reminder.text
        assert "Zug" in reminder.text
        assert "Your Turn" in club.post.text


@pytest.fixture
def locales_folder(tmp_path, monkeypatch):
    """An empty one. Call it after changing a file, as if the process had been restarted."""

    def reread():
        language.load.cache_clear()
        language.nearest.cache_clear()
        language.installed.cache_clear()

    monkeypatch.setattr(translations, "FOLDER", tmp_path)
    reread()
    yield reread
    reread()


async def test_a_new_language_is_one_file_however_incomplete_or_broken(
    tmp_path, locales_folder, discord_locales, caplog
):
    async with open_club(tmp_path) as club:
        registered = club.calls("PUT", "/commands")
        (tmp_path / "nl.po").write_text(DUTCH, encoding="utf-8")
        (tmp_path / "it.po").write_text("Ciao!", encoding="utf-8")
        locales_folder()
        await club.restart()
        assert club.calls("PUT", "/commands") == registered + 1
        commands = next(r.json for r in reversed(club.env.http_requests) if r.method == "PUT")
        [hand] = (command for command in commands if command["name"] == "hand")
        assert hand["description_localizations"] == {"nl": "Toon je hand, alleen aan jou."}
        assert not hand.get("name_localizations")
        assert "nl.po, line 11, 'Hint': its placeholders must be none." in caplog.text
        assert "it.po cannot be read" in caplog.text

        boss = club.join("Di", manage_guild=True)
        settings = await boss.slash("settings")
        [menu] = (s for s in settings.selects if Press.parse(s["custom_id"]).arg == "language")
        assert [option["value"] for option in menu["options"]] == ["None", "en", "nl"]
        await boss.pick(settings, "language", "nl")
        discord_locales[club.ann.id] = "nl"
        assert "Hint" in (await club.ann.slash("sow")).buttons
        assert {"Mijn hand", "Details"} <= set(club.post.buttons)

        await club.restart()
        assert club.calls("PUT", "/commands") == registered + 1
        (tmp_path / "nl.po").write_text(DUTCH.replace("jou.", "u."), encoding="utf-8")
        locales_folder()
        await club.restart()
        assert club.calls("PUT", "/commands") == registered + 2
