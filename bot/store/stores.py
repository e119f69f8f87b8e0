"""The core's stores. A feature makes its own."""

from bot.runtime.shards import Shards
from bot.store.choices import PreferenceStore, SettingsStore
from bot.store.database import Database
from bot.store.downloads import DownloadStore
from bot.store.erasure import ErasureStore
from bot.store.limits import LimitStore
from bot.store.outcomes import OutcomeStore
from bot.store.posts import PostStore
from bot.store.recovery import RecoveryStore
from bot.store.registrations import RegistrationStore
from bot.store.seals import SealStore
from bot.store.shard_jobs import CrossShardStore
from bot.store.tables import TableStore


class Stores:
    def __init__(self, database: Database, shards: Shards) -> None:
        self.tables = TableStore(database, shards)
        self.seals = SealStore(database)
        self.posts = PostStore(database, shards)
        self.outcomes = OutcomeStore(database, shards)
        self.settings = SettingsStore(database, shards)
        self.preferences = PreferenceStore(database, shards)
        self.erasure = ErasureStore(database, shards)
        self.recovery = RecoveryStore(database, shards)
        self.shard_jobs = CrossShardStore(database, shards)
        self.registrations = RegistrationStore(database)
        self.downloads = DownloadStore(database)
        self.limits = LimitStore(database)
