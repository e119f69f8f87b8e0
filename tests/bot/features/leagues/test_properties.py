"""Properties of the schedule, over zones and their changes of clock, and of the scoring."""

import csv
import io
from datetime import UTC, datetime, time
from random import Random
from types import SimpleNamespace
from zoneinfo import ZoneInfo

import pytest

from bot.features.leagues import scoring, screens
from bot.features.leagues.schedule import Weekly
from bot.features.leagues.scoring import LeagueRow, NightPlace
from bot.features.tournaments import progress
from bot.features.tournaments.model import Format
from bot.kit.moments import weekly_readings
from bot.kit.refusal import RefusalError
from bot.kit.zones import ZONES
from bot.runtime.clock import DAY, HOUR
from tests.bot.features.tournaments.events import play_round, signed_up

NEW_YEAR = datetime(2026, 1, 1, tzinfo=UTC).timestamp()
# The hours at which clocks change, at the weekend, and an ordinary evening.
AWKWARD = [(6, time(0)), (6, time(1, 30)), (6, time(2, 30)), (5, time(23, 30)), (4, time(20))]


def test_every_week_has_one_night_at_its_local_hour_in_every_zone():
    random, put_off = Random(0), 0
    for zone in (zone for region in ZONES for zone in ZONES[region]):
        for weekday, clock in (*AWKWARD, (random.randrange(7), time(random.randrange(24)))):
            weekly = Weekly(weekday, clock, zone)
            last = weekly.next_after(NEW_YEAR)
            for _ in range(53):
                starts = weekly.next_after(last)
                assert abs(starts - last - 7 * DAY) <= HOUR
                for moment in (starts - 1, random.uniform(last, starts)):
                    assert weekly.next_after(moment) == starts
                assert abs(starts - weekly.day_before(starts) - DAY) <= HOUR
                local = datetime.fromtimestamp(starts, ZoneInfo(zone))
                if (local.weekday(), local.time()) != (weekday, clock):  # The clocks skipped it.
                    earlier = datetime.fromtimestamp(starts - HOUR, ZoneInfo(zone))
                    assert earlier.utcoffset() < local.utcoffset()
                    put_off += 1
                last = starts
    assert put_off > 20


def test_a_night_that_is_passed_over_is_never_the_next():
    weekly = Weekly(4, time(20), "UTC-03:30")
    first = weekly.next_after(NEW_YEAR)
    assert first == datetime(2026, 1, 2, 23, 30, tzinfo=UTC).timestamp()
    assert weekly.next_after(NEW_YEAR, [first, first + 7 * DAY]) == first + 14 * DAY


@pytest.mark.parametrize(
    ("typed", "zone"),
    [
        ("friday 20:00 europe/london", "Europe/London"),
        ("Fridays at 8pm", "Asia/Tokyo"),
        ("jeden Freitag 20 Uhr UTC+2", "UTC+02:00"),
        ("каждую пятницу в 20:00 UTC", "UTC"),
    ],
)
def test_a_weekly_time_is_read(typed, zone):
    assert weekly_readings(typed, ZoneInfo("Asia/Tokyo")) == [(4, time(20), zone)]
    assert Weekly(4, time(20), zone).next_after(NEW_YEAR) < NEW_YEAR + 2 * DAY


@pytest.mark.parametrize(
    "typed", ["20:00 UTC", "in 2h", "friday", "friday 20:00", "next friday 8pm UTC", "fri 8pm CST"]
)
def test_a_time_that_is_not_plainly_weekly_is_refused(typed):
    with pytest.raises(RefusalError):
        weekly_readings(typed, None)


@pytest.mark.parametrize("size", [2, 4])
@pytest.mark.parametrize("format_", Format)
def test_a_night_places_everyone_once_with_its_champion_alone_first(format_, size):
    for seed in range(25):
        random = Random(seed)
        night = signed_up(count := random.randint(2, 24), format_, size, str(seed))
        progress.start(night, 0)
        while night.open:
            play_round(night, random)
            progress.advance(night, night.due)
        places = {each.user - 1: each.place for each in scoring.places(night, 1)}
        assert sorted(places) == list(range(count))
        assert [player for player, place in places.items() if place == 1] == [night.champion]
        rounds = {p: n for n, heats in enumerate(night.rounds) for h in heats for p in h.players}
        assert all(places[a] < places[b] for a in places for b in places if rounds[a] > rounds[b])


def test_only_the_best_nights_count_and_no_result_ever_costs_a_place():
    for seed in range(100):
        random = Random(seed)
        results = [
            NightPlace(night, user, "", place)
            for night in range(1, 9)
            for place, user in enumerate(random.sample(range(20), random.randint(2, 20)), 1)
        ]
        rows = scoring.table(results, 6)
        assert rows == scoring.table(random.sample(results, len(results)), 6)
        assert [row.points for row in rows] == sorted((row.points for row in rows), reverse=True)
        rank, row = random.choice(list(enumerate(rows)))
        worst = max(row.nights, key=lambda result: result.place)
        without = scoring.table([result for result in results if result != worst], 6)
        for new_rank, after in enumerate(without):
            if after.user == row.user:
                assert new_rank >= rank
                assert (after.points == row.points) == (len(row.nights) > 6)


def test_a_tie_goes_to_better_places_and_then_to_the_latest_night():
    def leader(*places):
        results = (
            NightPlace(night, user, "", place)
            for user, own in enumerate(places)
            for night, place in enumerate(own)
        )
        return scoring.table(results, 2)[0].user

    assert leader((2, 3), (5, 1)) == leader((1, 2), (2, 1)) == 1


def test_names_stay_text_in_a_spreadsheet():
    names = ["=1+1", "+Bo", "-3", "@Cy", "007", 'Di, "the" Rose;=1', "花子"]
    rows = [LeagueRow(1, name, 25, [NightPlace(2, 1, name, 1)]) for name in names]
    [file] = screens.table_file(SimpleNamespace(played=2), rows).parts
    _, *read = csv.reader(io.StringIO(file.content.decode("utf-8-sig")))
    assert [row[0] for row in read] == [*(f"'{name}" for name in names[:5]), *names[5:]]
    assert read[0][1:] == ["1", "25", "0", "25"]
