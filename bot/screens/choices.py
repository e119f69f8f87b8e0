"""The menus of /settings and /preferences."""

from collections.abc import Mapping, Sequence
from datetime import time
from typing import Any, NamedTuple, Protocol

from bot.games.catalog import GAMES
from bot.kit import zones
from bot.kit.menus import picked, picker, setting_text
from bot.kit.screen import Button, ChannelPicker, Option, Part, Picker, Screen, Section, Style
from bot.kit.text import lines, when
from bot.runtime.language import Text, installed, lazy, lazy_as, tr, tr_as
from bot.screens.lobby import LEVELS, PACES
from bot.table import quiet
from bot.table.choices import Preferences, ServerSettings

ZONES_VERB, OWN_ZONES_VERB = "time-zones", "own-time-zones"
QUIET_HOURS = "quiet_from"
_SWITCH = {True: lazy("On"), False: lazy("Off")}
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
    """A field of a server's settings, or of a person's preferences."""

    key: str  # the field's name
    title: Text
    choices: Mapping[Any, Text]
    caption: Text = ""

    def menu(self, settings: ServerSettings | Preferences) -> list[Part]:
        verb = "preference" if isinstance(settings, Preferences) else "setting"
        menu = picker(verb, self.key, self.title, self.choices, getattr(settings, self.key))
        return [self.caption and f"-# {self.caption}", menu]

    def choose(self, settings: ServerSettings | Preferences, values: list[str]) -> None:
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


def table_settings() -> list[SettingsPage]:
    repost = {False: tr("Edit it in place"), True: tr("A new post after every move")}
    server: list[Setting] = [
        _language(),
        _TimeZoneSetting(),
        _PlayChannelsSetting(),
        FieldSetting("repost", tr_as("setting", "Table"), repost),
        FieldSetting("chatter", tr("Rivals' remarks"), _SWITCH),
        FieldSetting("free_text", tr("Free text"), _SWITCH, tr("Guests' names, and words of care")),
    ]
    new_tables: list[Setting] = [
        FieldSetting("pace", tr("Pace"), PACES),
        FieldSetting("level", tr("Rivals"), LEVELS),
        *(option for game in GAMES.values() for option in game.server_options),
    ]
    return [
        SettingsPage(tr_as("settings page", "Server"), server),
        SettingsPage(tr_as("settings page", "New tables"), new_tables),
    ]


def own_settings() -> dict[str, FieldSetting]:
    """The plain menus of /preferences, by key."""
    tables = {False: tr("Pictures and emoji"), True: tr("Text only, for screen readers")}
    menus = (
        _language(),
        FieldSetting("text_only", tr_as("setting", "Tables"), tables),
        FieldSetting("pings", tr("Ping me on my Turn"), _SWITCH),
        FieldSetting("dm", tr("DM me on my Turn"), {False: tr("Off"), True: tr("At slow tables")}),
    )
    return {menu.key: menu for menu in menus}


def _language() -> FieldSetting:
    names: dict[str | None, str] = {None: tr("As in Discord")}
    names |= {each.code: each.name for each in installed()}
    # The globe marks it for someone who cannot read the language that is set.
    return FieldSetting("language", f"🌐 {tr('Language')}", names)


def _tabs(verb: str, labels: Mapping[str, Text], shown: str) -> list[Button]:
    return [
        Button(label, verb, key, style=Style.MAIN if key == shown else Style.PLAIN)
        for key, label in labels.items()
    ]


def settings_screen(
    settings: ServerSettings, pages: Sequence[SettingsPage], shown: SettingsPage
) -> Screen:
    heading = lines("### " + tr("⚙️ Server settings"), "-# " + tr("Saved as you pick."))
    # A page goes by its first setting, so a button stays right when pages are added.
    titles = {page.settings[0].key: page.title for page in pages}
    tabs = _tabs("settings-page", titles, shown.settings[0].key)
    menus = (part for setting in shown.settings for part in setting.menu(settings))
    return Screen([heading, tabs, *menus])


def zones_screen(region: str, *, own: bool = False) -> Screen:
    """For the server's time zone, or else for the reader's `own`."""
    if own:
        how = tr("Pick a city that keeps your time. Then you can choose your quiet hours.")
    else:
        how = tr(
            "Pick a city that keeps your time. A time that is typed without a zone is read in it."
        )
    regions = {each: zones.region_name(each) for each in zones.ZONES}
    tabs = _tabs(OWN_ZONES_VERB if own else ZONES_VERB, regions, region)
    cities = [Option(zones.city(z), z, zones.zone_name(z)) for z in zones.ZONES[region]]
    options = [*cities, Option(_NO_ZONE, str(None))]
    menu = Picker(_TIME_ZONE, "preference" if own else "setting", _TimeZoneSetting.key, options)
    back = Button(tr("Back"), "preferences" if own else "settings-page", _TimeZoneSetting.key, "↩️")
    return Screen([lines(f"### 🕗 {_TIME_ZONE}", how), tabs, menu, [back]])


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
    menus = (part for setting in own_settings().values() for part in setting.menu(preferences))
    return Screen([heading, *menus, refused, *_quiet_hours(preferences, now)])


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
