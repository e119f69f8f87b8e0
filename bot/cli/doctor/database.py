"""Checking the database, of either make."""

import os
import shutil
from pathlib import Path

from bot.cli.doctor.report import CheckReport
from bot.cli.hosting import run_loop
from bot.cli.plurals import counted
from bot.runtime.postgres_url import PostgresUrl
from bot.runtime.shards import Shards
from bot.store.errors import DatabaseOpenError
from bot.store.schema import Summary
from bot.store.sqlite import inspection
from bot.store.sqlite.opening import require_alone

LOW_DISK_BYTES = 100_000_000


def check_database(
    report: CheckReport, where: Path | PostgresUrl, shards: Shards
) -> dict[int, str]:
    """Returns the fingerprints of the commands that were last registered, by application."""
    try:
        if isinstance(where, PostgresUrl):
            summary = _check_postgres(report, where, shards)
        else:
            require_alone(shards)
            summary = _check_file(report, where)
    except (DatabaseOpenError, OSError) as error:
        report.fail(f"Database: {error}")
        return {}
    if not summary:
        return {}
    if summary.outdated:
        report.note("Database: the next start upgrades it. Going back then takes a backup.")
    if summary.restored:
        report.note("Database: it is a restored backup. The next start makes it safe to play on.")
    if unreadable := summary.tables.get("unreadable"):
        report.note(f"Database: {unreadable} set aside as unreadable. The log says why.")
    return summary.fingerprints


def _check_file(report: CheckReport, path: Path) -> Summary | None:
    folder = next(parent for parent in path.resolve().parents if parent.exists())
    for place in (folder, path):
        if not folder.is_dir() or (place.exists() and not os.access(place, os.W_OK)):
            mend = "Run as its owner, or change ROOT_RIVALS_DATABASE."
            raise DatabaseOpenError(f"this user cannot write in {place}. {mend}")
    if shutil.disk_usage(folder).free < LOW_DISK_BYTES:
        report.note(f"Database: the disk of {folder} is nearly full. Make room.")
    if not (path.exists() and path.stat().st_size):
        report.ok(f"Database: {path} will be made at the first start.")
        return None
    summary = inspection.summarize(path)
    report.ok(f"Database: {path} is sound, with {_matches(summary)}.")
    if os.name == "posix" and path.stat().st_mode & 0o077:
        report.note(f"Database: other users can see every hand. Run: chmod 600 {path}")
    return summary


def _check_postgres(report: CheckReport, url: PostgresUrl, shards: Shards) -> Summary | None:
    from bot.store.postgres.inspection import examine
    from bot.store.postgres.locks import disagreement

    found = run_loop(examine(url))
    holds = f"with {_matches(found.contents)}" if found.contents else "empty until the first start"
    report.ok(f"Database: {url} is on PostgreSQL {found.release}, {holds}.")
    report.note("Backups: the bot makes none of PostgreSQL. Use your service's, or pg_dump.")
    if not found.durable:
        report.note("Database: a power cut can lose moves. Turn on fsync and synchronous_commit.")
    if found.shard_count not in (None, shards.count):
        report.fail(f"Shards: {disagreement(shards.count, found.shard_count)}")
    elif found.shard_count:
        if unowned := [str(n) for n in range(shards.count) if n not in found.owned]:
            report.note(f"Shards: no process owns {', '.join(unowned)} of {shards.count}.")
        else:
            report.ok("Shards: each has a running process. Another would wait as a standby.")
    return found.contents


def _matches(summary: Summary) -> str:
    stored = counted(sum(summary.tables.values()), "Match", "Matches")
    return f"{stored}, {summary.tables.get('open', 0)} open"
