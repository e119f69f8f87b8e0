"""The time zones that a server or a person can choose, and their names in the reader's language."""

from datetime import time

from babel.dates import format_time, get_timezone_location, get_timezone_name

from bot.kit.menus import picked
from bot.runtime.language import current

# By Unicode's code for the region, from west to east. A menu holds 25 options, one of which is
# "None", so a city also stands for the places that keep the same time all year.
ZONES = {
    "003": """Pacific/Honolulu America/Adak America/Anchorage America/Los_Angeles America/Vancouver
        America/Phoenix America/Denver America/Edmonton America/Regina America/Mexico_City
        America/Chicago America/Winnipeg America/Panama America/New_York America/Toronto
        America/Havana America/Puerto_Rico America/Halifax America/St_Johns America/Miquelon
        America/Nuuk""",
    "005": """Pacific/Galapagos Pacific/Easter America/Lima America/Bogota America/Rio_Branco
        America/Caracas America/La_Paz America/Manaus America/Santiago America/Asuncion
        America/Argentina/Buenos_Aires America/Montevideo America/Sao_Paulo America/Noronha""",
    "150": """UTC Atlantic/Azores Atlantic/Reykjavik Atlantic/Canary Europe/Lisbon Europe/Dublin
        Europe/London Europe/Madrid Europe/Paris Europe/Amsterdam Europe/Berlin Europe/Rome
        Europe/Stockholm Europe/Warsaw Europe/Kaliningrad Europe/Athens Europe/Helsinki Europe/Kyiv
        Europe/Istanbul Europe/Minsk Europe/Moscow Europe/Samara""",
    "002": """Atlantic/Cape_Verde Africa/Dakar Africa/Casablanca Africa/Accra Africa/Algiers
        Africa/Lagos Africa/Johannesburg Africa/Cairo Africa/Nairobi Indian/Mauritius""",
    "142": """Asia/Jerusalem Asia/Gaza Asia/Beirut Asia/Riyadh Asia/Tehran Asia/Dubai Asia/Kabul
        Asia/Yekaterinburg Asia/Karachi Asia/Kolkata Asia/Kathmandu Asia/Dhaka Asia/Yangon
        Asia/Novosibirsk Asia/Bangkok Asia/Jakarta Asia/Singapore Asia/Shanghai Asia/Manila
        Asia/Seoul Asia/Tokyo Asia/Vladivostok Asia/Magadan Asia/Kamchatka""",
    "009": """Australia/Perth Australia/Eucla Australia/Darwin Australia/Adelaide Australia/Brisbane
        Australia/Sydney Australia/Lord_Howe Pacific/Noumea Pacific/Norfolk Pacific/Fiji
        Pacific/Auckland Pacific/Chatham Pacific/Apia Pacific/Kiritimati Pacific/Pago_Pago
        Pacific/Tahiti Pacific/Marquesas Pacific/Gambier Pacific/Pitcairn""",
}


def zones_in(region: str) -> list[str]:
    return ZONES[region].split()


def picked_zone(values: list[str]) -> str | None:
    """What came back from a menu of zones."""
    known = (zone for region in ZONES for zone in zones_in(region))
    return picked(dict.fromkeys([None, *known], ""), values)


def clock_time(moment: time) -> str:
    return format_time(moment, "short", locale=current().locale)


def region_of(zone: str | None) -> str:
    """Without a zone, the region that has UTC."""
    return next(region for region in ZONES if (zone or "UTC") in zones_in(region))


def region_name(region: str) -> str:
    return str(current().locale.territories[region])


def city(zone: str) -> str:
    if "/" not in zone:
        return zone
    return get_timezone_location(zone, current().locale, return_city=True).rpartition("/")[2]


def zone_name(zone: str) -> str:
    """Such as "Central European Time"."""
    return get_timezone_name(zone, locale=current().locale)
