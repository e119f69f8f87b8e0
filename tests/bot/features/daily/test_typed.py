"""Days as people type them."""

from datetime import date

import pytest

from bot.features.daily import model as daily
from bot.features.daily import screens
from bot.features.daily.typed import days_meant
from bot.runtime.language import codes, load, speaking

NEW_YEARS_EVE, SPRING = date(2026, 12, 31), date(2026, 3, 20)  # a Thursday, and a Friday


def read(typed, language="en", today=NEW_YEARS_EVE):
    with speaking(load(language)):
        return [f"{daily.date_of(day):%m-%d}" for day in days_meant(typed, daily.day_on(today))]


@pytest.mark.parametrize(
    ("language", "ways"),
    [
        ("en", "28 Dec; Dec 28; monday; last Mon; the 28th of december, 2026; 12/28; 28dec"),
        ("de", "28. Dez.; Montag; am 28. Dezember; Mo; 28.12.; 28.12.26"),
        ("es", "28 dic; lunes; el 28 de diciembre de 2026; 28/12"),
        ("fr", "28 déc.; lundi; le 28 decembre; 28/12/2026"),
        ("pt_BR", "28 de dez; segunda; segunda-feira; 28/12"),
        ("ru", "28 дек; в понедельник; пн; 28-го декабря 2026 г.; 28.12"),
    ],
)
def test_a_day_in_the_readers_language_or_in_english(language, ways):
    for typed in (*ways.split(";"), "2026-12-28", "Dec 28"):
        assert read(typed, language) == ["12-28"], typed


@pytest.mark.parametrize("language", codes())
@pytest.mark.parametrize("today", [NEW_YEARS_EVE, SPRING])
def test_a_suggestions_label_means_its_own_day(language, today):
    with speaking(load(language)):
        for day in daily.kept_days(daily.day_on(today)):
            assert days_meant(screens.weekday_text(day), daily.day_on(today)) == [day]


@pytest.mark.parametrize(
    ("language", "typed", "days"),
    [
        ("en", "March 2", ["03-02"]),
        ("en", "2.3.2026", ["03-02", "02-03"]),
        ("de", "2.3.2026", ["03-02"]),
        ("de", "1.21.2026", []),
        ("de", "3.4.2026", []),  # It is still to come, and is never taken for 4 March.
        ("en", "friday", ["03-20", "03-13"]),
        ("en", "2", ["03-02", "02-02", "01-02"]),
        ("en", "2 F", ["02-02"]),
        ("en", " Today", ["03-20"]),
        ("fr", "aujourd'hui", ["03-20"]),
        ("fr", "1er mars", ["03-01"]),
        ("ru", "вчера", ["03-19"]),
        ("es", "mar 3 feb", ["02-03"]),
        ("es", "3 mar", ["03-03"]),
        *(("en", typed, []) for typed in ("2 Dec", "2 March 2025", "tuesday 2 March", "30 Feb")),
        *(("en", typed, []) for typed in ("tomorrow", "3 days ago", "?", "1 2 3 4", "9" * 5000)),
    ],
)
def test_no_other_day_is_taken_for_the_typed_one(language, typed, days):
    assert read(typed, language, SPRING) == days
