"""The application's emoji, against the loopback Discord."""

import asyncio
import math
from contextlib import asynccontextmanager
from dataclasses import replace
from io import BytesIO

import discord as dpy
import pytest
from PIL import Image

from bot.app import App
from bot.chat import emoji
from bot.chat.components import ClassicLayout, Layout
from bot.chat.delivery import Content
from bot.chat.emoji import EmojiUpkeep, drawings_by_name
from bot.kit.icons import ICONS, icon
from bot.kit.pictures.emoji import SIDE, draw_emoji
from bot.kit.screen import Button, Option, Picker, Screen
from bot.kit.text import Name, or_spoken
from bot.store.database import Database
from bot.table.model import Venue
from bot.table.names import RIVAL_NAMES
from tests.loopback import Discord, Fault, limits
from tests.loopback.refusals import Error

UPLOAD = "POST /applications/{application}/emojis"
ROSE, OAK = icon("root_rivals/rose"), icon("root_rivals/oak")
NAMES = {drawing: name for name, drawing in drawings_by_name().items()}
HAND = Screen([f"{ROSE} Rose {OAK} Oak", [Button("Rose", "move", emoji=ROSE)]])
MARKUP = {ROSE: "<:rr_rose_abcdef:1234567890123456789>"}


@pytest.fixture
async def discord(monkeypatch):
    monkeypatch.setattr(emoji, "PACE_SECONDS", 0.05)
    async with Discord() as discord:
        monkeypatch.setattr(dpy.http.Route, "BASE", f"http://{discord.address}/api/v10")
        yield discord
    assert not discord.violations


@asynccontextmanager
async def running(discord, path, *, leads=True):
    async with Database.open(path) as database:
        app = App(database)
        async with app.client:
            app.client.setup_hook = lambda: asyncio.sleep(0)  # No test here needs the commands.
            await app.client.login(discord.token)
            EmojiUpkeep(app.client, app.workers, app.jobs, app.clock, leads).start()
            await discord.until(lambda: app.client.uploads.emoji)
            yield app


def delete(discord, *drawings):
    """As in the Developer Portal."""
    for each in list(discord.emojis.values()):
        if drawings_by_name().get(each["name"]) in drawings:
            del discord.emojis[each["id"]]


async def post(app, discord, screen):
    """The text of the message that arrives, and its buttons' emoji."""
    channel = discord.add_guild().add_channel()
    await app.delivery.send(Venue(guild=channel.guild.id, channel=channel.id), Content(screen))
    [message] = channel.messages()
    parts = limits.walk(message.data["components"])
    return message.text, [part["emoji"]["name"] for part in parts if "emoji" in part]


async def test_one_process_replaces_what_changed_and_leaves_the_rest(
    discord, tmp_path, monkeypatch
):
    monkeypatch.setattr(emoji, "WHILE_MISSING", 0.05)
    delete(discord, "root_rivals/rose", "root_rivals/oak")
    discord.emojis.add("rr_rose_000000", discord.bot)
    others = [("rr_oak_000000", discord.owner), ("logo", discord.owner), ("party", discord.bot)]
    for name, uploader in others:
        discord.emojis.add(name, uploader)
    async with running(discord, tmp_path / "b.db", leads=False) as follower:
        text, _ = await post(follower, discord, HAND)
        assert (text, discord.calls[UPLOAD]) == ("🌹 Rose 🌳 Oak", 0)
        async with running(discord, tmp_path / "a.db"):
            wanted = {*NAMES.values(), *dict(others)}
            await discord.until(lambda: discord.emojis.names() == wanted)
            await discord.until(lambda: len(follower.client.uploads.emoji) == len(ICONS))
        text, on_buttons = await post(follower, discord, HAND)
    assert text.startswith(f"<:{NAMES['root_rivals/rose']}:")
    assert on_buttons == [NAMES["root_rivals/rose"]]
    first, second = (request.at for request in discord.requests if request.route == UPLOAD)
    assert second - first >= emoji.PACE_SECONDS


async def test_one_deleted_in_the_portal_costs_no_message_and_comes_back(discord, tmp_path):
    async with running(discord, tmp_path / "a.db") as app:
        gone = app.client.uploads.emoji[ROSE]
        delete(discord, "root_rivals/rose")
        assert await post(app, discord, HAND) == ("🌹 Rose 🌳 Oak", ["🌹"])
        await discord.until(lambda: app.client.uploads.emoji.get(ROSE, gone) != gone)
        assert (await post(app, discord, HAND))[1] == [NAMES["root_rivals/rose"]]


async def test_refused_unicode_costs_no_message_either(discord, tmp_path):
    async with running(discord, tmp_path / "a.db") as app:
        assert await post(app, discord, Screen(["Dig", [Button("Dig", "move", emoji="🪏")]])) == (
            "Dig",
            [],
        )
    discord.violations.clear()


async def test_a_refused_upload_is_not_repeated_and_holds_up_no_other(discord, tmp_path):
    delete(discord, "root_rivals/rose", "root_rivals/oak")
    discord.inject(Fault(UPLOAD, error=Error.INVALID_BODY))
    async with running(discord, tmp_path / "a.db") as app:
        await discord.until(lambda: OAK in app.client.uploads.emoji)
        await asyncio.sleep(3 * emoji.PACE_SECONDS)
        text, on_buttons = await post(app, discord, HAND)
    assert (text.startswith("🌹 Rose <:rr_oak_"), on_buttons) == (True, ["🌹"])
    assert discord.calls[UPLOAD] == 2


async def test_a_long_rate_limit_is_waited_out(discord, tmp_path, monkeypatch):
    monkeypatch.setattr(emoji, "WHILE_MISSING", 0.05)
    delete(discord, "root_rivals/rose", "root_rivals/oak")
    discord.inject(Fault(UPLOAD, status=429, retry_after=3600, times=math.inf))
    async with running(discord, tmp_path / "a.db"):
        await discord.until(lambda: discord.calls[UPLOAD.replace("POST", "GET")] > 4)
    assert discord.calls[UPLOAD] == 1


def shown(screen, form=Layout, **options):
    layout = form(replace(screen, emoji=MARKUP), **options)
    return repr([layout.content, layout.to_components()])


@pytest.mark.parametrize(("form", "fitting"), [(Layout, 100), (ClassicLayout, 50)])
def test_text_that_the_markup_would_make_too_long_keeps_to_unicode(form, fitting):
    assert shown(Screen([ROSE * fitting]), form).count(MARKUP[ROSE]) == fitting
    assert "🌹" * (fitting + 10) in shown(Screen([ROSE * (fitting + 10)]), form)


def test_labels_names_and_text_only_mode_get_no_markup():
    menu = Picker("Pick", "move", "", [Option(f"{ROSE} Rose", "rose", f"{ROSE} A flower")])
    assert "rr_rose" not in shown(Screen([f"{Name('Ann 🌹')} {Name(ROSE)}", menu]))
    assert "'🌹 A flower'" in shown(Screen([menu]))
    words = shown(Screen([*HAND.parts, or_spoken(f"{ROSE}2", "2 Roses"), menu]), spoken=True)
    assert words.isascii()
    assert all(part in words for part in ("'Rose Oak'", "2 Roses", "'A flower'"))


def test_every_icon_has_a_name_of_its_own_and_a_stand_in_that_discord_takes():
    assert len(NAMES) == len(ICONS) <= 240
    assert {f"rivals/{rival.lower()}" for rival in RIVAL_NAMES} <= ICONS.keys()
    for each in ICONS.values():
        row = Layout(Screen([[Button("A", "move", emoji=each)]])).to_components()
        limits.check_message(
            {"content": "", "embeds": [], "components": row, "flags": limits.V2, "attachments": []}
        )


def test_a_drawing_fills_its_emoji():
    picture = Image.open(BytesIO(draw_emoji("treasure/card")))
    _, top, _, bottom = picture.getbbox()
    assert (picture.size, top, bottom) == ((SIDE, SIDE), 0, SIDE)
