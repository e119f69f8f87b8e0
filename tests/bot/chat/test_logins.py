from types import SimpleNamespace

import pytest
from discord import SessionStartLimits

from bot.chat import logins


@pytest.mark.parametrize(
    ("shards", "readings", "waits"),
    [
        (None, [111], []),
        (None, [21], [360]),
        (None, [3, 3, 1000], [3600, 3600]),
        (48, [50, 1000], [3600]),
        (4096, [1000], []),
    ],
)
async def test_it_waits_only_until_it_can_spare_its_logins(monkeypatch, shards, readings, waits):
    left, slept = iter(readings), []

    async def fetch():
        return SessionStartLimits(
            total=1000, remaining=next(left), reset_after=3_600_000, max_concurrency=1
        )

    async def sleep(seconds):
        slept.append(seconds)

    monkeypatch.setattr(logins, "asyncio", SimpleNamespace(sleep=sleep))
    client = SimpleNamespace(shard_count=shards, fetch_session_start_limits=fetch)
    await logins.wait_for_logins(client)
    assert slept == waits
