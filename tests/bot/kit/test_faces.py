import re
from io import BytesIO
from itertools import combinations

import pytest
from PIL import Image, ImageChops, ImageStat

from bot.games.bonsai.pictures.faces import card_face
from bot.games.catalog import GAMES
from bot.kit.pictures import faces, lettering
from bot.kit.pictures.canvas import MOST_BYTES, Canvas, _illustration
from bot.kit.pictures.faces import Mark, alt_text, draw
from bot.kit.text import spoken, unmarked
from bot.runtime.language import load, speaking
from data import artwork, translations
from data.bonsai.cards import CARDS
from data.bonsai.vocabulary import Kind
from engine.garden_glory import cards as glory
from engine.root_rivals import cards as root_rivals
from engine.treasure import cards as treasure
from tests.bot.games.root_rivals.scenes import seen_on_a_phone


def faces_of(game):
    return [topic.face for topic in GAMES[game].topics() if topic.face]


def every_face():
    return [face for game in GAMES for face in faces_of(game)]


def letters(text):
    return re.sub(r"\W", "", unmarked(spoken(text)))


@pytest.fixture
def written(monkeypatch):
    """Each line that is drawn, as it was fitted, and its size. Nothing is painted."""
    found = []

    def text(canvas, text, at, size=lettering.SMALL, fill="", align="", room=None):
        found.append(lettering.fit(text, size, room) if room else (text, size))
        return lettering.width(*found[-1])

    for method in ("__init__", "panel", "sprite", "illustration", "encode"):
        monkeypatch.setattr(faces.Canvas, method, lambda *_: None)
    monkeypatch.setattr(faces.Canvas, "text", text)
    return found


def test_every_card_has_a_face_with_a_drawing_of_its_own():
    assert {game: len(faces_of(game)) for game in GAMES} == {
        "root-rivals": len(root_rivals.CARDS) - len(root_rivals.SCIONS) + 1,
        "garden-glory": len(glory.PLANTS) + len(glory.BUNDLES) + len(glory.Token),
        "treasure": len(treasure.Card),
        "bonsai": len(CARDS),
    }
    own = [face.art[0] for face in every_face()]
    assert len(set(own)) == len(own)
    for name in {name for face in every_face() for name in face.art}:
        # resvg silently leaves out an included drawing that it cannot find.
        for included in re.findall(r'<image href="(.*?)"', artwork.svg(name)):
            assert (artwork.path(name).parent / included).is_file(), name


def test_no_two_bonsai_cards_look_alike():
    seen = {key: Image.open(BytesIO(_illustration(card_face(key).art[0], 27))) for key in CARDS}
    for first, second in combinations(seen, 2):
        difference = ImageChops.difference(seen[first], seen[second]).convert("L")
        assert ImageStat.Stat(difference).mean[0] > 15, (first, second)


@pytest.mark.parametrize("code", ["en", *translations.files()])
def test_every_word_fits_at_a_size_that_a_phone_can_show(code, written):
    with speaking(load(code)):
        for face in every_face():
            written.clear()
            draw([face])
            drawn = letters("".join(text for text, _ in written))
            for words in (face.name, face.kind, face.rules, face.flavour, face.footer):
                assert letters(words) in drawn
            assert min(size for text, size in written if text) >= lettering.SMALL
        written.clear()
        draw([card_face(key, copies=3) for key in CARDS])
    assert [text for text, _ in written if text.endswith("…")] == []


def test_the_marks_and_copies_are_seen_and_told():
    def sheet(*how):
        return [card_face("koi-pond", *how), card_face("heatwave")]

    sheets = [sheet(), sheet(Mark.ALBUM), sheet(Mark.GILDED), sheet(Mark.NONE, 2)]
    for first, second in combinations(map(draw, sheets), 2):
        assert seen_on_a_phone(first, second) > 20
    assert [alt_text(each).splitlines()[0] for each in sheets] == [
        "Koi Pond · Ornament",
        "Koi Pond · Ornament · In your album",
        "Koi Pond · Ornament · Gilded",
        "Koi Pond ×2 · Ornament",
    ]


@pytest.mark.parametrize("name", ["Seed Drill", "W" * 34, "盆栽の木"])
def test_a_hosts_card_is_drawn_with_its_kinds_illustration(name, monkeypatch):
    shown = []
    monkeypatch.setattr(Canvas, "illustration", lambda _, art, *__: shown.append(art))
    face = card_face("tiny-buddha")
    own = face._replace(
        name=name,
        art=["bonsai/faces/seed-drill", *face.art[1:]],
        flavour="Very long indeed. " * 11,
        cost=[("bonsai/fire", "−12")] * 5,
        values=[("bonsai/water", "12")] * 5,
    )
    assert len(draw([own])) < MOST_BYTES
    assert len(draw([own, own])) < MOST_BYTES
    assert set(shown) == {f"bonsai/faces/_{Kind.ORNAMENT}"}


def test_wrapping_evens_out_lines_and_keeps_french_marks_with_their_words():
    room = lettering.width("one two three four ", lettering.SMALL) + 20
    assert lettering.wrap("one two three four six", lettering.SMALL, room) == [
        "one two",
        "three four six",
    ]
    assert lettering.wrap("Dis : « oui » ! Root-over", 33, 2) == [
        *("Dis :", "« oui » !", "Root-", "over")
    ]
