"""Daily backups, of which only the last few are kept."""

import logging
import shutil
from datetime import date
from glob import escape
from pathlib import Path

from bot.runtime.settings import Backups
from bot.store.errors import DatabaseOpenError
from bot.store.sqlite import inspection

log = logging.getLogger(__name__)


def back_up_if_due(path: Path, backups: Backups, today: date) -> None:
    """Old ones go only once today's is whole, so that a damaged database loses no good backup."""
    folder, start = backups.folder or path.parent / "backups", f"{path.stem}-daily-"
    target = folder / f"{start}{today:%Y%m%d}.db"
    try:
        for draft in folder.glob(f".{escape(start)}*"):  # of a bot that was stopped halfway
            shutil.rmtree(draft)
        if not target.exists():
            inspection.copy(path, target)
            log.info("Today's backup is %s", target)
        kept = folder.glob(f"{escape(start)}{'[0-9]' * 8}.db")
        # One that a wrong clock has dated in the future counts as the oldest.
        for old in sorted(kept, key=lambda each: (each <= target, each))[: -backups.keep]:
            old.unlink()
    except (DatabaseOpenError, OSError) as error:
        log.error("The daily backup in %s failed, and is tried again hourly: %s", folder, error)
