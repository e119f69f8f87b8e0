"""A refusal that is already in words."""

from bot.kit.screen import Button
from bot.runtime.language import Text


class RefusalError(Exception):
    """Ends a command or a press with a private message: why not, and what to do instead."""

    def __init__(self, message: Text, *offers: Button, table: str = "") -> None:
        super().__init__(message)
        self.offers = list(offers)
        self.table = table  # the id of the table that the offers are about
