"""Discord's errors, with their real statuses and codes."""

from enum import Enum
from typing import NamedTuple


class Error(Enum):
    UNAUTHORIZED = 401, 0, "401: Unauthorized"
    NO_SUCH_ROUTE = 404, 0, "404: Not Found"
    UNKNOWN_CHANNEL = 404, 10003, "Unknown Channel"
    UNKNOWN_MESSAGE = 404, 10008, "Unknown Message"
    UNKNOWN_EMOJI = 404, 10014, "Unknown Emoji"
    UNKNOWN_WEBHOOK = 404, 10015, "Unknown Webhook"
    UNKNOWN_INTERACTION = 404, 10062, "Unknown interaction"
    TOO_LARGE = 413, 40005, "Request entity too large"
    ALREADY_ACKNOWLEDGED = 400, 40060, "Interaction has already been acknowledged."
    FOLLOW_UPS = 400, 40094, "This interaction has hit the maximum number of follow up messages"
    MISSING_ACCESS = 403, 50001, "Missing Access"
    NOT_AUTHOR = 403, 50005, "Cannot edit a message authored by another user"
    EMPTY_MESSAGE = 400, 50006, "Cannot send an empty message"
    NOT_TEXT = 400, 50008, "Cannot send messages in a non-text channel"
    MISSING_PERMISSIONS = 403, 50013, "Missing Permissions"
    WRONG_CHANNEL_TYPE = 400, 50024, "Cannot execute action on this channel type"
    INVALID_TOKEN = 401, 50027, "Invalid Webhook Token"
    INVALID_BODY = 400, 50035, "Invalid Form Body"
    NO_UPGRADE = 400, 50035, "Invalid Form Body: it cannot become a Components V2 message"
    DELETED_EMOJI = 400, 50035, "Invalid Form Body: Invalid emoji"
    ARCHIVED = 400, 50083, "Thread is archived"
    ENTRY_POINT = 400, 50240, "You cannot remove this app's Entry Point command in a bulk update"
    HAS_THREAD = 400, 160004, "A thread has already been created for this message"
    LOCKED = 403, 160005, "Thread is locked"
    UPLOADS_LIMITED = 403, 400001, "Access to file uploads has been limited for this guild"

    def __init__(self, status, code, text):
        self.status, self.code, self.text = status, code, text


# A bot can discover these only by trying, so they do not count as violations.
BLAMELESS = {
    Error.NO_UPGRADE,
    Error.DELETED_EMOJI,
    Error.UNAUTHORIZED,
    Error.UNKNOWN_CHANNEL,
    Error.UNKNOWN_MESSAGE,
    Error.UPLOADS_LIMITED,
}


class RefusedError(Exception):
    def __init__(self, error, detail=""):
        super().__init__(error, detail)
        self.error, self.detail = error, detail


class Violation(NamedTuple):
    route: str
    code: int
    detail: str


def require(condition, detail="", error=Error.INVALID_BODY):
    if not condition:
        raise RefusedError(error, detail)
