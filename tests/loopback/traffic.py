"""What can happen to a request that is not the bot's mistake: faults and rate limits."""

import json
import math
import time
from dataclasses import dataclass

from aiohttp import web

from tests.loopback.refusals import Error

GLOBAL_LIMIT = 50, 1  # requests, seconds
CHANNEL_LIMIT = 5, 5
WEBHOOK_LIMIT = 5, 2


@dataclass
class Fault:
    """An error or a delay for requests whose route, as in `Discord.calls`, contains `route`."""

    route: str = ""
    status: int | None = None  # None only delays
    error: Error | None = None  # a refusal, in place of `status`
    hang_up: bool = False  # the connection breaks instead of answering
    after: bool = False  # the request takes effect first; only its response is affected
    delay: float = 0
    retry_after: float = 0.1
    times: float = 1  # counts down; math.inf for a lasting fault
    chance: float = 1

    def strikes(self, route, random):
        struck = self.times > 0 and self.route in route and random.random() < self.chance
        self.times -= struck
        return struck

    def response(self):
        if self.error:
            body = {"code": self.error.code, "message": self.error.text}
            return json_response(body, self.error.status)
        if self.status == 429:
            return too_many_requests(self.retry_after, "shared")
        return web.Response(status=self.status, text="upstream connect error")


@dataclass(slots=True)
class Window:
    remaining: int
    ends: float


class RateLimits:
    def __init__(self, now):
        self._now, self._windows, self._swept = now, {}, now()
        self.busiest_second = self.global_refusals = 0

    def admit(self, route, params, *, counts_globally):
        """Count a request. Returns a 429 response or None, and the rate-limit headers."""
        if counts_globally:
            remaining, wait = self._take("global", *GLOBAL_LIMIT)
            self.busiest_second = max(self.busiest_second, GLOBAL_LIMIT[0] - remaining)
            if remaining < 0:
                self.global_refusals += 1
                return too_many_requests(wait, "global"), {"X-RateLimit-Global": "true"}
        if "channel" in params:
            major, (limit, seconds) = params["channel"], CHANNEL_LIMIT
        elif "/webhooks/" in route:
            major, (limit, seconds) = params["token"], WEBHOOK_LIMIT
        else:
            return None, {}
        remaining, wait = self._take((route, major), limit, seconds)
        headers = {
            "X-RateLimit-Limit": str(limit),
            "X-RateLimit-Remaining": str(max(0, remaining)),
            "X-RateLimit-Reset": f"{time.time() + wait:.3f}",
            "X-RateLimit-Reset-After": f"{wait:.3f}",
            "X-RateLimit-Bucket": route.encode().hex(),
        }
        return too_many_requests(wait, "user") if remaining < 0 else None, headers

    def _take(self, key, limit, seconds):
        now = self._now()
        if now - self._swept > 60:
            self._windows = {k: window for k, window in self._windows.items() if window.ends > now}
            self._swept = now
        window = self._windows.get(key)
        if not window or window.ends <= now:
            window = self._windows[key] = Window(limit, now + seconds)
        window.remaining -= 1
        return window.remaining, math.ceil((window.ends - now) * 1000) / 1000


def json_response(data, status=200):
    # discord.py reads JSON only under this exact type, without a charset.
    headers = {"Content-Type": "application/json", "Via": "1.1 google"}
    return web.Response(body=json.dumps(data).encode(), status=status, headers=headers)


def too_many_requests(retry_after, scope):
    body = {"message": "You are being rate limited.", "retry_after": retry_after}
    response = json_response(body | {"global": scope == "global"}, 429)
    response.headers["Retry-After"] = str(math.ceil(retry_after))
    response.headers["X-RateLimit-Scope"] = scope
    return response
