from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest

from bot.kit.moments import moment_text, understand
from bot.kit.refusal import RefusalError
from bot.kit.zones import ZONES, city, zone_name
from bot.runtime.language import codes, load, speaking

NOON = datetime(2027, 3, 1, 12, tzinfo=UTC).timestamp()  # on a Monday
BERLIN = ZoneInfo("Europe/Berlin")


def hours_ahead(typed, zone=None, now=NOON):
    """Each reading, and whether it is asked about."""
    moments, question = understand(typed, now, zone)
    return [(moment.timestamp() - now) / 3600 for moment in moments], bool(question)


@pytest.mark.parametrize("zone", [None, BERLIN])
@pytest.mark.parametrize(
    ("typed", "hours"),
    [
        ("in 2h", 2),
        (" In 1 hour and 30 minutes ", 1.5),
        ("90 min", 1.5),
        ("in 2 days", 48),
        ("in an hour", 1),
        ("in half an hour", 0.5),
        ("in 1h30", 1.5),
        ("in 1,5 Stunden", 1.5),
        ("dans une heure", 1),
        ("en 2 días", 48),
        ("daqui a 2 horas", 2),
        ("через час", 1),
        ("20:00 UTC", 8),
        ("at 20:00utc", 8),
        ("8pm UTC+2", 6),
        ("8:30 PM GMT−05:30", 14),
        ("09:00 UTC", 21),
        ("01:00 UTC+14", 23),
        ("12am UTC", 12),
        ("2027-03-02 12:00 UTC", 24),
        ("tomorrow 8pm UTC", 32),
        ("Friday 19:00 UTC", 103),
        ("monday 11am UTC", 167),
        ("March 2nd at noon UTC", 24),
        ("20:00 Europe/Berlin", 7),
        ("8pm berlin", 7),
        ("8pm New York time", 13),
        ("8pm america/new_york", 13),
        ("2027-03-04T20:00:00Z", 80),
        ("2027-03-04T20:00:00.000-05:00", 85),
        ("2027-04-01 12:00 Europe/Berlin", 31 * 24 - 2),
        (f"<t:{NOON + 3600:.0f}:F>", 1),
        (f"<t:{NOON + 3600:.0f}>", 1),
    ],
)
def test_a_time_is_read_as_people_type_it(typed, hours, zone):
    assert hours_ahead(typed, zone) == ([hours], False)


@pytest.mark.parametrize(
    ("typed", "hours"),
    [
        *((typed, 7) for typed in ("8pm", "20:00", "tonight 8 p.m.", "à 20h", "um 20.00 Uhr")),
        *((typed, 31) for typed in ("morgen 20 Uhr", "demain 20h", "mañana a las 20:00")),
        *((typed, 31) for typed in ("amanhã às 20h", "завтра в 20:00", "mar 20:00", "2 mar 20:00")),
        *((typed, 103) for typed in ("am Freitag um 20 Uhr", "sexta-feira 20h", "в пятницу 20:00")),
        *((typed, 103) for typed in ("5 de marzo 20:00", "5. März 2027, 20:00", "5 марта 20:00")),
        ("13.3. 20:00", 12 * 24 + 7),
        ("28 March 20:00", 27 * 24 + 6),
    ],
)
def test_a_time_without_a_zone_is_the_servers_or_else_is_asked_about(typed, hours):
    assert hours_ahead(typed, BERLIN) == ([hours], False)
    assert "time zone" in str(understand(typed, NOON).question)


@pytest.mark.parametrize(
    ("typed", "hours"),
    [
        ("20h", [20, 7]),
        ("20 hrs", [20, 7]),
        ("friday 7:30", [90.5, 102.5]),
        ("next friday 20:00", [103, 271]),
        ("3/4 20:00 UTC", [80, 33 * 24 + 8]),
        ("2027-03-28 02:30", [26 * 24 + 12.5, 26 * 24 + 13.5]),  # which the clocks skip
        ("2027-10-31 02:30", [243 * 24 + 12.5, 243 * 24 + 13.5]),  # which they show twice
        ("tomorrow 20:00 UTC+13", [19, 43]),
    ],
)
def test_a_time_that_could_mean_two_is_asked_about(typed, hours):
    assert hours_ahead(typed, BERLIN) == (hours, True)


@pytest.mark.parametrize("zone", [None, BERLIN])
@pytest.mark.parametrize(
    "typed",
    [
        *(
            "8",
            "in 8",
            "8 UTC",
            "in 2:30",
            "20:00 CST",
            "8pm Easter",
            "tonight",
            "friday",
            "10:00-12:00",
            "20.30",
        ),
        *("25:00 UTC", "20:00 UTC+99", "in 99999999999999 days", "nan", "inf", "in", "1.2.3h"),
        *(
            "30 feb 20:00",
            "tuesday 1 march 2027 20:00",
            "heute morgen 8 Uhr",
            "13pm",
            "in 2 months",
        ),
        *("20:00 Etc/GMT+2", "<t:999999999999>", "9999-12-31 23:59 UTC-12", "0000-00-00 20:00"),
    ],
)
def test_an_unreadable_time_is_refused_with_examples(typed, zone):
    with pytest.raises(RefusalError, match="20:00 UTC"):
        understand(typed, NOON, zone)


@pytest.mark.parametrize("language", [*map(load, codes())], ids=lambda language: language.code)
def test_every_zone_has_a_name_and_a_moment_in_it_can_be_typed_back(language):
    zones = [zone for region in ZONES for zone in ZONES[region]]
    with speaking(language):
        for number, zone in enumerate(zones):
            assert 0 < len(city(zone)) <= len(city(zone) + zone_name(zone)) <= 100
            moment = datetime.fromtimestamp(NOON + (number + 1) * 61 * 3600, ZoneInfo(zone))
            moments, question = understand(moment_text(moment), NOON)
            assert ([at.timestamp() for at in moments], question) == ([moment.timestamp()], "")
