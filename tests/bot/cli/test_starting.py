"""What the real process checks before it connects."""

import sqlite3
from contextlib import closing

import pytest

from bot.store.database import Database
from bot.store.errors import DatabaseOpenError
from bot.store.registrations import RegistrationStore
from tests.bot.cli.test_hosting import command
from tests.loopback import BotProcess, Discord
from tests.loopback.process import ROOT_RIVALS, START_SECONDS

OTHER = 123456789012345678


@pytest.fixture
async def discord():
    async with Discord() as discord:
        yield discord
    assert not discord.violations


def sql(bot, statement):
    with closing(sqlite3.connect(bot.database)) as db, db:
        return db.execute(statement).fetchall()


async def test_another_applications_token_is_refused_until_it_adopts(discord, tmp_path):
    mine = discord.bot.id
    async with BotProcess(discord, tmp_path) as bot:
        assert await bot.terminate() == 0
    sql(bot, f"UPDATE registrations SET application = {OTHER}")
    sql(bot, "INSERT INTO memberships VALUES (77, NULL)")

    # An --adopt that was left in a service file lets no third application in.
    for arguments in (["run"], ["run", "--adopt", str(OTHER)], ["doctor"]):
        status, printed = await command(discord, tmp_path, *arguments)
        assert status == 1
        assert f"belongs to application {OTHER}" in printed
        assert f"root-rivals run --adopt {mine}" in printed
    assert discord.gateway.identifies == 1
    assert sql(bot, "SELECT * FROM memberships") == [(77, None)]

    async with BotProcess(discord, tmp_path, (*ROOT_RIVALS, "--adopt", str(mine))) as bot:
        assert await bot.terminate() == 0
    assert sql(bot, "SELECT application FROM registrations") == [(mine,)]


async def test_a_database_is_claimed_even_by_a_bot_that_registers_no_commands(tmp_path, on_both):
    async with Database.open(tmp_path / "a.db") as database:
        store = RegistrationStore(database)
        await store.claim(OTHER)
        with pytest.raises(DatabaseOpenError, match=f"belongs to application {OTHER}"):
            await store.claim(2)
        await store.save(2, "as 0.2 did for any token")
        for application in (OTHER, 2):
            with pytest.raises(DatabaseOpenError, match=f"used by applications 2 and {OTHER}"):
                await store.claim(application)
        await store.claim(3, adopt=True)
        with pytest.raises(DatabaseOpenError, match="belongs to application 3"):
            await store.claim(OTHER)


@pytest.mark.parametrize(("left", "waits"), [(11, 86_400), (61, 1728)])
async def test_the_days_last_logins_are_not_spent(discord, tmp_path, left, waits):
    discord.gateway.identifies = spent = 1000 - left
    bot = BotProcess(discord, tmp_path)
    await bot.spawn()
    try:
        await discord.until(lambda: "Waiting" in bot.log or "Ready" in bot.log, START_SECONDS)
        assert f"Only {left} of the day's 1000 logins are left" in bot.log
        assert f"Waiting {waits} seconds" in bot.log
        assert await bot.terminate() == 0
    finally:
        await bot.kill()
    assert discord.gateway.identifies == spent
