"""The one place where the bot's parts are made and handed to each other."""

import pkgutil
import secrets
from collections.abc import Awaitable, Callable
from functools import partial

import discord

from bot.chat.client import Client
from bot.chat.directory import Directory
from bot.chat.failover import FailoverGuard
from bot.chat.hands import Hands
from bot.chat.hub import Hub
from bot.chat.interaction_tokens import TOKEN_SECONDS, MessageHandle
from bot.chat.languages import Languages
from bot.chat.members import Members
from bot.chat.pacing import Pacer, wait_to_identify
from bot.chat.posts.content import ContentMaker
from bot.chat.posts.reminders import Reminders
from bot.chat.posts.sender import PostSender
from bot.chat.posts.service import PostService
from bot.chat.posts.updater import PostUpdater
from bot.chat.posts.watch import PostWatch
from bot.chat.private import PrivateTables
from bot.chat.registration import register
from bot.chat.router import Router
from bot.chat.sharing import Sharing
from bot.chat.threads import Threads
from bot.chat.venues import Venues
from bot.chat.visibility import Visibility
from bot.features.community.actions import CommunityActions
from bot.features.community.announcer import Announcer
from bot.features.community.listing import LISTING
from bot.features.community.mentions import Mentions
from bot.features.community.replies import Replies
from bot.features.community.service import GardenService
from bot.features.community.store import CommunityStore
from bot.features.community.summary import summary
from bot.features.daily.board_store import DailyBoardStore
from bot.features.daily.boards import DailyBoards
from bot.features.daily.calendar import DailyCalendar
from bot.features.daily.judge import DailyJudge
from bot.features.daily.mornings import Mornings
from bot.features.daily.results import DailyScreens
from bot.features.daily.service import DailyService
from bot.features.daily.store import DailyStore
from bot.features.decks.service import DeckService
from bot.features.decks.store import DeckStore
from bot.features.moderation.service import ModerationService
from bot.features.moderation.store import ModerationStore
from bot.features.standings.boards import BoardService
from bot.features.standings.service import StandingsService
from bot.features.standings.store import StandingStore
from bot.features.tournaments.changes import TournamentChanges
from bot.features.tournaments.channel import TournamentChannel
from bot.features.tournaments.heats import HeatTables
from bot.features.tournaments.rounds import Rounds
from bot.features.tournaments.service import TournamentService
from bot.features.tournaments.store import TournamentStore
from bot.games.catalog import GAMES
from bot.runtime.clock import Clock
from bot.runtime.expiring import Expiring
from bot.runtime.metrics import Metrics
from bot.runtime.settings import USUAL_GLOBAL_LIMIT, Retention
from bot.runtime.shards import ALL, Shards
from bot.runtime.tasks import Tasks
from bot.runtime.workers import Workers
from bot.screens.hub import listing
from bot.services.opening import OpeningService
from bot.services.remarks import Remarks
from bot.services.restore import RestoreService
from bot.services.retention import RetentionService
from bot.services.rivals import Rivals
from bot.services.shard_jobs import CrossShardJobs
from bot.services.tables import TableService
from bot.services.timeline import Timeline
from bot.store.choices import PreferenceStore, SettingsStore
from bot.store.database import Database
from bot.store.erasure import ErasureStore
from bot.store.errors import StoreError
from bot.store.limits import LimitStore
from bot.store.outcomes import OutcomeStore
from bot.store.posts import PostStore
from bot.store.recovery import RecoveryStore
from bot.store.registrations import RegistrationStore
from bot.store.shard_jobs import CrossShardStore
from bot.store.tables import TableStore
from bot.store.welcomes import WelcomeStore

# Listed, not discovered, so that another program's `cogs` package is never loaded by mistake.
COGS = (
    "cogs.actions:ActionsCog",
    "cogs.channels:ChannelsCog",
    "cogs.coach:CoachCog",
    "cogs.community:CommunityCog",
    "cogs.daily:DailyCog",
    "cogs.decks:DecksCog",
    "cogs.hub:HubCog",
    "cogs.lobby:LobbyCog",
    "cogs.moderation:ModerationCog",
    "cogs.privacy:PrivacyCog",
    "cogs.records:RecordsCog",
    "cogs.retention:RetentionCog",
    "cogs.rules:RulesCog",
    "cogs.seats:SeatsCog",
    "cogs.settings:SettingsCog",
    "cogs.standings:StandingsCog",
    "cogs.table:TableCog",
    "cogs.tournaments:TournamentsCog",
    "cogs.tutorial:TutorialCog",
)
FINISH_SECONDS = 8  # within the 10 that Docker waits before it kills
RETRY_SECONDS = 5


class Stores:
    """A store that is given the shards lists only the work of this process's servers."""

    def __init__(self, database: Database, shards: Shards = ALL) -> None:
        self.tables = TableStore(database, shards)
        self.posts = PostStore(database, shards)
        self.outcomes = OutcomeStore(database, shards)
        self.standings = StandingStore(database)
        self.settings = SettingsStore(database, shards)
        self.preferences = PreferenceStore(database, shards)
        self.decks = DeckStore(database)
        self.daily = DailyStore(database, shards)
        self.daily_boards = DailyBoardStore(database, shards)
        self.community = CommunityStore(database, shards)
        self.moderation = ModerationStore(database, shards)
        self.erasure = ErasureStore(database, shards)
        self.recovery = RecoveryStore(database, shards)
        self.registrations = RegistrationStore(database)
        self.tournaments = TournamentStore(database, shards)
        self.welcomes = WelcomeStore(database)
        self.shard_jobs = CrossShardStore(database, shards)
        self.limits = LimitStore(database)


class App:
    """Only the cogs and the terminal's commands see this. Other parts take what they need."""

    def __init__(
        self,
        database: Database,
        *,
        retention: Retention | None = None,
        shards: Shards | None = None,
        global_limit: int = USUAL_GLOBAL_LIMIT,
        new_secret: Callable[[], str] = secrets.token_hex,
    ) -> None:
        self.database = database
        self.shards = shards or ALL
        self.store = Stores(database, self.shards)
        self.new_secret = new_secret
        # discord.py's clock, since that is the one which the simulator moves.
        self.clock = Clock(lambda: discord.utils.utcnow().timestamp())
        self.tasks = Tasks(self.clock)
        self.workers = Workers()
        self.metrics = Metrics()
        self.timeline = Timeline(
            store=self.store.recovery, clock=self.clock, tasks=self.tasks, shards=self.shards
        )
        # Each step uses what the earlier ones made. A lambda reaches a part that is made later.
        self._make_client(shards, global_limit)
        self._make_posts()
        self._make_tables()
        self._make_daily()
        self._make_hands()
        self._make_tournaments()
        self._make_moderation()
        self._make_community()
        self._make_hub()
        self._make_upkeep(retention or Retention())

    async def load_cogs(self) -> None:
        for name in COGS:
            cog = pkgutil.resolve_name(name)(self)
            await self.client.add_cog(cog)
            self.router.add_routes(cog)

    async def start(self) -> None:
        await self.load_cogs()
        await self.timeline.load_at_startup()
        await self.restore.recover()
        await self.posts.load_at_startup()
        await self.tables.load_at_startup()
        await self.moderation.load_at_startup()
        if self.shards.leads:
            await register(self.client, self.store.registrations)

    def resume(self) -> None:
        self.tasks.start(self._catch_up())
        self.tasks.start(self.retention.sweep_daily())
        self.tasks.start(self.shard_jobs.run())
        if self.shards.leads:
            self.tasks.start(self.decks.sweep_hourly())
        self.tasks.start(self._keep_trying(self.announcer.resume))
        self._consume_outcomes()
        self.daily_calendar.resume()

    async def stop(self) -> None:
        self.workers.films.close()  # A film is not worth waiting for.
        await self.tasks.finish(FINISH_SECONDS)
        self.workers.close()

    async def _catch_up(self) -> None:
        await self.tables.resume()
        self.posts.retry()
        await self._keep_trying(self.moderation.resume)
        await self._keep_trying(self.tournaments.resume)

    async def _keep_trying(self, resume: Callable[[], Awaitable[None]]) -> None:
        """Try again while the database is down, since nothing else would resume that work."""
        try:
            await resume()
        except StoreError:
            at = self.clock.now() + RETRY_SECONDS
            self.tasks.set_alarm(resume.__qualname__, at, partial(self._keep_trying, resume))

    def _consume_outcomes(self) -> None:
        self.standings.catch_up_soon()
        self.daily_judge.catch_up_soon()
        self.tasks.start(self.tournaments.take_outcomes())

    def _make_client(self, shards: Shards | None, global_limit: int) -> None:
        store = self.store
        self._post_handles: Expiring[MessageHandle] = Expiring(self.clock, TOKEN_SECONDS)
        share = self.shards.share * global_limit / USUAL_GLOBAL_LIMIT
        self.failover = FailoverGuard(lambda: self.database.in_doubt)
        self.pacer = Pacer(share, self.failover, alone=self.shards.alone)
        self.languages = Languages(
            store.settings, store.preferences, lambda guild: self.client.get_guild(guild)
        )
        self.router = Router(
            languages=self.languages,
            pacer=self.pacer,
            preferences=store.preferences,
            post_handles=self._post_handles,
            metrics=self.metrics,
            clock=self.clock,
            tasks=self.tasks,
            why_barred=lambda guild, user: self.moderation.why_barred(guild, user),
        )
        identify = partial(wait_to_identify, store.limits, self.clock)
        self.client: Client = Client(self, self.router, self.pacer, shards, identify)
        self.members = Members(self.client, self.clock, self.tasks)
        self.sharing = Sharing(store.settings, self.languages, self.clock)

    def _make_posts(self) -> None:
        store = self.store
        self.post_watch = PostWatch()
        sender = PostSender(self.client, self._post_handles)
        content = ContentMaker(
            tables=store.tables,
            settings=store.settings,
            preferences=store.preferences,
            workers=self.workers,
            may_attach=self.client.may_attach,
            upload_limits=self.client.upload_limits,
        )
        reminders = Reminders(
            languages=self.languages,
            client=self.client,
            posts=store.posts,
            tables=store.tables,
            preferences=store.preferences,
            limits=store.limits,
            clock=self.clock,
            tasks=self.tasks,
        )
        updater = PostUpdater(
            store=store.posts,
            tables=store.tables,
            settings=store.settings,
            sender=sender,
            content=content,
            watch=self.post_watch,
            remind=reminders.send_if_owed,
        )
        self.posts = PostService(
            languages=self.languages,
            store=store.posts,
            tables=store.tables,
            updater=updater,
            sender=sender,
            watch=self.post_watch,
            clock=self.clock,
            tasks=self.tasks,
            on_venue_gone=lambda venue: self.tables.end_at(venue),
        )

    def _make_tables(self) -> None:
        store = self.store
        self.standings = StandingsService(
            store=store.standings, outcomes=store.outcomes, clock=self.clock, tasks=self.tasks
        )
        self.boards = BoardService(
            standings=self.standings, store=store.standings, roster=self.members
        )
        self.tables: TableService = TableService(
            store=store.tables,
            rivals=Rivals(self.workers),
            remarks=Remarks(store.standings),
            presenter=self.posts,
            connection=self.client,
            clock=self.clock,
            tasks=self.tasks,
            on_outcome=self._consume_outcomes,
            shards=self.shards,
        )
        self.opening = OpeningService(
            tables=self.tables,
            store=store.tables,
            settings=store.settings,
            clock=self.clock,
            new_secret=self.new_secret,
        )
        self.threads = Threads(opening=self.opening, settings=store.settings, clock=self.clock)
        self.decks = DeckService(
            store=self.store.decks, timeline=self.timeline, clock=self.clock, tasks=self.tasks
        )

    def _make_daily(self) -> None:
        store = self.store
        self.daily_judge = DailyJudge(
            store=store.daily,
            outcomes=store.outcomes,
            tables=store.tables,
            search=self.workers.search,
            clock=self.clock,
            tasks=self.tasks,
        )
        self.daily = DailyService(
            store=store.daily,
            table_store=store.tables,
            tables=self.tables,
            opening=self.opening,
            judge=self.daily_judge,
            clock=self.clock,
            new_secret=self.new_secret,
        )
        self.daily_boards = DailyBoards(
            store=store.daily,
            boards=store.daily_boards,
            judge=self.daily_judge,
            roster=self.members,
        )
        self.daily_screens = DailyScreens(
            boards=self.daily_boards, workers=self.workers, clock=self.clock
        )
        self.mornings = Mornings(
            languages=self.languages,
            client=self.client,
            pacer=self.pacer,
            days=store.daily,
            store=store.daily_boards,
            settings=store.settings,
            garden=partial(summary, store.community),
            clock=self.clock,
            tasks=self.tasks,
        )
        self.daily_calendar = DailyCalendar(
            store=store.daily,
            judge=self.daily_judge,
            tables=self.tables,
            timeline=self.timeline,
            shards=self.shards,
            clock=self.clock,
            tasks=self.tasks,
            on_closed=self.mornings.send_soon,
        )

    def _make_hands(self) -> None:
        store = self.store
        self.directory = Directory(tables=store.tables, visibility=Visibility(self.clock))
        self.venues = Venues(store.tables)
        private = PrivateTables(
            tables=store.tables,
            settings=store.settings,
            workers=self.workers,
            daily_screens=self.daily_screens,
        )
        self.hands = Hands(
            tables=self.tables,
            venues=self.venues,
            private=private,
            directory=self.directory,
            presenter=self.posts,
            clock=self.clock,
        )

    def _make_tournaments(self) -> None:
        store, changes = (
            self.store.tournaments,
            TournamentChanges(self.store.tournaments, self.clock),
        )
        self.tournament_hall = TournamentChannel(self.client, self.languages, self.workers)
        tables = HeatTables(
            store=store,
            table_store=self.store.tables,
            tables=self.tables,
            opening=self.opening,
            rivals=Rivals(self.workers),
            presenter=self.posts,
            new_secret=self.new_secret,
        )
        director = Rounds(
            changes=changes,
            store=store,
            tables=tables,
            hall=self.tournament_hall,
            connection=self.client,
            why_barred=lambda guild, user: self.moderation.why_barred(guild, user),
            clock=self.clock,
            tasks=self.tasks,
        )
        self.tournaments = TournamentService(
            changes=changes,
            store=store,
            outcomes=self.store.outcomes,
            director=director,
            tables=tables,
            clock=self.clock,
            new_secret=self.new_secret,
        )

    def _make_moderation(self) -> None:
        self.moderation: ModerationService = ModerationService(
            store=self.store.moderation,
            tables=self.tables,
            table_store=self.store.tables,
            standings=self.standings,
            clock=self.clock,
            tasks=self.tasks,
            withdrawals=[
                lambda guild, user: self.gardens.withdraw(guild, user),
                self.tournaments.withdraw_barred,
            ],
        )

    def _make_community(self) -> None:
        store = self.store
        self.gardens = GardenService(
            store=store.community,
            settings=store.settings,
            clock=self.clock,
            tasks=self.tasks,
            new_secret=self.new_secret,
        )
        self.garden_replies = Replies(
            gardens=self.gardens, store=store.community, workers=self.workers, roster=self.members
        )
        self.announcer = Announcer(
            client=self.client,
            gardens=self.gardens,
            store=store.community,
            languages=self.languages,
            workers=self.workers,
            clock=self.clock,
            tasks=self.tasks,
        )
        self.community = CommunityActions(
            gardens=self.gardens,
            announcer=self.announcer,
            replies=self.garden_replies,
            settings=store.settings,
        )
        self.mentions = Mentions(
            client=self.client,
            gardens=self.gardens,
            actions=self.community,
            moderation=self.moderation,
            announcer=self.announcer,
            languages=self.languages,
            clock=self.clock,
            tasks=self.tasks,
        )

    def _make_hub(self) -> None:
        self.hub = Hub(
            [*map(listing, GAMES), LISTING],
            client=self.client,
            welcomes=self.store.welcomes,
            languages=self.languages,
            workers=self.workers,
        )

    def _make_upkeep(self, retention: Retention) -> None:
        self.restore = RestoreService(
            store=self.store.recovery,
            tables=self.store.tables,
            posts=self.store.posts,
            clock=self.clock,
            new_secret=self.new_secret,
        )
        self.retention = RetentionService(
            retention,
            store=self.store.erasure,
            shard_jobs=self.store.shard_jobs,
            tables=self.tables,
            standings=self.standings,
            presenter=self.posts,
            connection=self.client,
            clock=self.clock,
            timeline=self.timeline,
            tasks=self.tasks,
            member_erasers=[self.gardens.forget_person, self.tournaments.forget_person],
            person_erasers=[
                self.store.decks.forget_person,
                self.store.daily.forget_person,
                self.store.moderation.forget_person,
            ],
            server_erasers=[
                self.gardens.forget_server,
                self.store.daily.forget_server,
                self.store.tournaments.forget_server,
                self.store.welcomes.forget_server,
                self.moderation.forget_server,
            ],
        )
        self.shard_jobs = CrossShardJobs(
            store=self.store.shard_jobs,
            shards=self.shards,
            look_again=self.tables.look_again,
            forget=self.retention.forget_in_own_servers,
            clock=self.clock,
            tasks=self.tasks,
        )
