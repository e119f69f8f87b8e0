"""A direct message for those who have asked for one, on a day when they have not played."""

from dataclasses import dataclass
from functools import partial

from bot.core import Core
from bot.features.daily import model as daily
from bot.features.daily.habit_screens import reminder
from bot.features.daily.reminder_store import ReminderStore
from bot.features.daily.store import DailyStore
from bot.runtime.clock import HOUR


@dataclass
class DailyReminders:
    """A person's hour is on their own clock, or in UTC if they have no time zone."""

    core: Core
    store: ReminderStore
    attempts: DailyStore

    async def choose(self, user: int, hour: int | None) -> None:
        """If that hour has come already, the first reminder is for the next deal."""
        today = daily.day_at(self.core.clock.now())
        passed = hour is not None and await self._has_come(user, hour)
        await self.store.choose(user, hour, today, done_on=today if passed else today - 1)

    async def send_due(self) -> float:
        """An hourly job. Each reminder is recorded before it is sent, and never tried again.

        One that is held up, by quiet hours or by downtime, is sent later on the same day.
        """
        clock, reminders = self.core.clock, self.core.reminders
        day = daily.day_at(began := clock.now())
        for user, hour in (await self.store.owed(day)).items():
            if self.core.tasks.stopping or daily.day_at(clock.now()) != day:
                break
            due = await self._has_come(user, hour) and not await reminders.is_quiet(user)
            if due and await self.store.claim(user, day):
                streak = daily.streak_before(day, await self.attempts.days(user))
                if not await reminders.send(user, partial(reminder, day, streak)):
                    await self.choose(user, None)
        return (began // HOUR + 1) * HOUR

    async def _has_come(self, user: int, hour: int) -> bool:
        zone = (await self.core.store.preferences.get(user)).time_zone
        return daily.has_come(hour, zone, self.core.clock.now())
