"""`root-rivals replay` and `advise`."""

import json

import pytest
from click.testing import CliRunner

from bot.cli.main import main
from engine.root_rivals.match import Match

RECORD = {
    "game": "root-rivals",
    "format": 1,
    "gardeners": ["Ann", "Bö", "Cy", "Di"],
    "hands": [
        ["bamboo", "rose", "compost", "graft", "mulch"],
        ["oak", "oak", "compost", "compost", "mulch"],
        ["bamboo", "bamboo", "graft", "graft", "mulch"],
        ["rose", "oak", "compost", "graft", "mulch"],
    ],
    "turns": [
        {"move": "plant bamboo 1", "draws": ["oak"]},
        {"move": "craft fertilizer compost compost", "draws": ["rose"]},
    ],
}
TEXT = json.dumps(RECORD, indent=1, ensure_ascii=False)


@pytest.fixture
def run(tmp_path):
    def run(*arguments, **files):
        for name, content in files.items():
            (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        paths = [str(tmp_path / name) for name in files]
        return CliRunner().invoke(main, [*arguments, *paths], catch_exceptions=False)

    return run


def finished():
    match = Match.start("secret", [False] * 4, {})
    while (chair := match.to_act) is not None:
        match.play(chair, match.legal_moves(chair)[-1])
    return match, match.record(RECORD["gardeners"])


def with_turn(move, *draws):
    return json.dumps(RECORD | {"turns": [*RECORD["turns"], {"move": move, "draws": draws}]})


def test_json_gives_the_position_after_the_last_turn(run):
    position = json.loads(run("replay", "--json", a=TEXT).stdout)
    legal = position.pop("legal")
    assert position == {
        "week": 1,
        "to_act": 3,
        "scores": [1, 0, 0, 0],
        "growth": [[1, 0, 0], [0, 0, 0], [0, 0, 0], [0, 0, 0]],
        "payouts": None,
    }
    assert legal[:2] == ["tend", "plant bamboo 1"]


def test_the_story_is_told_in_plain_words(run):
    told = run("replay", a=TEXT).stdout
    assert "Bö crafted Fertilizer from Compost and Compost" in told
    assert "Cy is to play" in told
    assert "not checked" in told
    assert "*" not in told


def test_an_export_is_checked_against_its_seed(run):
    match, record = finished()
    assert (
        f"whose hash is {match.view(None).commitment}" in run("replay", a=json.dumps(record)).stdout
    )
    record["seed"] = "0" * 64
    assert "not the commitment" in run("replay", a=json.dumps(record)).stderr


@pytest.mark.parametrize(
    "saved",
    [
        TEXT.encode("utf-8-sig"),
        TEXT.encode("utf-16"),
        f"\ufeff{TEXT}".encode("utf-16-be"),
        TEXT.replace("\n", "\r\n"),
        TEXT.replace("plant bamboo 1", " Plant  BAMBOO 1 ").replace('"oak"', '"Oak "'),
        TEXT.replace('"game": "root-rivals"', '"Game": "Root-Rivals"'),
    ],
    ids=range(6),
)
def test_a_record_is_read_however_it_was_saved(run, saved):
    assert run("replay", a=saved).stdout == run("replay", a=TEXT).stdout != ""


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "not JSON"),
        (TEXT[:-5], "not JSON"),
        ("[]", "JSON object"),
        ("[" * 100_000, "nested too deeply"),
        (b"\x89PNG\x00\x00", "as UTF-8"),
        (TEXT.encode("cp1252"), "as UTF-8"),
        (TEXT + " " * 1_048_576, "limit of 1 MB"),
        (TEXT.replace("root-rivals", "chess"), '"game" must be one of'),
        (TEXT.replace('"format": 1', '"format": 2'), '"format"'),
        (TEXT.replace('"format": 1', '"format": "1"'), 'should be 1, 2 or 3, not "1"'),
        (TEXT.replace('"format": 1', '"format": 1, "format": 1'), "given twice"),
        (TEXT.replace('"oak",', '"elm",', 1), "\"hands\" 2 1: 'elm' is not a card"),
        (with_turn("dance\nall night"), "Turn 3: 'dance"),
        (with_turn("mulch 1", "oak"), "Turn 3 (mulch 1): That needs a plot with a plant"),
        (with_turn("plant bamboo 1", "fence"), "Turn 3 (plant bamboo 1): impossible draw"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_record_gets_one_line_that_names_it_and_the_others_go_on(run, content, cause):
    result = run("replay", "--json", bad=content, good=TEXT)
    [line] = result.stderr.splitlines()
    assert "bad: " in line
    assert cause in line
    assert result.exit_code == 1
    assert json.loads(result.stdout)["to_act"] == 3


def test_a_missing_file_is_named(run):
    assert run("replay", "nowhere.json").stderr.startswith("nowhere.json: No such file")


@pytest.mark.parametrize("level", ["easy", "normal", "master"])
def test_advice_is_a_legal_move_and_the_same_for_the_same_seed(run, level):
    first, second = run("advise", "--json", "--level", level, a=TEXT, b=TEXT).stdout.splitlines()
    assert first == second
    assert json.loads(first)["move"] in json.loads(run("replay", "--json", a=TEXT).stdout)["legal"]


def test_a_finished_season_needs_no_advice(run):
    result = run("advise", a=json.dumps(finished()[1]))
    assert (result.exit_code, "nobody is to act" in result.stderr) == (1, True)
