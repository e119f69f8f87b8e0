"""The ways in which a request fails, and what the player and the log are told of each."""

import logging
from enum import IntEnum

import aiohttp
import discord

from bot.kit import buttons
from bot.kit.refusal import RefusalError
from bot.runtime.language import tr
from bot.screens.refusals import worded
from bot.store.errors import NewerError, StoreError, UnreadableTableError
from bot.table.refusal import DeniedError

log = logging.getLogger(__name__)

# Every way in which a call to Discord can fail.
NETWORK_ERRORS = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError)
# The errors that are a player being told no, and not a fault.
REFUSALS = (RefusalError, DeniedError, UnreadableTableError)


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
            return RefusalError(
                tr(
                    "I can't read this channel's saved Match, so I have set it aside for the"
                    " bot's host to look at. `/sow` starts a new one."
                )
            )
        case NewerError():
            log.warning("%s could not use the database: %s", where, error)
            return RefusalError(
                tr(
                    "That was saved by a newer version of me, so I have left it as it is. Try again"
                    " in a few minutes; if it goes on, ask whoever hosts the bot to upgrade it."
                )
            )
        case StoreError(after_a_write=False):  # Otherwise it did happen, at least in part.
            log.error("%s could not use the database: %s", where, error)
            return RefusalError(
                tr(
                    "I couldn't reach my saved games, so that did not happen and nothing is lost."
                    " Try again in a moment; if it goes on, tell whoever hosts the bot."
                )
            )
        case _ if isinstance(error, NETWORK_ERRORS):
            log.warning("%s could not be answered: %r", where, error)
            return RefusalError(
                tr("Discord dropped my answer. Look at the game, then try again."),
                buttons.MY_HAND if table_id else buttons.MY_GAMES,
                table=table_id,
            )
    log.error("%s failed.", where, exc_info=error)
    return RefusalError(
        tr(
            "Something went wrong on my side, and it is in my log. Your game is safe:"
            " look at where it stands, then try again."
        )
    )
