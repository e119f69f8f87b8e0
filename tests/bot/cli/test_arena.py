"""`root-rivals arena`."""

import json
import os
import subprocess
import sys

import pytest
from click.testing import CliRunner

from bot.cli.arena import arena
from engine.catalog import RULES
from tests.test_docs import example

PLAYERS = ["greedy", "random", "easy:raider", "greedy"]


def run(*arguments):
    return CliRunner().invoke(arena, arguments)


def test_json_lists_the_players_as_given():
    result = run("--json", "--games", "8", *PLAYERS)
    report = json.loads(result.stdout)
    players = report.pop("players")
    assert report == {"games": 8, "unfinished": 0}
    assert [list(player) for player in players] == [["name", "win_share", "mean_score"]] * 4
    assert [player["name"] for player in players] == PLAYERS
    assert sum(player["win_share"] for player in players) == pytest.approx(1)
    assert players[1]["mean_score"] < players[0]["mean_score"]
    assert result.stderr == ""


def test_the_seed_decides_the_results_and_the_processes_do_not():
    alone = run("--games", "30", "--processes", "1", *PLAYERS)
    assert alone.exit_code == 0
    assert run("--games", "30", "--processes", "2", *PLAYERS).stdout == alone.stdout
    reseeded = run("--games", "30", "--processes", "1", "--seed", "1", *PLAYERS)
    assert reseeded.stdout.splitlines()[1:] != alone.stdout.splitlines()[1:]


def test_the_tables_show_players_seats_and_uses():
    result = run("--games", "8", "--option", "purse=20", "GREEDY ", *PLAYERS[1:])
    _, players, seats, uses = (table.splitlines() for table in result.stdout.split("\n\n"))
    assert [row.split()[0] for row in players[1:]] == PLAYERS
    assert players[2].split()[1:5] == ["0.0%", "0.0%", "to", "32.4%"]
    assert [row.split()[0] for row in seats[1:]] == ["1", "2", "3", "4"]
    assert any(row.startswith("craft spade") for row in uses)
    assert sum(float(row.split()[-1]) for row in uses[1:]) == pytest.approx(8, abs=0.05)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["easy", "easy", "easy", "hard"], "has no player 'hard': choose from random, greedy"),
        (["easy", "easy", "easy", "easy:pirate"], "has no player 'easy:pirate'"),
        (["easy"], "takes 4 players, not 1"),
        ([], "takes 4 players, not 0"),
        (["--option", "purse", *PLAYERS], "--option takes NAME=N"),
        (["--option", "gold=3", *PLAYERS], "has no option 'gold': it has purse"),
        (["--option", "=3", *PLAYERS], "--option takes NAME=N"),
    ],
)
def test_bad_input_gets_one_line(arguments, message):
    result = run(*arguments)
    assert (result.exit_code, result.stdout) == (1, "")
    [line] = result.stderr.splitlines()
    assert message in line


@pytest.mark.parametrize("arguments", [["--games", "0"], ["--games", "1000001"], ["--game", "go"]])
def test_a_setting_out_of_range_is_named(arguments):
    result = run(*arguments, *PLAYERS)
    assert result.exit_code == 2
    assert f"Invalid value for '{arguments[0]}'" in result.stderr


@pytest.mark.skipif(not hasattr(os, "openpty"), reason="needs a pseudo-terminal")
def test_a_terminal_gets_a_progress_bar_beside_clean_json():
    screen, terminal = os.openpty()
    command = [sys.executable, "-c", "from bot.cli.arena import arena; arena()"]
    try:
        printed = subprocess.check_output(
            [*command, "--json", "--games", "2", *PLAYERS], stderr=terminal
        )
        assert b"Playing" in os.read(screen, 4096)
    finally:
        os.close(screen)
        os.close(terminal)
    assert json.loads(printed)["games"] == 2


def own(tmp_path, source, *arguments, function="choose"):
    (tmp_path / "My Player.py").write_text(source, encoding="utf-8-sig", newline="\r\n")
    return run("--processes", "1", *arguments, f"{tmp_path / 'My Player.py'}:{function}")


def test_the_documented_player_plays_alike_on_any_number_of_processes(tmp_path):
    source = example("rivals.md", "python") + "\nprint('Loaded.')\n"
    arguments = ("--json", "--games", "24", "random", "random", "random")
    alone = own(tmp_path, source, *arguments)
    *_, mine = json.loads(alone.stdout)["players"]
    assert mine["name"].endswith("My Player.py:choose")
    assert mine["win_share"] > 0.9
    assert own(tmp_path, source, "--processes", "2", *arguments).stdout == alone.stdout


def test_a_player_that_powershell_saved_is_read(tmp_path):
    (file := tmp_path / "MINE.PY").write_text(example("rivals.md", "python"), encoding="utf-16")
    result = run("--processes", "1", "--games", "4", *["random"] * 3, f"{file}:choose")
    assert result.exit_code == 0, result.output


@pytest.mark.parametrize(
    ("body", "said"),
    [
        ("return 1 / (3 - view.season.week) and 'tend'", "line 2, in choose"),
        ("return 'tend' if view.season.week < 3 else exit()", "SystemExit"),
        ("return 'tend' if view.season.week < 3 else 'fence'", "played 'fence': A card that"),
        ("return 'tend' if view.season.week < 3 else None", "played 'None'"),
    ],
)
def test_a_faulty_player_is_named_with_the_position(tmp_path, body, said):
    result = own(tmp_path, f"def choose(view, seed):\n    {body}", "greedy", "greedy", "greedy")
    assert (result.exit_code, result.stdout) == (1, "")
    assert f"In game 1, {tmp_path / 'My Player.py'}:choose" in result.stderr
    assert said in result.stderr
    assert "choose is to play." in result.stderr
    assert "arena.py" not in result.stderr
    record = json.loads(result.stderr.splitlines()[-1])
    assert RULES["root-rivals"].replay(record).position["week"] == 3


@pytest.mark.parametrize("game", ["garden-glory", "treasure", "bonsai"])
def test_a_faulty_player_is_named_in_every_game(tmp_path, game):
    result = own(tmp_path, "def choose(view, seed): return '?'", "--game", game, "random")
    assert "My Player.py:choose played '?'" in result.stderr
    assert "Legal moves: " in result.stderr


@pytest.mark.parametrize(
    ("source", "function", "said"),
    [
        ("def choose(:", "choose", "My Player.py could not be loaded"),
        ("def choose(view): pass", "choose", "must take two arguments"),
        ("def choose(view, seed): pass", "Choose", "has no function 'Choose'"),
        ("", "x/missing.py:choose", "there is no file"),
        ("", "x.py", "name the function too"),
    ],
)
def test_a_player_that_cannot_be_loaded_is_refused(tmp_path, source, function, said):
    result = own(tmp_path, source, "greedy", "greedy", "greedy", function=function)
    assert result.exit_code == 1
    assert said in result.stderr
