"""What servers and people have chosen with /settings and /preferences."""

from typing import Any
from zoneinfo import ZoneInfo

from pydantic import BaseModel, ConfigDict, model_validator

from bot.runtime.clock import DAY
from bot.table.model import Pace
from bot.table.quiet import QuietHours
from engine.game import Level

MOST_DMS_A_DAY = 30
# Of the pings that members cause each other by challenges, invitations and new tables, in a day.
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
    time_zone: str | None = None  # an IANA name
    quiet_from: int | None = None  # the first of their quiet hours, in that zone
    # Tables follow a change of hours a day later. Otherwise, it could make every hour quiet.
    former_quiet: QuietHours | None = None
    quiet_changed_at: float | None = None

    @property
    def quiet(self) -> QuietHours | None:
        if self.time_zone is None or self.quiet_from is None:
            return None
        return QuietHours(self.time_zone, self.quiet_from)

    def tables_follow_at(self, now: float) -> float | None:
        """While tables still go by the former hours, when that ends."""
        changed = self.quiet_changed_at
        if changed is None or self.former_quiet == self.quiet or abs(now - changed) >= DAY:
            return None
        return changed + DAY

    def quiet_at_tables(self, now: float) -> QuietHours | None:
        return self.former_quiet if self.tables_follow_at(now) else self.quiet

    def set_quiet(self, zone: str | None, first_hour: int | None, now: float) -> None:
        """A person's first quiet hours apply at once."""
        chosen, in_force = self.quiet, self.quiet_at_tables(now)
        self.time_zone, self.quiet_from = zone, first_hour
        if self.quiet != chosen:
            self.former_quiet = self.quiet if self.quiet_changed_at is None else in_force
            self.quiet_changed_at = now
