"""The menus of /settings and /preferences."""

from collections.abc import Mapping, Sequence
from datetime import time
from typing import Any, NamedTuple, Protocol, TypeAlias

from bot.games.catalog import GAMES
from bot.kit import zones
from bot.kit.menus import picked, picker, setting_text
from bot.kit.screen import Button, ChannelPicker, Option, Part, Picker, Screen, Section, Style
from bot.kit.text import lines, when
from bot.runtime.language import Text, lazy, lazy_as, tr, tr_as
from bot.screens import languages
from bot.screens.lobby import LEVELS, PACES
from bot.table import quiet
from bot.table.choices import Preferences, ServerSettings

# By field: its title, and its values with their labels.
Menus: TypeAlias = Mapping[str, tuple[Text, Mapping[Any, Text]]]

_SWITCH = {True: lazy("On"), False: lazy("Off")}
PREFERENCES: Menus = {
    "text_only": (
        lazy_as("setting", "Tables"),
        {False: lazy("Pictures and emoji"), True: lazy("Text only, for screen readers")},
    ),
    "pings": (lazy("Ping me on my Turn"), _SWITCH),
    "dm": (lazy("DM me on my Turn"), {False: lazy("Off"), True: lazy("At slow tables")}),
}
ZONES_VERB, OWN_ZONES_VERB = "time-zones", "own-time-zones"
QUIET_HOURS = "quiet_from"
_TIME_ZONE, _NO_ZONE = lazy("Time zone"), lazy_as("time zone", "None")
_DM_REFUSED = lazy(
    "DMs are off because Discord refused one. Allow direct messages in this server's Privacy"
    " Settings, then switch them on again."
)


class Setting(Protocol):
    """One menu of /settings."""

    @property
    def key(self) -> str: ...

    def menu(self, settings: ServerSettings) -> list[Part]: ...

    def choose(self, settings: ServerSettings, values: list[str]) -> None: ...


class SettingsPage(NamedTuple):
    title: Text
    settings: Sequence[Setting]


class FieldSetting(NamedTuple):
    key: str  # the field's name
    title: Text
    choices: Mapping[Any, Text]
    caption: Text = ""

    def menu(self, settings: ServerSettings) -> list[Part]:
        chosen = getattr(settings, self.key)
        menu = picker("setting", self.key, self.title, self.choices, chosen)
        return [self.caption and f"-# {self.caption}", menu]

    def choose(self, settings: ServerSettings, values: list[str]) -> None:
        setattr(settings, self.key, picked(self.choices, values))


class ChannelSetting(NamedTuple):
    """A channel in which a feature posts."""

    key: str  # in the server's `options`
    caption: Text
    placeholder: Text

    def value(self, settings: ServerSettings) -> int | None:
        return settings.options.get(self.key)

    def set(self, settings: ServerSettings, channel: int | None) -> None:
        settings.options.pop(self.key, None)
        if channel:
            settings.options[self.key] = channel

    def menu(self, settings: ServerSettings) -> list[Part]:
        chosen = [channel] if (channel := self.value(settings)) else []
        menu = ChannelPicker(self.placeholder, "setting", self.key, chosen, 1, postable=True)
        return [f"-# {self.caption}", menu]

    def choose(self, settings: ServerSettings, values: list[str]) -> None:
        self.set(settings, next(map(int, values), None))


class _LanguageSetting:
    key = languages.MENU

    def menu(self, settings: ServerSettings) -> list[Part]:
        return [languages.menu("setting", settings.language)]

    def choose(self, settings: ServerSettings, values: list[str]) -> None:
        settings.language = picked(languages.choices(), values)


class _TimeZoneSetting:
    """One menu cannot hold every zone, so they have a screen of their own."""

    key = "time_zone"

    def menu(self, settings: ServerSettings) -> list[Part]:
        return [_zone_section(settings.time_zone, ZONES_VERB)]

    def choose(self, settings: ServerSettings, values: list[str]) -> None:
        settings.time_zone = zones.picked_zone(values)


class _PlayChannelsSetting:
    key = "channels"

    def menu(self, settings: ServerSettings) -> list[Part]:
        return [ChannelPicker(tr("Play in: any channel"), "setting", self.key, settings.channels)]

    def choose(self, settings: ServerSettings, values: list[str]) -> None:
        settings.channels = [int(channel) for channel in values]


_REPOST = {False: lazy("Edit it in place"), True: lazy("A new post after every move")}
TABLE_PAGES = (
    SettingsPage(
        lazy_as("settings page", "Server"),
        [
            _LanguageSetting(),
            _TimeZoneSetting(),
            _PlayChannelsSetting(),
            FieldSetting("repost", lazy_as("setting", "Table"), _REPOST),
            FieldSetting("chatter", lazy("Rivals' remarks"), _SWITCH),
            FieldSetting(
                "free_text", lazy("Free text"), _SWITCH, lazy("Guests' names, and words of care")
            ),
        ],
    ),
    SettingsPage(
        lazy_as("settings page", "New tables"),
        [
            FieldSetting("pace", lazy("Pace"), PACES),
            FieldSetting("level", lazy("Rivals"), LEVELS),
            *(option for game in GAMES.values() for option in game.server_options),
        ],
    ),
)


def settings_screen(
    settings: ServerSettings, pages: Sequence[SettingsPage], shown: SettingsPage
) -> Screen:
    heading = lines("### " + tr("⚙️ Server settings"), "-# " + tr("Saved as you pick."))
    # A page goes by its first setting, so a button stays right when pages are added.
    tabs = [
        Button(
            page.title,
            "settings-page",
            page.settings[0].key,
            style=Style.MAIN if page == shown else Style.PLAIN,
        )
        for page in pages
    ]
    menus = (part for setting in shown.settings for part in setting.menu(settings))
    return Screen([heading, tabs, *menus])


def zones_screen(region: str, *, own: bool = False) -> Screen:
    """For the server's time zone, or else for the reader's `own`."""
    heading = lines(
        f"### 🕗 {_TIME_ZONE}",
        tr("Pick a city that keeps your time. Then you can choose your quiet hours.")
        if own
        else tr(
            "Pick a city that keeps your time. A time that is typed without a zone is read in it."
        ),
    )
    tabs = [
        Button(
            zones.region_name(each),
            OWN_ZONES_VERB if own else ZONES_VERB,
            each,
            style=Style.MAIN if each == region else Style.PLAIN,
        )
        for each in zones.ZONES
    ]
    cities = [Option(zones.city(z), z, zones.zone_name(z)) for z in zones.ZONES[region]]
    options = [*cities, Option(_NO_ZONE, str(None))]
    menu = Picker(_TIME_ZONE, "preference" if own else "setting", _TimeZoneSetting.key, options)
    back = Button(tr("Back"), "preferences" if own else "settings-page", _TimeZoneSetting.key, "↩️")
    return Screen([heading, tabs, menu, [back]])


def quiet_choices() -> dict[int | None, str]:
    def span(first: int) -> str:
        return "–".join(zones.clock_time(time(hour % 24)) for hour in (first, first + quiet.LENGTH))

    # The usual bedtimes come first.
    return {None: tr("Off"), **{hour: span(hour) for hour in (*range(20, 24), *range(20))}}


def preferences_screen(preferences: Preferences, now: float) -> Screen:
    heading = lines(
        "### " + tr("⚙️ Your preferences"), "-# " + tr("Saved as you pick, for every server.")
    )
    refused = f"-# {_DM_REFUSED}" if preferences.dm_refused and not preferences.dm else None
    return Screen(
        [
            heading,
            languages.menu("preference", preferences.language),
            *(
                picker("preference", field, title, labels, getattr(preferences, field))
                for field, (title, labels) in PREFERENCES.items()
            ),
            refused,
            *_quiet_hours(preferences, now),
        ]
    )


def _quiet_hours(preferences: Preferences, now: float) -> list[Part]:
    title, zone = tr("Quiet hours"), preferences.time_zone
    about = "-# " + tr("In quiet hours, your slow clocks stand still and I never ping or DM you.")
    if zone is None:
        choose = Button(tr_as("time zone", "Change"), OWN_ZONES_VERB, zones.region_of(None))
        return [Section(lines(setting_text(title, tr("Off")), about), choose)]
    if at := preferences.tables_follow_at(now):
        about += " " + tr("Your clocks follow this change {when}.", when=when(at))
    menu = picker("preference", QUIET_HOURS, title, quiet_choices(), preferences.quiet_from)
    return [menu, about, _zone_section(zone, OWN_ZONES_VERB)]


def _zone_section(zone: str | None, verb: str) -> Section:
    # Translators: A button beside a time zone, or beside quiet hours.
    change = Button(tr_as("time zone", "Change"), verb, zones.region_of(zone))
    return Section(setting_text(_TIME_ZONE, zones.city(zone) if zone else _NO_ZONE), change)
