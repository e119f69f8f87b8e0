"""`root-rivals setup`, against the loopback Discord."""

# ruff: noqa: ASYNC240 (the loop is free while a test reads its own small file)

import asyncio
import math
import os
import pty
import sys
from pathlib import Path

import discord as dpy
import pytest
from click.testing import CliRunner

from bot.chat.permissions import PERMISSIONS, invitation
from bot.cli.main import main
from bot.runtime import settings
from bot.table.model import Phase
from tests.bot.cli.test_doctor import add_app
from tests.loopback import BotProcess, Discord, Fault
from tests.loopback.process import ROOT_RIVALS
from tests.loopback.refusals import Error
from tests.process.scene import Scene

EDIT = "PATCH /applications/@me"
TOKEN = Discord.token
ENV = Path(".env")
PANEL = Path(__file__).parents[3] / "deploy/panel.py"


@pytest.fixture
async def discord(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in settings.NAMES:
        monkeypatch.delenv(name, raising=False)
    async with Discord() as discord:
        monkeypatch.setattr(dpy.http.Route, "BASE", f"http://{discord.address}/api/v10")
        yield discord
    assert not discord.violations


async def run_setup(*answers, status=0, **env):
    piped = "".join(f"{answer}\n" for answer in answers)
    result = await asyncio.to_thread(
        CliRunner().invoke, main, ["setup"], piped, env, catch_exceptions=False
    )
    assert result.exit_code == status, result.output
    assert TOKEN not in result.output
    return result.output


async def test_from_setup_in_a_terminal_to_a_finished_season_on_a_panel(discord, tmp_path):
    unset = {"DISCORD_TOKEN": "", "ROOT_RIVALS_DATABASE": "", "XDG_DATA_HOME": str(tmp_path)}
    bot = BotProcess(discord, tmp_path, (sys.executable, str(PANEL)), unset)
    bot.database = tmp_path / "root-rivals" / "root-rivals.db"
    keyboard, terminal = pty.openpty()
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), terminal)
    process = await asyncio.create_subprocess_exec(
        ROOT_RIVALS[0], "setup", env=bot._environment(), start_new_session=True, **streams
    )
    shown = bytearray()
    loop = asyncio.get_running_loop()
    loop.add_reader(keyboard, lambda: shown.extend(os.read(keyboard, 4096)))
    try:
        typing = [("not show): ", TOKEN), ("[Y/n]: ", "what?"), ("y or n.", ""), ("username [", "")]
        for prompt, answer in typing:
            await discord.until(lambda prompt=prompt: prompt.encode() in shown, 60)
            os.write(keyboard, f"{answer}\n".encode())
        await discord.until(lambda: invitation(discord.bot.id).encode() in shown, 60)
        assert await process.wait() == 0
    finally:
        if process.returncode is None:
            process.kill()
        loop.remove_reader(keyboard)
        os.close(keyboard)
        os.close(terminal)
    assert TOKEN.encode() not in shown
    assert ENV.stat().st_mode & 0o777 == 0o600
    assert settings.load().contact == f"@user{discord.owner.id}"

    async with bot:
        scene = Scene(bot)
        await scene.play_season(await scene.alone(level="easy"))
        assert scene.table.phase is Phase.BETWEEN
    assert "Traceback" not in bot.log


async def test_it_says_what_it_changes_and_a_second_run_changes_nothing(discord):
    answers = TOKEN, "y", "me@example.org"
    printed = await run_setup(*answers)
    for change in ("bring the bot", "ask for View", "User Install", "description", "icon"):
        assert change in printed.partition("Make them?")[0]
    installs = discord.application["integration_types_config"]
    asked = {"scopes": ["bot", "applications.commands"], "permissions": str(PERMISSIONS.value)}
    assert installs["0"]["oauth2_install_params"] == discord.application["install_params"] == asked
    assert installs["1"]["oauth2_install_params"]["scopes"] == ["applications.commands"]
    written = f"DISCORD_TOKEN={TOKEN}\nROOT_RIVALS_CONTACT=me@example.org\n"
    for again in (answers, ("", "", ""), ()):
        assert "nothing for setup to change" in await run_setup(*again)
        assert ENV.read_text() == written
    assert (discord.calls[EDIT], discord.gateway.identifies) == (1, 0)


@pytest.mark.parametrize(("answer", "status"), [("n", 0), ("No", 0), ("me@example.org", 1)])
async def test_without_a_yes_discord_is_left_alone(discord, answer, status):
    await run_setup(TOKEN, answer, "", status=status)
    assert not discord.calls[EDIT]
    assert settings.load().token.get_secret_value() == TOKEN


async def test_what_the_host_chose_on_discord_stays(discord):
    own = {"description": "Ours", "icon": "ours", "bot_require_code_grant": True}
    discord.application = own | add_app(["bot"], dpy.Permissions(manage_threads=True))
    assert "by hand: Requires OAuth2 Code Grant" in await run_setup(TOKEN)
    assert own.items() <= discord.application.items()
    asked = dpy.Permissions(int(discord.application["install_params"]["permissions"]))
    assert asked == PERMISSIONS | dpy.Permissions(manage_threads=True)


async def test_a_private_bot_gets_no_install_settings(discord):
    discord.application = {"bot_public": False}
    await run_setup(TOKEN)
    assert discord.application.keys() == {"bot_public", "description", "icon"}


async def test_a_refused_change_is_told_and_the_rest_is_done(discord):
    discord.inject(Fault(EDIT, error=Error.INVALID_BODY))
    printed = await run_setup(TOKEN, "", "Ann")
    assert "That failed" in printed
    assert "50035" in printed
    assert settings.load().contact == "Ann"


@pytest.mark.parametrize(
    ("pasted", "explanation"),
    [
        ("1234567890123456789", "Application ID"),
        ("0123456789abcdef" * 4, "Public Key"),
        ("aB3_-fghijklmnopqrstuvwxyz012345", "Client Secret"),
        ("https://discord.com/oauth2/authorize?client_id=1", "a link"),
        (TOKEN * 2, "more than once"),
        ("two wörds", "one run of letters"),
        ("an.old.token", "each Reset Token ends the one before"),
    ],
)
async def test_a_mix_up_is_explained_and_replaces_nothing(discord, pasted, explanation):
    ENV.write_text(f"DISCORD_TOKEN={TOKEN}")
    printed = await run_setup(pasted, "", "", status=1)
    assert explanation in printed
    assert pasted not in printed
    assert (ENV.read_text(), discord.calls[EDIT]) == (f"DISCORD_TOKEN={TOKEN}", 0)


@pytest.mark.parametrize("form", ["Bot {}", " “{}” ", "DISCORD_TOKEN='{}'", "\ufeff{}\r"])
async def test_a_token_is_taken_as_it_is_pasted_after_one_that_is_refused(discord, form):
    ENV.write_text("DISCORD_TOKEN=an.old.token\n")
    await run_setup("", form.format(TOKEN), "n")
    assert ENV.read_text().startswith(f"DISCORD_TOKEN={TOKEN}\n")


async def test_a_token_that_cannot_be_checked_is_not_saved(discord):
    discord.inject(Fault(hang_up=True, times=math.inf))
    assert "Cannot reach Discord" in await run_setup(TOKEN, status=1)
    assert not ENV.exists()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
async def test_the_rest_of_the_file_is_kept(discord, encoding):
    text = (
        "# José's\n\nexport discord_token={} # mine\nROOT_RIVALS_DATABASE='C:\\new.db'\n"
        'KEY="two\nlines"\nif true; then\n\nDISCORD_TOKEN={}\nLAST=1'
    )
    real = Path("kept.env")
    real.write_bytes(text.format("'old # one'", "").replace("\n", "\r\n").encode(encoding))
    ENV.symlink_to(real)
    await run_setup(TOKEN, "n", "Ann")
    assert real.read_text("utf-8") == text.format(TOKEN, TOKEN) + "\nROOT_RIVALS_CONTACT=Ann\n"
    assert real.stat().st_mode & 0o777 == 0o600
    assert sorted(Path().iterdir()) == [ENV, real]


async def test_a_file_that_cannot_be_read_is_left_alone(discord):
    ENV.write_bytes(saved := "ROOT_RIVALS_DATABASE=José.db".encode("cp1252"))
    assert "Save the file as UTF-8" in await run_setup(TOKEN, status=1)
    assert (ENV.read_bytes(), discord.calls) == (saved, {})


@pytest.mark.parametrize(
    "contact", ["Ask in #help", "Zoë O'Neil, $5 \\n", "https://a.example/?b#c"]
)
async def test_a_contact_reads_back_as_typed(discord, monkeypatch, contact):
    ENV.write_text(f"DISCORD_TOKEN={TOKEN}\nROOT_RIVALS_CONTACT='old'#note\n")
    await run_setup("", "n", contact)
    assert settings.load().contact == contact
    monkeypatch.setenv(settings.CONTACT, contact)  # as Compose passes it on
    assert settings.load().contact == contact


@pytest.mark.parametrize("contact", [TOKEN, "x" * 201, "a\x1b[Db", '"It\'s" me'])
async def test_a_contact_that_is_a_token_or_not_plain_text_is_refused(discord, contact):
    await run_setup(TOKEN, "n", contact, status=1)
    assert settings.load().contact is None


async def test_a_token_that_was_saved_as_the_contact_is_not_offered_again(discord):
    ENV.write_text(f"ROOT_RIVALS_CONTACT={TOKEN}\n")
    await run_setup(TOKEN, "n", "")
    assert settings.load().contact.startswith("@")


async def test_the_environments_token_is_not_copied_and_its_precedence_is_told(discord):
    await run_setup("", "n", "Ann", DISCORD_TOKEN=TOKEN)
    assert ENV.read_text() == "ROOT_RIVALS_CONTACT=Ann\n"
    assert "overrules .env" in await run_setup(TOKEN, "n", DISCORD_TOKEN="an.old.token")
