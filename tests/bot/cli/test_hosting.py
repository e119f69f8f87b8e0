"""The host's commands, as real processes against the loopback Discord."""

import logging
import sqlite3
import sys
from contextlib import closing

import aiohttp
import pytest
from click.testing import CliRunner

from bot.cli.hosting import RedactingFormatter
from bot.cli.main import main
from bot.store.database import Database
from tests.loopback import BotProcess, Discord
from tests.loopback.process import ROOT_RIVALS, free_port


@pytest.fixture
async def discord():
    async with Discord() as discord:
        yield discord
    assert not discord.violations


async def command(discord, folder, *arguments, **env):
    """Its exit status and what it printed."""
    process = BotProcess(discord, folder, (ROOT_RIVALS[0], *arguments), env)
    earlier = len(process.log) if (folder / "bot.log").exists() else 0
    await process.spawn()
    try:
        status = await process.wait(60)
    finally:
        await process.kill()
    assert "Traceback" not in process.log
    return status, process.log[earlier:]


async def get(port, path):
    async with aiohttp.request("GET", f"http://127.0.0.1:{port}/{path}") as response:
        return response.status, await response.text()


async def test_a_running_bot_is_examined_and_copied_and_the_copy_plays_on(discord, tmp_path):
    channel, ann, port = discord.add_guild().add_channel(), discord.add_person("Ann"), free_port()
    env = {"ROOT_RIVALS_HEALTH_PORT": str(port), "ROOT_RIVALS_LOG_LEVEL": "debug"}
    async with BotProcess(discord, tmp_path, ROOT_RIVALS[:1], env) as bot:
        assert "DISCORD_TOKEN is set, so this runs the bot" in bot.log
        await ann.slash(channel, "tend").acknowledgement()
        await ann.slash(channel, "sow").acknowledgement()
        await channel.until(lambda: channel.latest(text="Week 1"))
        await discord.until(lambda: "Invite me" in bot.log)
        assert await get(port, "health") == (200, "ok\n")
        _, metrics = await get(port, "metrics")
        assert "\nroot_rivals_open_tables 1.0\n" in metrics
        assert '\nroot_rivals_finished_games{game="treasure"} 0.0\n' in metrics
        assert '\nroot_rivals_acknowledgement_seconds_bucket{le="+Inf"} 2.0\n' in metrics
        assert '\nroot_rivals_errors_total{error="RefusalError"} 1.0\n' in metrics

        status, findings = await command(discord, tmp_path, "doctor")
        assert status == 0
        assert "is sound, with 1 Match, 1 open" in findings
        assert f"all {len(discord.commands)} are registered and up to date" in findings
        assert discord.gateway.identifies == 1

        with closing(sqlite3.connect(bot.database)) as half_done:
            half_done.execute("DELETE FROM tables")
            assert (await command(discord, tmp_path, "backup", "copies/"))[0] == 0
        [copy] = (tmp_path / "copies").iterdir()
        assert copy.stat().st_mode & 0o077 == 0
        assert await bot.terminate() == 0

        for path in tmp_path.glob("root-rivals.db*"):
            path.unlink()
        copy.rename(bot.database)
        await bot.start()
        await ann.slash(channel, "tend").acknowledgement()
        await channel.until(lambda: channel.latest(text="Week 2"))

    assert discord.calls["PUT /applications/{application}/commands"] == 1
    assert not [token for token in (discord.token, *discord.interactions) if token in bot.log]


@pytest.mark.parametrize(("token", "cause"), [("", "is not set"), ("not.the.one", "refused")])
async def test_without_a_good_token_it_gives_the_steps(discord, tmp_path, token, cause):
    status, printed = await command(discord, tmp_path, "run", DISCORD_TOKEN=token)
    assert status == 1
    assert all(words in printed for words in ("DISCORD_TOKEN", cause, "Reset Token"))
    assert "not.the.one" not in printed
    discord.violations.clear()


async def test_the_bare_command_without_a_token_runs_the_demo(discord, tmp_path):
    (tmp_path / ".env").write_text("DISCORD_TOKN=x")
    demo = BotProcess(discord, tmp_path, ROOT_RIVALS[:1], {"DISCORD_TOKEN": "", "BROWSER": "true"})
    await demo.spawn()
    try:
        await discord.until(lambda: "Play at http://" in demo.log or not demo.running, 60)
        assert await demo.terminate() == 0
    finally:
        await demo.kill()
    assert "DISCORD_TOKEN is not set, so this runs the demo" in demo.log
    assert demo.log.count("Did you mean DISCORD_TOKEN?") == 1


async def test_the_doctor_lists_each_fault_with_its_cure(discord, tmp_path):
    (tmp_path / "root-rivals.db").write_text("These are notes, not a database. " * 9)
    env = {"DISCORD_TOKEN": "not.the.one", "ROOT_RIVALS_LOGLEVEL": "debug"}
    status, findings = await command(discord, tmp_path, "doctor", **env)
    assert status == 1
    for words in ("mean ROOT_RIVALS_LOG_LEVEL?", "restore a backup", "Reset Token", "3 things"):
        assert words in findings
    discord.violations.clear()


async def test_a_backup_never_overwrites_unasked_nor_copies_a_damaged_file(tmp_path, monkeypatch):
    def backup(*arguments):
        env = {"ROOT_RIVALS_DATABASE": "live.db"}
        result = CliRunner().invoke(main, ["backup", *arguments], env=env, catch_exceptions=False)
        assert (result.exit_code == 0) == ("Copied" in result.output)
        return result.output

    monkeypatch.chdir(tmp_path)
    live, copy = tmp_path / "live.db", tmp_path / "copy.db"
    assert "There is no database" in backup()
    async with Database.open(live):
        copy.write_text("precious")
    assert "--force" in backup("copy.db")
    assert "Cannot write" in backup("copy.db/inside.db")
    assert "the database itself" in backup("./live.db", "--force")
    assert copy.read_text() == "precious"
    with closing(sqlite3.connect(live)) as db:  # as after going back to an older program
        db.execute("PRAGMA user_version = 9999")
    assert "Copied" in backup("copy.db", "--force")

    good = copy.read_bytes()
    live.write_bytes(good[:-8192] + b"\xff" * 8192)
    assert "restore a backup" in backup("copy.db", "--force")
    assert copy.read_bytes() == good
    assert not list(tmp_path.glob(".backup*"))


def test_tokens_are_hidden_in_messages_urls_and_tracebacks():
    try:
        raise OSError("POST /api/v10/webhooks/12/aW50ZXI?wait=1 as Bot MTIz.x")
    except OSError:
        arguments = ("/interactions/34/aW50ZXI/callback",)
        record = logging.LogRecord("discord", 30, "", 0, "Slow: %s", arguments, sys.exc_info())
    line = RedactingFormatter("MTIz.x").format(record)
    assert "/interactions/34/[hidden]/callback" in line
    assert line.endswith("/webhooks/12/[hidden]?wait=1 as Bot [hidden]")
