"""What /metrics reports. The names are public, and no metric names a person."""

import time
from collections import deque
from collections.abc import Iterator
from functools import partial

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, disable_created_metrics
from prometheus_client.core import CounterMetricFamily
from prometheus_client.registry import Collector

PREFIX = "root_rivals"
ACKNOWLEDGEMENT_BUCKETS = (0.05, 0.1, 0.25, 0.5, 1.0, 3.0)  # Discord allows 3 seconds

disable_created_metrics()  # type: ignore[no-untyped-call]


class Metrics:
    def __init__(self) -> None:
        self.registry = CollectorRegistry()
        self.registry.register(_CpuTime())
        self.errors = Counter(
            "errors",
            "Commands and presses that were refused or failed.",
            ["error"],
            namespace=PREFIX,
            registry=self.registry,
        )
        self.acknowledgements = Histogram(
            "acknowledgement_seconds",
            "From receiving a command or a press to having acknowledged it.",
            buckets=ACKNOWLEDGEMENT_BUCKETS,
            namespace=PREFIX,
            registry=self.registry,
        )
        gauge = partial(Gauge, namespace=PREFIX, registry=self.registry)
        self.healthy = gauge("healthy", "1 when /health says ok.")
        self.servers = gauge("servers", "Servers that the bot is in.")
        self.open_tables = gauge("open_tables", "Tables in play or parked.")
        self.gateway_latency = gauge("gateway_latency_seconds", "The heartbeat's round trip.")
        self.tasks = gauge("tasks", "Commands, presses and background jobs in progress.")
        self.finished_games = gauge("finished_games", "In the last 7 days.", ["game"])
        self.active_players = gauge("active_players", "Who finished a game in the last 7 days.")
        # For /status: when a request or a job failed, and the error's class.
        self.recent_errors: deque[tuple[float, str]] = deque(maxlen=1000)


class _CpuTime(Collector):
    """The library's own process collector works only on Linux, and uses other names."""

    def collect(self) -> Iterator[CounterMetricFamily]:
        about = "CPU time of the main process, without the workers."
        yield CounterMetricFamily(f"{PREFIX}_cpu_seconds", about, time.process_time())
