"""`root-rivals arena`."""

import json
import os
import subprocess
import sys

import pytest
from click.testing import CliRunner

from bot.cli.arena import arena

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
