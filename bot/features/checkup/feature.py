"""Check everything, as the core sees it."""

from bot.chat.interaction_tokens import TOKEN_SECONDS
from bot.core import Core
from bot.features.checkup.model import Finding
from bot.runtime.expiring import Expiring
from bot.services.features import Feature


class Checkup(Feature):
    """It stores nothing. The findings of a check are in memory, and name nobody."""

    name = "checkup"
    cogs = ("cogs.checkup:CheckupCog",)

    def __init__(self, core: Core) -> None:
        self.checks: Expiring[list[Finding]] = Expiring(core.clock, TOKEN_SECONDS)
