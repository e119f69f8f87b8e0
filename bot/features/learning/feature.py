"""Learning, as the core sees it."""

from bot.core import Core
from bot.services.features import Feature


class Learning(Feature):
    """It stores nothing, so it is only its cogs."""

    name = "learning"
    cogs = ("cogs.coach:CoachCog", "cogs.rules:RulesCog", "cogs.tutorial:TutorialCog")

    def __init__(self, core: Core) -> None:
        pass
