"""The time zones that a server or a person can choose, and their names in the reader's language."""

from datetime import time
from itertools import chain
from pathlib import Path

from babel.dates import format_time, get_timezone_location, get_timezone_name

import data
from bot.kit.menus import picked
from bot.runtime.language import current
from data.card_files import read_as

ZONES = read_as(Path(data.__file__).with_name("zones.toml"), dict[str, list[str]])  # by region


def picked_zone(values: list[str]) -> str | None:
    """What came back from a menu of zones."""
    return picked(dict.fromkeys([None, *chain(*ZONES.values())], ""), values)


def clock_time(moment: time) -> str:
    return format_time(moment, "short", locale=current().locale)


def region_of(zone: str | None) -> str:
    """Without a zone, the region that has UTC."""
    return next(region for region in ZONES if (zone or "UTC") in ZONES[region])


def region_name(region: str) -> str:
    return str(current().locale.territories[region])


def city(zone: str) -> str:
    if "/" not in zone:
        return zone
    return get_timezone_location(zone, current().locale, return_city=True).rpartition("/")[2]


def zone_name(zone: str) -> str:
    """Such as "Central European Time"."""
    return get_timezone_name(zone, locale=current().locale)
