"""What a tournament needs from the chat platform. `channel.py` implements it."""

from typing import NamedTuple, Protocol

from bot.features.tournaments.model import Tournament


class NotNowError(Exception):
    """It could not be done, and may be tried again."""


class ChannelGoneError(Exception):
    """The tournament's channel has been deleted."""


class Sent(NamedTuple):
    message: int
    earlier: bool  # an earlier try had sent it, so it may be out of date


class Hall(Protocol):
    """A tournament's channel. Each call can be repeated without doubling anything."""

    async def send_post(self, tournament: Tournament) -> Sent: ...

    async def edit_post(self, tournament: Tournament, message: int) -> bool:
        """Returns False if the message is gone."""

    async def delete(self, tournament: Tournament, message: int) -> None: ...

    async def send_sign(self, tournament: Tournament, number: int) -> int:
        """Send the message that names the players of this heat of the latest round."""

    async def make_thread(self, tournament: Tournament, number: int, sign: int) -> bool:
        """Returns False if the sign is gone."""
