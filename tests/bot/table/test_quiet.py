"""Quiet hours, in every zone on offer and across its changes of clock."""

import random
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

from bot.kit.zones import ZONES
from bot.runtime.clock import DAY, HOUR, MINUTE
from bot.table.choices import Preferences
from bot.table.quiet import QuietHours

NEW_YEAR = datetime(2026, 1, 1, tzinfo=UTC).timestamp()
STEP = 15 * MINUTE  # Every zone's offset is a multiple of it.


def local(moment, zone):
    return datetime.fromtimestamp(moment, ZoneInfo(zone))


def cases():
    """For each zone, a start on a random day, and one just before each change of its clocks."""
    rng, days = random.Random(0), [NEW_YEAR + day * DAY for day in range(365)]
    for zone in (zone for region in ZONES for zone in ZONES[region]):
        changes = [
            d for d in days if local(d, zone).utcoffset() != local(d + DAY, zone).utcoffset()
        ]
        for day in (rng.choice(days), *changes):
            yield QuietHours(zone, rng.randrange(24)), day + rng.randrange(-48, 48) * STEP, rng


def test_it_is_quiet_when_the_wall_clock_says_so():
    for hours, start, _ in cases():
        for moment in range(int(start), int(start + 2 * DAY), HOUR):
            near = {local(moment + shift, hours.zone).utcoffset() for shift in (-HOUR, HOUR)}
            if len(near) == 1:  # The wall clock is not just skipping or repeating an hour.
                expected = (local(moment, hours.zone).hour - hours.first_hour) % 24 < 8
                assert bool(hours.until(moment)) is expected, (hours, moment)


def test_a_clock_runs_only_while_its_owner_is_awake():
    for hours, start, rng in cases():
        seconds, notice = rng.choice([(HOUR, STEP), (DAY, 4 * HOUR)])
        due = hours.deadline(start, seconds)
        awake = [not hours.until(at) for at in range(int(start), int(due), STEP)]
        assert (sum(awake) * STEP, awake[-1]) == (seconds, True), (hours, start)
        assert due <= start + seconds + 18 * HOUR

        noticed = hours.deadline(start, seconds, notice)
        assert due <= noticed <= due + notice
        assert not any(map(hours.until, range(int(noticed - notice), int(noticed), STEP)))


def test_no_way_of_changing_them_stops_clocks_for_over_half_the_time():
    for every in (HOUR, 7 * HOUR, 8 * HOUR, DAY, DAY + HOUR, DAY + 8 * HOUR):
        person, quiet = Preferences(), []
        for passed in range(0, 30 * DAY, HOUR):
            now = NEW_YEAR + passed
            if passed % every == 0:
                person.set_quiet("UTC", None, now)
                person.set_quiet("UTC", local(now, "UTC").hour, now)
            quiet.append(bool(person.quiet_at_tables(now).until(now)))
        assert sum(quiet) <= len(quiet) * 0.5, every
