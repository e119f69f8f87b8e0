"""The loopback Discord itself: its socket, its clock, and how it handles each request."""

import asyncio
import json
import re
import time
import traceback
from collections import Counter, OrderedDict, deque
from functools import partial
from random import Random
from typing import NamedTuple

from aiohttp import web
from discord.utils import DISCORD_EPOCH

from tests.loopback.emojis import Emojis
from tests.loopback.gateway import Gateway
from tests.loopback.interactions import TOKEN_SECONDS
from tests.loopback.limits import ENTRY_POINT, REQUEST_BYTES
from tests.loopback.people import Person
from tests.loopback.refusals import BLAMELESS, Error, RefusedError, Violation, require
from tests.loopback.routes import ROUTES, Call
from tests.loopback.traffic import RateLimits, json_response
from tests.loopback.world import Guild

PACKET_BYTES = 4096
HOST = "127.0.0.1"
API = "/api/v10"
POLL_SECONDS = 0.01


class Request(NamedTuple):
    at: float
    route: str
    path: str
    status: int


class Discord:
    """A stand-in for Discord, which serves while it is open as an async context manager.

    `keep` limits the request log and each channel's messages. Past the limit, the message that has
    gone longest without an edit is forgotten. `seed` decides which requests are hit by a Fault
    whose `chance` is below 1. `latency` is the seconds there and back, and may be changed at any
    time: each event, request and response takes half of it. `uplink` is the bytes a second that
    the bot's requests share.
    """

    token = "bG9vcGJhY2s.loopback.not-a-real-token"

    def __init__(self, *, shards=1, rate_limits=False, keep=None, seed=0, latency=0):
        self.latency = latency
        self.uplink, self._uplink_in_use = None, asyncio.Lock()
        self.keep = keep
        self.violations = []  # the bot's mistakes
        self.calls = Counter()  # by route, such as "POST /channels/{channel}/messages"
        self.global_calls = 0  # those that count toward the global limit
        self.callers = Counter()  # of those, by process id
        self.statuses = Counter()
        self.requests = deque(maxlen=keep)
        self.faults = []
        self.application = {}  # what the Developer Portal has changed, by the API's names
        # Which edits of a classic message into Components V2 are refused by an interaction's token:
        # "none", those with "files", or "all". Which of these Discord does is not confirmed.
        self.token_upgrades_refused = "none"
        # Called with each public message that the bot sends or edits, and its uploads by name.
        self.on_public = None

        self._skipped = self._last_id = 0
        self._random = Random(seed)
        self.rate_limits = RateLimits(self.now) if rate_limits else None
        self.guilds, self.channels, self.commands = {}, {}, []
        self.members = {}  # of every guild, by id
        self.interactions, self.nonces = OrderedDict(), OrderedDict()
        self.bot, self.owner = Person(self, "Root Rivals"), Person(self, "Host")
        self.emojis = Emojis(self)
        self.gateway = Gateway(self, shards)

    async def __aenter__(self):
        app = web.Application(client_max_size=REQUEST_BYTES)
        app.router.add_get("/", self.gateway.serve)
        for route in ROUTES:
            method, path = route.split()
            app.router.add_route(method, API + path, partial(self._serve, route))
        app.router.add_route("*", "/{path:.+}", partial(self._serve, "unknown"))
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.2)
        await self._runner.setup()
        await web.TCPSite(self._runner, HOST, 0, backlog=1024).start()
        self.address = f"{HOST}:{self._runner.addresses[0][1]}"
        return self

    async def __aexit__(self, *_):
        self.drop_gateway()
        await self._runner.cleanup()

    def add_guild(self, name="Allotment", *, with_bot=True, shard=None):
        """Without the bot, it has only the commands, as Discord's Add App can leave it."""
        guild = Guild(self, name)
        if shard is not None:
            earlier = ((guild.id >> 22) - shard) % self.gateway.shards  # milliseconds
            guild.id += (1 + earlier << 12) - (earlier << 22)  # The first term keeps it unique.
        if with_bot:
            guild.invite(newly=False)
        return guild

    def add_person(self, name, **permissions):
        """Permissions go by discord.py's names: `add_person("Mo", manage_guild=True)`."""
        return Person(self, name, **permissions)

    def enable_user_install(self):
        self.application["integration_types_config"] = {"0": {}, "1": {}}

    def enable_activities(self):
        launch = {"name": "launch", "description": "Launch an activity", "handler": 2}
        self.commands.append(launch | {"id": str(self.snowflake()), "type": ENTRY_POINT})

    def inject(self, fault):
        self.faults.append(fault)
        return fault

    def drop_gateway(self, *, resumable=True):
        """Disconnect every shard. Missed events are replayed only if `resumable` is set."""
        self.gateway.drop(resumable=resumable)

    def now(self):
        return time.monotonic() + self._skipped

    def skip(self, seconds):
        """Age tokens, nonces and rate limits. The bot's own clock does not move."""
        self._skipped += seconds

    async def until(self, predicate, seconds=10):
        """Poll until the predicate returns a true value, and return it. Raises TimeoutError."""
        deadline = time.monotonic() + seconds
        while not (value := predicate()):
            if time.monotonic() > deadline:
                raise self.gave_up(seconds, f"The last requests: {list(self.requests)[-3:]}")
            await asyncio.sleep(POLL_SECONDS)
        return value

    def gave_up(self, seconds, clue):
        return TimeoutError(f"Waited {seconds:.1f} s. {clue}. Violations: {self.violations[-3:]}")

    def snowflake(self):
        # Use the real time: bots read it from ids, and a guild's shard is computed from it.
        now = (time.time_ns() // 1_000_000 - DISCORD_EPOCH) << 22
        self._last_id = max(now, self._last_id + 1)
        return self._last_id

    def remember(self, interaction):
        self.interactions[interaction.token] = interaction
        while next(iter(self.interactions.values())).age > TOKEN_SECONDS:
            self.interactions.popitem(last=False)

    async def _serve(self, route, request):
        if self.uplink:
            await self._upload(request.content_length or 0)
        await self._travel()
        response = await self._answer_within_limits(route, request)
        await self._travel()
        return response

    async def _upload(self, size):
        """In packets, so that a small request does not wait for the whole of a large one."""
        for start in range(0, size, PACKET_BYTES):
            async with self._uplink_in_use:
                await asyncio.sleep(min(PACKET_BYTES, size - start) / self.uplink)

    async def _travel(self):
        if self.latency:
            await asyncio.sleep(self.latency / 2)

    async def _answer_within_limits(self, route, request):
        counts_globally = "token" not in request.match_info
        self.calls[route] += 1
        self.global_calls += counts_globally
        if caller := re.search(r"pid/(\d+)", request.headers.get("User-Agent", "")):
            self.callers[int(caller[1])] += 1
        response, headers = None, {}
        if self.rate_limits:
            response, headers = self.rate_limits.admit(
                route, request.match_info, counts_globally=counts_globally
            )
        if response is None:
            response = await self._answer_with_faults(route, request)
        response.headers.update(headers)
        self.statuses[response.status] += 1
        self.requests.append(Request(self.now(), route, request.path, response.status))
        return response

    async def _answer_with_faults(self, route, request):
        try:
            content = await request.read()
        except web.HTTPRequestEntityTooLarge:
            return self._refuse(route, Error.TOO_LARGE, "the request is over 25 MiB")
        except ConnectionError:
            return web.Response(status=499)  # the bot died while sending
        answer = partial(self._answer, route, request, content)
        fault = next((fault for fault in self.faults if fault.strikes(route, self._random)), None)
        if not fault:
            return answer()
        response = answer() if fault.after else None
        if fault.after and (interaction := self.interactions.get(request.match_info.get("token"))):
            interaction.answer_lost = True
        await asyncio.sleep(fault.delay)
        if fault.hang_up:
            if request.transport:
                request.transport.abort()
            return web.Response(status=499)
        if fault.status or fault.error:
            return fault.response()
        return response if fault.after else answer()

    def _answer(self, route, request, content):
        try:
            require(route in ROUTES, f"{request.method} {request.path}", Error.NO_SUCH_ROUTE)
            authorized = request.headers.get("Authorization") == f"Bot {self.token}"
            require(authorized or "token" in request.match_info, error=Error.UNAUTHORIZED)
            params = {**request.query, **request.match_info}
            data = ROUTES[route](Call(self, params, *_parse(request, content)))
        except RefusedError as refused:
            interaction = self.interactions.get(request.match_info.get("token"))
            repeated = refused.error is Error.ALREADY_ACKNOWLEDGED and interaction.answer_lost
            return self._refuse(route, refused.error, refused.detail, excused=repeated)
        except Exception:
            # Record a body too malformed to check, or a failing `on_public`, as a violation.
            return self._refuse(route, Error.INVALID_BODY, traceback.format_exc())
        return web.Response(status=204) if data is None else json_response(data)

    def _refuse(self, route, error, detail, *, excused=False):
        if error not in BLAMELESS and not excused:
            self.violations.append(Violation(route, error.code, detail or error.text))
        body = {"code": error.code, "message": error.text}
        if error is Error.INVALID_BODY:
            body["errors"] = {"_errors": [{"code": "BASE_TYPE_INVALID", "message": detail}]}
        return json_response(body, error.status)


def _parse(request, content):
    """A request's JSON and its uploads. Splitting bytes is far cheaper than a streaming reader."""
    if request.content_type != "multipart/form-data":
        return json.loads(content or "{}"), {}
    boundary = re.search(r'boundary="?([^";]+)', request.headers["Content-Type"])[1]
    body, uploads = {}, {}
    for part in content.split(f"--{boundary}".encode())[1:-1]:
        head, _, value = part.removesuffix(b"\r\n").partition(b"\r\n\r\n")
        names = dict(re.findall(r'(\w+)="([^"]*)"', head.decode()))
        if names["name"] == "payload_json":
            body = json.loads(value)
        else:
            uploads[re.fullmatch(r"files\[(\d+)]", names["name"])[1]] = names["filename"], value
    return body, uploads
