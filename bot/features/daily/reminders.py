"""A direct message for those who have asked for one, on a day when they have not played."""

from dataclasses import dataclass
from functools import partial

from bot.chat.posts.reminders import Reminders
from bot.features.daily import model as daily
from bot.features.daily.habit_screens import reminder
from bot.features.daily.reminder_store import ReminderStore
from bot.features.daily.store import DailyStore
from bot.runtime.clock import HOUR, Clock


@dataclass
class DailyReminders:
    store: ReminderStore
    attempts: DailyStore
    reminders: Reminders
    clock: Clock

    async def choose(self, user: int, hour: int | None) -> None:
        """If that hour of the UTC day has begun, the first reminder comes tomorrow."""
        now = self.clock.now()
        today = daily.day_at(now)
        passed = hour is not None and hour <= daily.hour_at(now)
        await self.store.choose(user, hour, today, done_on=today if passed else today - 1)

    async def send_due(self) -> float:
        """An hourly job. Each reminder is recorded before it is sent, and never tried again.

        One that is held up, by quiet hours or by downtime, is sent later on the same day.
        """
        now = self.clock.now()
        day = daily.day_at(now)
        for user in await self.store.to_remind(day, daily.hour_at(now)):
            if self.reminders.tasks.stopping or daily.day_at(self.clock.now()) != day:
                break
            if await self.reminders.is_quiet(user) or not await self.store.claim(user, day):
                continue
            streak = daily.streak_before(day, await self.attempts.days(user))
            if not await self.reminders.send(user, partial(reminder, day, streak)):
                await self.choose(user, None)
        return (now // HOUR + 1) * HOUR
