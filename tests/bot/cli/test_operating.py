"""Registering commands and serving /health, in this process against the loopback Discord."""

import socket
from contextlib import asynccontextmanager

import aiohttp
import discord
import pytest

from bot.app import App
from bot.chat.registration import RegistrationError, register
from bot.cli.health import serving
from bot.cli.status import Status
from bot.runtime.settings import SettingsError
from bot.store.database import Database
from tests.loopback import Discord, Fault

PUT = "PUT /applications/{application}/commands"


@asynccontextmanager
async def loopback(tmp_path, monkeypatch):
    async with Discord() as server, Database.open(tmp_path / "bot.db") as database:
        monkeypatch.setattr(discord.http.Route, "BASE", f"http://{server.address}/api/v10")
        app = App(database)
        async with app.client as client:
            yield server, app, client


async def test_commands_are_registered_only_when_either_side_has_changed(tmp_path, monkeypatch):
    async with loopback(tmp_path, monkeypatch) as (server, app, client):

        async def registers():
            before = server.calls[PUT]
            await register(client, app.store.registrations)
            return server.calls[PUT] > before

        await client.login(server.token)
        assert not await registers()
        client.tree.get_command("stats").description = "Something new."
        assert await registers()
        server.commands.pop()
        assert await registers()
        server.commands[0]["version"] = "edited by another program"
        assert await registers()
        client._connection.application_id += 1
        assert await registers()
        assert not await registers()


async def test_the_launch_command_of_activities_is_kept_beside_ours(tmp_path, monkeypatch):
    async with loopback(tmp_path, monkeypatch) as (server, app, client):
        server.enable_activities()
        server.inject(Fault(PUT, status=503))
        with pytest.raises(RegistrationError):  # Launch alone is as good as no commands.
            await client.login(server.token)
        await register(client, app.store.registrations)
        assert {"launch", "sow"} <= {command["name"] for command in server.commands}
        assert not server.violations


async def test_every_command_says_where_it_is_offered(tmp_path, monkeypatch):
    async with loopback(tmp_path, monkeypatch) as (server, _, client):
        await client.login(server.token)
        contexts = {command["name"]: command["contexts"] for command in server.commands}
        for name in {"community", "league", "moderate", "tournament"} & set(contexts):
            assert contexts.pop(name) == [0]
        assert set(map(tuple, contexts.values())) == {(0, 1)}


async def test_a_failed_registration_stops_only_a_bot_without_commands(tmp_path, monkeypatch):
    async with loopback(tmp_path, monkeypatch) as (server, app, client):
        server.inject(Fault(PUT, status=503))
        with pytest.raises(RegistrationError):
            await client.login(server.token)
        await register(client, app.store.registrations)

        client.tree.remove_command("stats")
        for route in (PUT, "GET /applications/{application}/commands"):
            server.inject(Fault(route, status=503))
            await register(client, app.store.registrations)
            assert "stats" in {command["name"] for command in server.commands}
        await register(client, app.store.registrations)
        assert "stats" not in {command["name"] for command in server.commands}


async def test_health_says_what_is_wrong(tmp_path, monkeypatch):
    async def health():
        async with aiohttp.request("GET", f"http://{host}:{port}/health") as response:
            return response.status, await response.text()

    async with loopback(tmp_path, monkeypatch) as (_, app, client):
        with socket.create_server(("127.0.0.1", 0)) as taken:
            host, port = taken.getsockname()
            with pytest.raises(SettingsError, match="ROOT_RIVALS_HEALTH_PORT"):
                await serving(Status(app), host, port).__aenter__()
        async with serving(Status(app), host, port):
            assert await health() == (503, "starting\n")
            client._ready.set()
            await client.on_shard_disconnect(0)
            assert await health() == (503, "cut off from Discord\n")
