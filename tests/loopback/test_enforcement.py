"""Each of the loopback Discord's rules, met and broken by plain HTTP requests."""

import asyncio
import io
import json
import math
from typing import NamedTuple

import aiohttp
import pytest

from tests.loopback import Discord, Fault, interactions
from tests.loopback.limits import EPHEMERAL, SILENT, V2

HELLO = {"content": "hello"}
SEND = "POST /channels/{channel}/messages"


class Answer(NamedTuple):
    status: int
    data: object
    headers: dict


class Api:
    def __init__(self, discord, channel):
        self.discord, self.messages = discord, f"/channels/{channel.id}/messages"
        self.session = aiohttp.ClientSession(headers={"Authorization": f"Bot {discord.token}"})
        discord.commands = [{"id": "1", "name": "sow", "type": 1}]

    async def __call__(self, method, path, body=None, files=()):
        data = None if body is None else json.dumps(body)
        if files:
            data = aiohttp.FormData({"payload_json": data}, quote_fields=False)
            for index, size in enumerate(files):
                data.add_field(f"files[{index}]", io.BytesIO(bytes(size)), filename=f"{index}.jpg")
        url = f"http://{self.discord.address}/api/v10{path}"
        async with self.session.request(method, url, data=data) as response:
            is_json = response.content_type == "application/json"
            data = await response.json() if is_json else None
        return Answer(response.status, data, response.headers)

    def send(self, body=HELLO, files=()):
        return self("POST", self.messages, body, files)

    def edit(self, message, body=HELLO):
        return self("PATCH", f"/channels/{message.channel.id}/messages/{message.id}", body)

    def respond(self, interaction, kind, data=None):
        path = f"/interactions/{interaction.id}/{interaction.token}/callback"
        return self("POST", path, {"type": kind, "data": data})

    def follow_up(self, interaction, body=HELLO):
        return self("POST", f"/webhooks/{self.discord.bot.id}/{interaction.token}", body)

    async def refuses(self, request, status, code):
        """Assert that a request is refused, and recorded as exactly one violation."""
        answer = await request
        assert (answer.status, answer.data.get("code")) == (status, code)
        assert [violation.code for violation in self.discord.violations] == [code]
        return self.discord.violations.pop().detail


@pytest.fixture
async def api(discord, channel):
    api = Api(discord, channel)
    async with api.session:
        yield api
    assert not discord.violations


@pytest.fixture
async def limited(monkeypatch):
    monkeypatch.setattr(Discord, "now", lambda _: 0)  # freeze time, so that no window expires
    async with Discord(rate_limits=True) as discord:
        api = Api(discord, discord.add_guild().add_channel())
        async with api.session:
            yield api


def v2(*components):
    return {"flags": V2, "components": list(components)}


def text(content="x"):
    return {"type": 10, "content": content}


def row(*components):
    return {"type": 1, "components": list(components)}


def button(custom_id="go", **fields):
    return {"type": 2, "style": 1, "label": "Go", "custom_id": str(custom_id), **fields}


def select(count=1, placeholder="", **fields):
    options = [{"label": "x", "value": str(n), **fields} for n in range(count)]
    return {"type": 3, "custom_id": "pick", "placeholder": placeholder, "options": options}


def gallery(count=1, url="attachment://0.jpg", **fields):
    return {"type": 12, "items": [{"media": {"url": url}, **fields}] * count}


LIMITS = [
    ("components", 40, lambda n: v2({"type": 17, "components": [text()] * (n - 1)})),
    ("text", 4000, lambda n: v2(text("x" * 2000), text("x" * (n - 2000)))),
    ("components in a row", 5, lambda n: v2(row(*map(button, range(n))))),
    ("custom_id", 100, lambda n: v2(row(button("x" * n)))),
    ("button label", 80, lambda n: v2(row(button(label="x" * n)))),
    ("options", 25, lambda n: v2(row(select(n)))),
    ("option label", 100, lambda n: v2(row(select(label="x" * n)))),
    ("option value", 100, lambda n: v2(row(select(value="x" * n)))),
    ("option description", 100, lambda n: v2(row(select(description="x" * n)))),
    ("placeholder", 150, lambda n: v2(row(select(placeholder="x" * n)))),
    (
        "texts in a section",
        3,
        lambda n: v2({"type": 9, "components": [text()] * n, "accessory": button()}),
    ),
    ("gallery items", 10, lambda n: v2(gallery(n))),
    ("alt text", 1024, lambda n: v2(gallery(description="x" * n))),
    ("alt text", 1024, lambda n: {"attachments": [{"id": 0, "description": "x" * n}]}),
    ("content", 2000, lambda n: {"content": "x" * n}),
    ("action rows", 5, lambda n: {"components": [row(button(i)) for i in range(n)]}),
    ("embed title", 256, lambda n: {"embeds": [{"title": "x" * n}]}),
    (
        "embed text",
        6000,
        lambda n: {"embeds": [{"description": "x" * k} for k in (3000, n - 3000)]},
    ),
    ("nonce", 25, lambda n: HELLO | {"nonce": "x" * n}),
]


@pytest.mark.parametrize(("what", "most", "build"), LIMITS, ids=[limit[0] for limit in LIMITS])
async def test_a_limit_is_exact(api, channel, what, most, build):
    assert (await api.send(build(most), [1])).status == 200
    assert (await api.refuses(api.send(build(most + 1), [1]), 400, 50035)).startswith(what)
    assert len(channel.messages()) == 1


@pytest.mark.parametrize(
    ("body", "why"),
    [
        (v2(row(button()), row(button())), "duplicate custom_id"),
        (v2(row(button(1, id=7), button(2, id=7))), "duplicate component id"),
        (v2(row(select(2, value="rose"))), "duplicate option value"),
        (v2(text()) | HELLO, "a V2 message has content"),
        ({"components": [text()]}, "without the V2 flag"),
        (v2(button()), "cannot hold type 2"),
        (v2(row(select(), button())), "components in a row"),
        (v2(row(select(0))), "options"),
        (v2(row(button(label=""))), "a blank button"),
        (v2(text("")), "text"),
        (v2(gallery()), "attachment://0.jpg is not attached"),
        (HELLO | {"attachments": [{"id": 0}]}, "not uploaded"),
        *((v2(row(select(emoji={"name": e}))), "invalid emoji") for e in ("\U0001f0a0", "←")),
        *((v2(row(button(emoji={"name": e}))), "invalid emoji") for e in ("✓", "1", "🌹🌹", "🪏")),
        (HELLO | {"allowed_mentions": {"parse": ["users"], "users": ["1"]}}, "allowed_mentions"),
        (v2({"type": 10}), "KeyError"),
    ],
)
async def test_an_invalid_body_is_refused(api, channel, body, why):
    assert why in await api.refuses(api.send(body), 400, 50035)
    assert not channel.messages()


async def test_real_emoji_pass(api):
    buttons = [button(name, emoji={"name": name}) for name in ("🪢", "⛏️", "1️⃣", "🧑‍🌾")]
    assert (await api.send(v2(row(*buttons)))).status == 200


async def test_files_and_empty_messages(api):
    assert (await api.send(files=[10 << 20])).status == 200
    await api.refuses(api.send(files=[(10 << 20) + 1]), 413, 40005)
    await api.refuses(api.send(files=[9 << 20] * 3), 413, 40005)
    await api.refuses(api.send(files=[1] * 11), 400, 50035)
    await api.refuses(api.send({}), 400, 50006)
    await api.refuses(api("GET", "/stickers/1"), 404, 0)


async def test_an_edit_is_checked_as_the_whole_message(api, channel, ann):
    await api.send(v2(gallery()), [1])
    post = channel.latest()
    await api.refuses(api.edit(post, HELLO | {"flags": 0}), 400, 50035)
    await api.refuses(api.edit(post, v2(gallery()) | {"attachments": []}), 400, 50035)
    await api.refuses(api.edit(ann.say(channel, "mine")), 403, 50005)
    assert channel.current(post) is post
    assert (await api.edit(post, v2(text(), gallery()))).status == 200


async def test_commands_modals_and_choices_have_limits(api, channel, ann):
    command = {"name": "sow", "description": "x" * 101}
    put = api("PUT", "/applications/1/commands", [command])
    assert "description" in await api.refuses(put, 400, 50035)
    modal = {"title": "x" * 46, "custom_id": "m", "components": [text()]}
    sow = ann.slash(channel, "sow")
    assert "title" in await api.refuses(api.respond(sow, 9, modal), 400, 50035)
    await api.respond(sow, 9, modal | {"title": "x" * 45})
    again = api.respond(ann.submit(sow, {}), 9, sow.modal)
    assert "cannot answer" in await api.refuses(again, 400, 50035)

    api.discord.commands[0]["options"] = [{"name": "card", "type": 3}]
    typing = ann.autocomplete(channel, "sow", card="")
    choices = [{"name": "x", "value": "x"}] * 26
    await api.refuses(api.respond(typing, 8, {"choices": choices}), 400, 50035)
    assert (await api.respond(typing, 8, {"choices": choices[1:]})).status == 204


@pytest.mark.parametrize(
    ("permission", "code"),
    [("view_channel", 50001), ("send_messages", 50013), ("attach_files", 50013)],
)
async def test_posting_needs_permissions(api, channel, permission, code):
    channel.permit(**{permission: False})
    assert await api.refuses(api.send(files=[1]), 403, code) == permission
    channel.permit(**{permission: True})
    assert (await api.send(files=[1])).status == 200


async def test_an_interaction_can_be_answered_where_the_bot_cannot_post(api, channel, ann):
    channel.permit(view_channel=False, send_messages=False)
    assert (await api.respond(ann.slash(channel, "sow"), 4, HELLO)).status == 204


async def test_threads(api, channel):
    opening = ("POST", f"/channels/{channel.id}/threads", {"name": "Table", "type": 11})
    await api(*opening)
    (thread,) = channel.threads
    send = ("POST", f"/channels/{thread.id}/messages", HELLO)
    channel.permit(send_messages=False, create_public_threads=False)
    await api.refuses(api(*opening), 403, 50013)
    assert (await api(*send)).status == 200

    thread.set_thread(archived=True)
    await api.refuses(api.edit(thread.latest()), 400, 50083)
    await api(*send)
    assert not thread.archived
    thread.set_thread(locked=True)
    await api.refuses(api(*send), 403, 160005)
    await api.refuses(api.edit(thread.latest()), 403, 160005)
    channel.permit(send_messages_in_threads=False)
    assert await api.refuses(api(*send), 403, 50013) == "send_messages_in_threads"


async def test_what_is_gone_is_refused_without_blame(api, channel):
    await api.send()
    channel.delete_message(post := channel.latest())
    assert (await api.edit(post))[:2] == (404, {"code": 10008, "message": "Unknown Message"})
    channel.delete()
    assert (await api.send())[:2] == (404, {"code": 10003, "message": "Unknown Channel"})


async def test_an_interaction_takes_one_timely_acknowledgement(api, discord, channel, ann):
    sow, late = ann.slash(channel, "sow"), ann.slash(channel, "sow")
    await api.refuses(api.follow_up(sow), 404, 10015)
    await api.refuses(api.respond(sow, 6), 400, 50035)
    await api.refuses(api.respond(sow, 5, {"flags": V2}), 400, 50035)
    assert (await api.respond(sow, 5)).status == 204
    await api.refuses(api.respond(sow, 5), 400, 40060)
    discord.skip(3)
    await api.refuses(api.respond(late, 5), 404, 10062)
    with pytest.raises(TimeoutError):
        await late.acknowledgement()

    discord.skip(14 * 60)
    assert (await api.follow_up(sow)).status == 200
    discord.skip(60)
    await api.refuses(api.follow_up(sow), 401, 50027)


async def test_silence_from_a_connected_bot_is_a_violation(api, discord, channel, ann, monkeypatch):
    monkeypatch.setattr(interactions, "ACKNOWLEDGE_SECONDS", 0.01)
    ann.slash(channel, "sow")  # nobody is connected yet
    async with api.session.ws_connect(discord.gateway.url) as socket:
        await socket.send_json({"op": 2, "d": {"token": discord.token, "intents": 0}})
        await discord.until(lambda: discord.gateway.connected)
        ann.slash(channel, "sow")
        await discord.until(lambda: discord.violations)
    assert discord.violations.pop().code == 10062


async def test_a_follow_up_cannot_make_a_public_deferral_private(api, channel, ann):
    sow = ann.slash(channel, "sow")
    await api.respond(sow, 5)
    await api.follow_up(sow, {"content": "first", "flags": EPHEMERAL})
    await api.follow_up(sow, {"content": "second", "flags": EPHEMERAL})
    assert [message.text for message in channel.messages()] == ["first"]
    assert (await api.edit(await sow.private_reply())).status == 404


async def test_who_is_pinged(api, channel, ann):
    body = v2(text(f"{ann.mention} <@7> <@&8> @here"))
    for extra, pinged in [
        ({}, {ann.id, 7, "&8", "everyone"}),
        ({"allowed_mentions": {"users": [str(ann.id), "9"]}}, {ann.id}),
        ({"allowed_mentions": {"parse": []}}, set()),
        ({"flags": V2 | SILENT}, set()),
    ]:
        await api.send(body | extra)
        assert channel.latest().pinged == pinged
    await api.edit(channel.latest(), body)
    await api.respond(ann.slash(channel, "sow"), 4, body)
    assert channel.pings == {ann.id: 3, 7: 2, "&8": 1, "everyone": 1}


async def test_an_enforced_nonce_drops_a_repeat_for_a_while(api, discord, channel):
    body = HELLO | {"nonce": "turn-1", "enforce_nonce": True}
    assert (await api.send(body)).data == (await api.send(body)).data
    assert len(channel.messages()) == 1
    await api.send(body | {"enforce_nonce": False})
    discord.skip(300)
    await api.send(body)
    assert len(channel.messages()) == 3


@pytest.mark.parametrize("after", [False, True])
async def test_a_server_error_comes_before_or_after_the_effect(api, discord, channel, after):
    discord.inject(Fault("PATCH", status=500))
    discord.inject(Fault(SEND, status=502, after=after))
    assert (await api.send()).status == 502
    assert len(channel.messages()) == after
    assert (await api.send()).status == 200


async def test_a_delayed_request_takes_effect_late(api, discord, channel):
    fault = discord.inject(Fault(SEND, delay=0.3))
    slow = asyncio.create_task(api.send({"content": "slow"}))
    await discord.until(lambda: not fault.times)
    assert not channel.messages()
    await slow
    assert channel.latest().text == "slow"


async def test_a_lasting_fault_strikes_by_chance(api, discord):
    discord.inject(Fault(status=503, times=math.inf, chance=0.5))
    for _ in range(40):
        await api.send()
    assert min(discord.statuses[200], discord.statuses[503]) > 10


async def test_a_channel_takes_five_posts_in_five_seconds(limited):
    answers = [await limited.send() for _ in range(6)]
    assert [answer.status for answer in answers] == [200] * 5 + [429]
    assert [answer.headers["X-RateLimit-Remaining"] for answer in answers] == list("432100")
    assert (answers[-1].data["retry_after"], answers[-1].data["global"]) == (5, False)
    assert answers[-1].headers["Via"]
    other = limited.discord.add_guild().add_channel()
    assert (await limited("POST", f"/channels/{other.id}/messages", HELLO)).status == 200


async def test_the_global_limit_spares_interactions(limited):
    discord = limited.discord
    answers = [await limited("GET", "/users/@me") for _ in range(51)]
    assert [answer.status for answer in answers] == [200] * 50 + [429]
    assert answers[-1].data["global"]
    ann = discord.add_person("Ann")
    sow = ann.slash(ann.dm, "sow")
    assert (await limited.respond(sow, 5)).status == 204
    assert (await limited.follow_up(sow)).status == 200
    assert (discord.global_calls, discord.calls.total()) == (51, 53)


async def test_memory_can_be_bounded():
    async with Discord(keep=3) as discord:
        channel = discord.add_guild().add_channel()
        api = Api(discord, channel)
        async with api.session:
            for number in range(5):
                await api.send({"content": str(number)})
    assert [message.text for message in channel.messages()] == ["2", "3", "4"]
    assert (len(discord.requests), discord.calls[SEND]) == (3, 5)
