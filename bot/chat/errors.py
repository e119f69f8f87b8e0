"""The ways in which a request fails, and what the player and the log are told of each."""

import logging
from enum import IntEnum

import aiohttp
import discord

from bot.kit import buttons
from bot.kit.phrases import read_phrases
from bot.kit.refusal import RefusalError
from bot.screens.refusals import worded
from bot.store.errors import NewerError, StoreError, UnreadableTableError
from bot.table.refusal import DeniedError

log = logging.getLogger(__name__)

# Every way in which a call to Discord can fail.
NETWORK_ERRORS = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError)
# The errors that are a player being told no, and not a fault.
REFUSALS = (RefusalError, DeniedError, UnreadableTableError)
_FAULTS = read_phrases("table", "faults", ("unreadable", "newer", "database", "network", "bug"))


class Code(IntEnum):
    """Discord's error codes."""

    CHANNEL_GONE = 10003
    MESSAGE_GONE = 10008
    TOO_LATE = 10062
    TOO_MANY_EDITS = 30046
    TOO_LARGE = 40005
    ALREADY_ACKNOWLEDGED = 40060
    NO_ACCESS = 50001
    NOT_AUTHOR = 50005
    MISSING_PERMISSION = 50013
    INVALID_BODY = 50035
    THREAD_ARCHIVED = 50083
    HAS_THREAD = 160004
    UPLOADS_LIMITED = 400001


def is_final(error: Exception) -> bool:
    """Whether Discord would give the same answer if it were asked again."""
    return isinstance(error, discord.HTTPException) and error.status < 500 and error.status != 429


def explain(error: Exception, where: str, table_id: str = "") -> RefusalError:
    """The one place where an error becomes a log line and words for the player."""
    if isinstance(error, REFUSALS):
        log.debug("%s was refused.", where)
    match error:
        case RefusalError():
            return error
        case DeniedError():
            return worded(error)
        case UnreadableTableError():
            return RefusalError(_FAULTS["unreadable"])
        case NewerError():
            log.warning("%s could not use the database: %s", where, error)
            return RefusalError(_FAULTS["newer"])
        case StoreError(after_a_write=False):  # Otherwise it did happen, at least in part.
            log.error("%s could not use the database: %s", where, error)
            return RefusalError(_FAULTS["database"])
        case _ if isinstance(error, NETWORK_ERRORS):
            log.warning("%s could not be answered: %r", where, error)
            look = buttons.MY_HAND if table_id else buttons.MY_GAMES
            return RefusalError(_FAULTS["network"], look, table=table_id)
    log.error("%s failed.", where, exc_info=error)
    return RefusalError(_FAULTS["bug"])
