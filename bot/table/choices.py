"""What servers and people have chosen with /settings and /preferences."""

from typing import Any
from zoneinfo import ZoneInfo

from pydantic import BaseModel, ConfigDict, model_validator

from bot.table.model import Pace
from engine.game import Level

MOST_DMS_A_DAY = 30
# Of the pings that members cause each other by challenges and new tables, in a day.
MOST_PINGS_SENT, MOST_PINGS_RECEIVED, MOST_PINGS_BETWEEN_TWO = 30, 6, 2


class ServerSettings(BaseModel):
    model_config = ConfigDict(validate_assignment=True)

    channels: list[int] = []  # where tables may open; empty for everywhere
    language: str | None = None  # of public messages; None follows the server's on Discord
    time_zone: str | None = None  # an IANA name, for times that are typed without one
    pace: Pace = Pace.LIVE
    level: Level = Level.NORMAL
    repost: bool = False  # a new post after every move
    chatter: bool = True  # the rivals' remarks
    free_text: bool | None = None  # None until a manager chooses
    options: dict[str, int] = {}  # those that games and features declare, by key

    @model_validator(mode="before")
    @classmethod
    def _upgrade(cls, data: Any) -> Any:
        """Database 16 kept this option as a field."""
        if isinstance(data, dict) and (channel := data.pop("morning", None)):
            data["options"] = {**data.get("options", {}), "morning": channel}
        return data

    @property
    def zone(self) -> ZoneInfo | None:
        return ZoneInfo(self.time_zone) if self.time_zone else None

    def repeats_words(self, *, automod: bool) -> bool:
        """Whether to show guests' names and words of care, which AutoMod cannot check."""
        return not automod if self.free_text is None else self.free_text


class Preferences(BaseModel):
    model_config = ConfigDict(validate_assignment=True)

    language: str | None = None  # None follows their Discord's
    locale: str | None = None  # their Discord's, as of their last choice here; for DMs
    text_only: bool = False
    pings: bool = True
    dm: bool = False  # on my Turn at a slow table
    dm_refused: bool = False  # Discord refused one, which switched them off
