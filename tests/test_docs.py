"""The docs describe the real commands, and their examples work."""

import json
import re
from pathlib import Path

import click
import pytest
from discord import app_commands

from bot.cli.main import COMMANDS, main
from engine.catalog import RULES
from engine.root_rivals.match import Match
from tests.messages import message_bot

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]


def read(page):
    return (ROOT / "docs" / page).read_text(encoding="utf-8")


def documented(prefix):
    return set(re.findall(rf"^\| `({prefix}[^`]*)`", read("commands.md"), re.M))


def example(page, language):
    return re.search(rf"```{language}\n(.*?)```", read(page), re.S)[1]


async def test_the_slash_commands_and_their_options_are_the_real_ones(tmp_path):
    async with message_bot(tmp_path) as app:
        real = {
            " ".join([f"/{command.qualified_name}", *(f"[{p.name}]" for p in command.parameters)])
            for command in app.client.tree.walk_commands()
            if isinstance(command, app_commands.Command)
        }
    assert documented("/") == real


def test_the_terminal_commands_and_their_options_are_the_real_ones():
    rows = {row.split()[1]: set(re.findall(r"--[\w-]+", row)) for row in documented("root-rivals ")}
    commands = {name: main.get_command(click.Context(main), name) for name in COMMANDS}
    assert rows == {
        name: {param.opts[0] for param in command.params if isinstance(param, click.Option)}
        for name, command in commands.items()
    }


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / (file or page.name)
        assert target.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_source_paths_exist(page):
    paths = re.findall(
        r"`((?:bot|cogs|data|deploy|engine|tests|\.ci)/[^`\s]*)`", page.read_text("utf-8")
    )
    # GAME stands for any game's name.
    assert [path for path in paths if not (ROOT / path.replace("GAME", "treasure")).exists()] == []


def test_the_example_records_replay():
    records = map(json.loads, re.findall(r"```json\n(.*?)```", read("records.md"), re.S))
    to_act = {record["game"]: RULES[record["game"]].replay(record).to_act for record in records}
    assert to_act == {"root-rivals": 2, "garden-glory": 1, "treasure": 1}


def test_the_example_picture_draws():
    drawn = {}
    exec(example("content.md", "python"), drawn)
    assert drawn["picture"].startswith(b"\xff\xd8")  # a JPEG


def test_the_documented_shuffle_is_the_real_one():
    documented_method = {}
    exec(example("records.md", "python"), documented_method)
    for secret in "abcdefgh":
        match = Match.start(secret, [False] * 4, {})
        assert documented_method["first_card"](match.seed) == match.season.dealt[0][0]
