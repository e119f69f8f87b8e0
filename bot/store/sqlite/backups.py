"""The backups that the bot makes: one a day, and one before an upgrade. None is kept for long."""

import logging
import shutil
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta
from glob import escape
from pathlib import Path

from bot.runtime.settings import Backups
from bot.store.errors import DatabaseOpenError
from bot.store.sqlite import inspection

log = logging.getLogger(__name__)

_ANY_DATE = "[0-9]" * 8


def today() -> date:
    return datetime.now(UTC).date()


def back_up_if_due(path: Path, backups: Backups, day: date) -> str | None:
    """Old ones go only once today's is whole, so that a damaged database loses no good backup.

    Returns why it failed, if it did.
    """
    folder = _folder(path, backups)
    target = folder / f"{path.stem}-daily-{day:%Y%m%d}.db"
    daily, upgrade = (f"{escape(path.stem)}-{kind}-{_ANY_DATE}.db" for kind in ("daily", "v[0-9]*"))
    expired = f"{day - timedelta(backups.keep):%Y%m%d}"
    try:
        for draft in (*folder.glob(f"*{daily}-*/"), *folder.glob(f"{upgrade}-*/")):
            shutil.rmtree(draft)  # of a bot that was stopped halfway
        if not target.exists():
            inspection.copy(path, target)
            log.info("Today's backup is %s", target)
        # One that a wrong clock has dated in the future counts as the oldest.
        oldest_first = sorted(folder.glob(daily), key=lambda each: (each <= target, each))
        for old in oldest_first[: -backups.keep]:
            old.unlink()
        # /forget promises a number of days, even if the bot has not run on each of them.
        for old in (*folder.glob(daily), *folder.glob(upgrade)):
            if old.stem[-8:] <= expired:
                old.unlink()
    except (DatabaseOpenError, OSError) as error:
        log.error("The daily backup in %s failed, and is tried again hourly: %s", folder, error)
        return str(error)
    return None


def newest(path: Path, backups: Backups) -> float | None:
    """When the latest daily backup was made."""
    with suppress(OSError):
        made = _folder(path, backups).glob(f"{escape(path.stem)}-daily-{_ANY_DATE}.db")
        return max((each.stat().st_mtime for each in made), default=None)
    return None


def back_up_before_upgrade(path: Path, backups: Backups, version: int) -> None:
    target = _folder(path, backups) / f"{path.stem}-v{version}-{today():%Y%m%d}.db"
    try:
        inspection.copy(path, target)
    except OSError as error:
        raise DatabaseOpenError(
            f"{path} is not upgraded, because its backup {target} cannot be written:"
            f" {error.strerror or error}. Make room, or set ROOT_RIVALS_BACKUP_FOLDER."
        ) from None
    log.info("The database as it was before this upgrade is in %s", target)


def _folder(path: Path, backups: Backups) -> Path:
    return backups.folder or path.parent / "backups"
