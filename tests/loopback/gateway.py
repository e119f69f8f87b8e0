"""The gateway: sessions by shard, their events, and resuming after a dropped connection."""

import asyncio
import json
import time
from collections import defaultdict, deque
from contextlib import suppress
from enum import IntEnum
from itertools import pairwise

from aiohttp import WSMsgType, web
from discord import Intents

HEARTBEAT_MILLISECONDS = 41_250
REPLAY_EVENTS = 2000
IDENTIFY_SECONDS = 5
PRIVILEGED = Intents(members=True, presences=True, message_content=True).value


class Op(IntEnum):
    DISPATCH = 0
    HEARTBEAT = 1
    IDENTIFY = 2
    RESUME = 6
    REQUEST_MEMBERS = 8
    INVALID_SESSION = 9
    HELLO = 10
    HEARTBEAT_ACK = 11


class Close(IntEnum):
    UNKNOWN_ERROR = 4000
    AUTHENTICATION_FAILED = 4004
    INVALID_SHARD = 4010
    DISALLOWED_INTENTS = 4014


class Connection:
    """A socket with an outgoing queue, so that synchronous code can send frames in order."""

    def __init__(self, discord, socket):
        self.discord, self.socket, self.open = discord, socket, True
        self._outbox = asyncio.Queue()

    def queue(self, item):
        """A frame, or the code to close with."""
        self._outbox.put_nowait((time.monotonic() + self.discord.latency / 2, item))

    def send(self, op, data=None):
        self.queue(json.dumps({"op": op, "d": data}))

    def close(self, code):
        self.open = False
        self.queue(code)

    async def write(self):
        with suppress(ConnectionError):
            while isinstance(item := await self._next(), str):
                await self.socket.send_str(item)
            await self.socket.close(code=item)

    async def _next(self):
        due, item = await self._outbox.get()
        if (wait := due - time.monotonic()) > 0:
            await asyncio.sleep(wait)
        return item


class Session:
    def __init__(self, id_, intents, connection):
        self.id, self.intents, self.connection = id_, intents, connection
        self.sequence = 0
        self.recent = deque(maxlen=REPLAY_EVENTS)

    def dispatch(self, event, data):
        self.sequence += 1
        frame = json.dumps({"op": Op.DISPATCH, "t": event, "s": self.sequence, "d": data})
        self.recent.append(frame)
        if self.connection.open:
            self.connection.queue(frame)


class Gateway:
    def __init__(self, discord, shards):
        self.discord, self.shards = discord, shards
        self.sessions = {}  # by shard
        self.doubles = defaultdict(list)  # by shard, older sessions that were still connected
        self.identifies = self.resumes = 0
        self.identified_at = []
        self._connections = set()

    @property
    def url(self):
        return f"ws://{self.discord.address}/"

    @property
    def connected(self):
        return sum(session.connection.open for session in self.sessions.values()) == self.shards

    @property
    def hasty_identifies(self):
        """How many came too soon after another. Discord would have turned them down."""
        return sum(b - a < IDENTIFY_SECONDS for a, b in pairwise(self.identified_at))

    def dispatch(self, guild, event, data, intent=0):
        """Send an event, or keep it for a resume. Returns the connection that took it, if any."""
        shard = self._shard_of(guild)
        for double in self.doubles[shard]:  # Discord allows a shard several sessions.
            if double.connection.open and double.intents & intent == intent:
                double.dispatch(event, data)
        session = self.sessions.get(shard)
        if not session or session.intents & intent != intent:
            return None
        session.dispatch(event, data)
        return session.connection if session.connection.open else None

    def drop(self, *, resumable):
        for connection in self._connections:
            connection.close(Close.UNKNOWN_ERROR)
        if not resumable:
            self.sessions.clear()

    async def serve(self, request):
        socket = web.WebSocketResponse(compress=False, timeout=1)
        await socket.prepare(request)
        connection = Connection(self.discord, socket)
        self._connections.add(connection)
        writer = asyncio.create_task(connection.write())
        connection.send(Op.HELLO, {"heartbeat_interval": HEARTBEAT_MILLISECONDS})
        try:
            async for frame in socket:
                if frame.type is WSMsgType.TEXT:
                    self._receive(connection, frame.json())
        finally:
            self._connections.discard(connection)
            connection.close(Close.UNKNOWN_ERROR)
            await writer
        return socket

    def _receive(self, connection, frame):
        op, data = frame["op"], frame["d"]
        if op == Op.HEARTBEAT:
            connection.send(Op.HEARTBEAT_ACK)
        elif op in (Op.IDENTIFY, Op.RESUME) and data["token"] != self.discord.token:
            connection.close(Close.AUTHENTICATION_FAILED)
        elif op == Op.IDENTIFY:
            self._identify(connection, data)
        elif op == Op.RESUME:
            self._resume(connection, data)
        elif op == Op.REQUEST_MEMBERS:
            self._send_members(data)

    def _send_members(self, data):
        """By id, which is the only way that needs no privileged intent."""
        guild, people = self.discord.guilds[int(data["guild_id"])], self.discord.members
        found = [
            people[int(user)].member() for user in data["user_ids"][:100] if int(user) in people
        ]
        chunk = {"members": found, "chunk_index": 0, "chunk_count": 1, "nonce": data["nonce"]}
        self.dispatch(guild, "GUILD_MEMBERS_CHUNK", {"guild_id": str(guild.id), **chunk})

    def _identify(self, connection, data):
        shard, shards = data.get("shard", (0, 1))
        if shards != self.shards:
            connection.close(Close.INVALID_SHARD)
            return
        if data["intents"] & PRIVILEGED:
            connection.close(Close.DISALLOWED_INTENTS)
            return
        self.identifies += 1
        session = Session(f"session-{self.identifies}", data["intents"], connection)
        self.identified_at.append(time.monotonic())
        older = [*self.doubles[shard], self.sessions.get(shard)]
        self.doubles[shard] = [each for each in older if each and each.connection.open]
        self.sessions[shard] = session
        bot = self.discord.bot
        guilds = [guild for guild in self.discord.guilds.values() if self._shard_of(guild) == shard]
        ready = {
            "v": 10,
            "user": bot.json(),
            "guilds": [{"id": str(guild.id), "unavailable": True} for guild in guilds],
            "session_id": session.id,
            "resume_gateway_url": self.url,
            "shard": [shard, shards],
            "application": {"id": str(bot.id), "flags": 0},
        }
        session.dispatch("READY", ready)
        for guild in guilds:
            if session.intents & Intents.guilds.flag:
                session.dispatch("GUILD_CREATE", guild.json() | {"unavailable": False})

    def _resume(self, connection, data):
        session = next((s for s in self.sessions.values() if s.id == data["session_id"]), None)
        if not session or (missed := session.sequence - data["seq"]) > len(session.recent):
            connection.send(Op.INVALID_SESSION, False)
            return
        self.resumes += 1
        session.connection = connection
        for frame in list(session.recent)[len(session.recent) - missed :]:
            connection.queue(frame)
        session.dispatch("RESUMED", {})

    def _shard_of(self, guild):
        return (guild.id >> 22) % self.shards if guild else 0
