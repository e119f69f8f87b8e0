import re
from io import BytesIO

import pytest
from PIL import Image

from bot.kit.pictures.canvas import Canvas, _part
from tests.pictures.references import FOLDER, NAMES, TOLERANCE, difference, draw, scenes

ALL = sorted(path.stem for path in FOLDER.glob("*.jpg"))
GAMES = [name for name in ALL if name != "community"]


def without_each(name, method, pattern):
    """The picture with one text or sprite left out, for each that matches the pattern."""
    real, calls, skipped = getattr(Canvas, method), [], None

    def watched(canvas, what, *arguments, **options):
        if re.search(pattern, what):
            calls.append(what)
            if len(calls) - 1 == skipped:
                canvas = Canvas(1)  # Drawn aside, so that the rest of the layout stays put.
        return real(canvas, what, *arguments, **options)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Canvas, method, watched)
        patch.setattr("bot.kit.pictures.canvas._part", _part.__wrapped__)  # Without its cache.
        draw(name)
        assert calls, f"{name} has no {pattern}"
        for index, what in enumerate(calls.copy()):
            skipped = index
            calls.clear()
            yield what, draw(name)


def unnoticed(name, method, pattern):
    pictures = without_each(name, method, pattern)
    return [what for what, picture in pictures if difference(name, picture) <= TOLERANCE]


def test_every_scene_has_a_reference():
    assert sorted(scenes()) == ALL


@pytest.mark.parametrize("name", ALL)
def test_a_picture_looks_like_its_reference(name, tmp_path):
    picture = draw(name)
    picture.save(tmp_path / "now.jpg")
    advice = f"See {tmp_path / 'now.jpg'}. If the change is meant, run `make references`."
    assert difference(name, picture) <= TOLERANCE, advice


@pytest.mark.parametrize("name", ALL)
def test_other_smoothing_and_compression_are_tolerated(name):
    picture, file = draw(name), BytesIO()
    half_a_pixel = (1, 0, 0.5, 0, 1, 0.5)
    moved = picture.copy()
    shifted = picture.transform(picture.size, Image.AFFINE, half_a_pixel, Image.BILINEAR)
    moved.paste(shifted.crop((0, 0, picture.width - 1, picture.height - 1)))
    moved.save(file, "JPEG", quality=50, subsampling="4:4:4")
    assert difference(name, Image.open(file)) <= TOLERANCE


@pytest.mark.parametrize("name", GAMES)
def test_any_missing_name_or_number_is_noticed(name):
    assert unnoticed(name, "text", "|".join(name.raw for name in NAMES)) == []
    assert unnoticed(name, "text", r"^\d+$") == []


@pytest.mark.parametrize(
    ("name", "sprites"),
    [
        ("root-rivals-table", "/(bamboo|rose|oak)-"),
        ("root-rivals-result", "/(bamboo|rose|oak)-"),
        ("garden-glory-table", "-plant$"),
        ("bonsai-table", "/tree-"),
        ("treasure-table", "/chest$"),
        *((name, "^rivals/") for name in GAMES),
    ],
)
def test_any_missing_plant_chest_or_portrait_is_noticed(name, sprites):
    assert unnoticed(name, "sprite", sprites) == []


def test_any_missing_part_of_the_community_plant_is_noticed():
    draw_portrait, plant, window = scenes()["community"]
    for cell in filter(lambda cell: cell[0], plant):  # All but the Stem.
        rest = {other: part for other, part in plant.items() if other != cell}
        picture = Image.open(BytesIO(draw_portrait(rest, window)))
        assert difference("community", picture) > TOLERANCE, cell
    assert unnoticed("community", "text", r"^\d+$") == []
