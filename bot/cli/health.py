"""/health and /metrics over HTTP, for a supervisor and for Prometheus."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from aiohttp import web
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4, generate_latest

from bot.app import App
from bot.cli.status import Status
from bot.features.status.feature import StatusReports
from bot.runtime.metrics import Metrics
from bot.runtime.settings import SettingsError
from bot.store.errors import StoreError


@asynccontextmanager
async def serving(status: Status, host: str, port: int) -> AsyncIterator[None]:
    async def health(request: web.Request) -> web.Response:
        if status.standby:  # A supervisor must not restart it for waiting.
            return web.Response(text="standby\n")
        trouble = await _trouble(status.app) if status.app else "starting"
        return web.Response(status=503 if trouble else 200, text=f"{trouble or 'ok'}\n")

    async def metrics(request: web.Request) -> web.Response:
        if app := status.app:
            await _set_gauges(app)
        body = generate_latest((app.metrics if app else Metrics()).registry)
        return web.Response(body=body, headers={"Content-Type": CONTENT_TYPE_PLAIN_0_0_4})

    site = web.Application()
    site.add_routes([web.get("/health", health), web.get("/metrics", metrics)])
    runner = web.AppRunner(site, access_log=None, shutdown_timeout=1)
    await runner.setup()
    try:
        await web.TCPSite(runner, host, port).start()
    except OSError as error:
        raise SettingsError(
            f"Cannot listen on ROOT_RIVALS_HEALTH_HOST and ROOT_RIVALS_HEALTH_PORT: {error}\n"
            "Is another Root Rivals already running?"
        ) from None
    else:
        yield
    finally:
        await runner.cleanup()


async def _trouble(app: App) -> str | None:
    if app.tasks.stopping:
        return "stopping"
    if not app.client.is_ready():
        return "starting"
    if not app.client.hears_all():
        return "cut off from Discord"
    if fault := await app.database.trouble():
        return f"the database cannot be used: {fault}"
    return None


async def _set_gauges(app: App) -> None:
    metrics = app.metrics
    with suppress(StoreError):  # `healthy` reports it.
        metrics.open_tables.set(await app.store.tables.count_open())
        await app.features.get(StatusReports).measure()
    metrics.healthy.set(not await _trouble(app))
    metrics.servers.set(len(app.client.guilds))
    metrics.gateway_latency.set(app.client.latency)
    metrics.tasks.set(app.tasks.running)
