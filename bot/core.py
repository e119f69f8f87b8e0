"""The core's parts, made in order. It knows no feature: they join `features` afterwards."""

import secrets
from collections.abc import Callable
from functools import partial

import discord

from bot.chat.choices import ChoiceMenus
from bot.chat.chooser import TableChooser
from bot.chat.client import Client, Lifecycle
from bot.chat.delivery import Delivery
from bot.chat.directory import Directory
from bot.chat.errors import NETWORK_ERRORS
from bot.chat.failover import FailoverGuard
from bot.chat.hands import Hands
from bot.chat.hub import Hub
from bot.chat.interaction_tokens import TOKEN_SECONDS, MessageHandle
from bot.chat.languages import Languages
from bot.chat.members import Members
from bot.chat.pacing import Pacer, wait_to_identify
from bot.chat.posts.content import ContentMaker
from bot.chat.posts.reminders import Reminders
from bot.chat.posts.service import PostService
from bot.chat.private import PrivateTables
from bot.chat.router import Router
from bot.chat.sharing import Sharing
from bot.chat.threads import Threads
from bot.chat.visibility import Visibility
from bot.runtime.clock import Clock
from bot.runtime.expiring import Expiring
from bot.runtime.jobs import Jobs, NotNowError
from bot.runtime.metrics import Metrics
from bot.runtime.pool import OverloadedError
from bot.runtime.settings import USUAL_GLOBAL_LIMIT, Retention
from bot.runtime.shards import ALL, Shards
from bot.runtime.tasks import Tasks
from bot.runtime.workers import Workers
from bot.services.bars import Bars
from bot.services.features import Feature, Features
from bot.services.opening import OpeningService
from bot.services.outcomes import Outcomes
from bot.services.remarks import Remarks
from bot.services.retention import RetentionService
from bot.services.rivals import Rivals
from bot.services.seasons import Seasons
from bot.services.shard_jobs import CrossShardJobs
from bot.services.tables import TableService
from bot.services.timeline import Timeline
from bot.store.database import Database
from bot.store.errors import StoreError
from bot.store.stores import Stores
from bot.table.refusal import NoTableError

# A background job that fails with one of these is held up, and not broken.
PASSING_ERRORS = (NotNowError, StoreError, OverloadedError, NoTableError, *NETWORK_ERRORS)


class Core:
    """Features and cogs are given all of it. Each of its own parts is given only what it needs."""

    def __init__(
        self,
        database: Database,
        lifecycle: Lifecycle,
        *,
        retention: Retention | None = None,
        contact: str | None = None,
        shards: Shards | None = None,
        global_limit: int = USUAL_GLOBAL_LIMIT,
        new_secret: Callable[[], str] = secrets.token_hex,
        clock: Clock | None = None,
    ) -> None:
        """Without `shards`, it runs as many as Discord advises."""
        self.database, self.shards, self.new_secret = database, shards or ALL, new_secret
        self.contact = contact  # how players reach the host
        # discord.py's clock, since that is the one which the simulator moves.
        self.clock = clock = clock or Clock(lambda: discord.utils.utcnow().timestamp())
        self.tasks = tasks = Tasks(clock)
        self.metrics = Metrics()
        self.jobs = jobs = Jobs(clock, tasks, PASSING_ERRORS, self.metrics)
        self.store = store = Stores(database, self.shards)
        self.workers = workers = Workers()
        self.features = features = Features()
        self.outcomes = outcomes = Outcomes(store.outcomes, store.tables, features, jobs)
        self.bars = Bars()

        # Discord
        handles: Expiring[MessageHandle] = Expiring(clock, TOKEN_SECONDS)
        self.failover = FailoverGuard(database)
        share = self.shards.share * global_limit / USUAL_GLOBAL_LIMIT
        self.pacer = pacer = Pacer(share, self.failover, alone=self.shards.alone)
        self.router = Router(
            store.preferences, handles, pacer, self.metrics, clock, tasks, self.bars
        )
        identify = partial(wait_to_identify, store.limits, clock)
        self.client = client = Client(lifecycle, self.router, pacer, shards, identify)
        self.languages = languages = Languages(store.settings, store.preferences, client)
        self.members = Members(client, self.bars, clock, tasks)
        self.delivery = delivery = Delivery(client, handles, store.preferences, clock)

        # Tables' posts
        content = ContentMaker(
            store, workers, client.may_attach, client.uploads, features, outcomes
        )
        self.reminders = reminders = Reminders(client, store, languages, clock, tasks)
        self.posts = posts = PostService(
            store.posts, store.tables, store.settings, delivery, content, reminders, languages, jobs
        )

        # Tables
        self.timeline = timeline = Timeline(store.recovery, client, clock, jobs, self.shards)
        self.rivals, self.remarks = Rivals(workers), Remarks()
        self.tables = tables = TableService(
            store.tables,
            store.preferences,
            self.rivals,
            self.remarks,
            posts,
            clock,
            tasks,
            jobs,
            timeline,
            outcomes,
            self.shards,
        )
        self.opening = OpeningService(tables, store, clock, new_secret)
        self.seasons = Seasons(store, features)

        # What commands and presses use
        self.chooser = TableChooser(store.tables)
        self.visibility = Visibility(clock)
        self.directory = Directory(store.tables, self.visibility)
        self.private = private = PrivateTables(store, workers, features, outcomes)
        self.hands = Hands(tables, self.chooser, private, posts, self.directory, clock)
        self.threads = Threads(self.opening, store.settings, clock)
        self.sharing = Sharing(delivery, store.settings, languages, clock)
        self.choices = ChoiceMenus(store, features, clock)
        self.hub = Hub(delivery, features, store, languages, workers)

        # Upkeep
        self.retention = RetentionService(
            retention or Retention(),
            store.erasure,
            store.shard_jobs,
            tables,
            outcomes,
            features,
            posts,
            client,
            timeline,
            clock,
            tasks,
            jobs,
        )
        self.shard_jobs = CrossShardJobs(
            store, tables, features, self.retention, self.shards, clock
        )

    def add(self, feature: Feature) -> None:
        self.features.append(feature)
        self.outcomes.add(feature)
