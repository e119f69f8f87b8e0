"""The menus of /settings and /preferences."""

from collections.abc import Mapping, Sequence
from typing import Any, TypeAlias

from pydantic import BaseModel

from bot.games.catalog import GAMES
from bot.kit.menus import picker
from bot.kit.screen import ChannelPicker, Part, Picker, Screen
from bot.kit.text import lines
from bot.runtime.language import Text, lazy, lazy_as, tr
from bot.screens import languages
from bot.screens.lobby import LEVELS, PACES
from bot.table.choices import Preferences, ServerSettings

# By field: its title, and its values with their labels.
Menus: TypeAlias = Mapping[str, tuple[Text, Mapping[Any, Text]]]

_SWITCH = {True: lazy("On"), False: lazy("Off")}
_FOR_NEW_TABLES: Menus = {"pace": (lazy("Pace"), PACES), "level": (lazy("Rivals"), LEVELS)}
_FOR_POSTS: Menus = {
    "repost": (
        lazy_as("setting", "Table"),
        {False: lazy("Edit it in place"), True: lazy("A new post after every move")},
    ),
    "chatter": (lazy("Rivals' remarks"), _SWITCH),
}
_FOR_WORDS: Menus = {"free_text": (lazy("Free text"), _SWITCH)}
SETTINGS: Menus = {**_FOR_NEW_TABLES, **_FOR_POSTS, **_FOR_WORDS}
GAME_OPTIONS = [option for game in GAMES.values() for option in game.server_options]
PREFERENCES: Menus = {
    "text_only": (
        lazy_as("setting", "Tables"),
        {False: lazy("Pictures and emoji"), True: lazy("Text only, for screen readers")},
    ),
    "pings": (lazy("Ping me on my Turn"), _SWITCH),
    "dm": (lazy("DM me on my Turn"), {False: lazy("Off"), True: lazy("At slow tables")}),
}
_DM_REFUSED = lazy(
    "DMs are off because Discord refused one. Allow direct messages in this server's Privacy"
    " Settings, then switch them on again."
)


def settings_screen(settings: ServerSettings, more: Sequence[Part]) -> Screen:
    """`more` holds the settings of features other than the table."""
    return Screen(
        [
            lines(
                "### " + tr("⚙️ Server settings"),
                "-# "
                + tr(
                    "Saved as you pick. Channels, pace, rivals and the games' options apply to new"
                    " tables."
                ),
            ),
            languages.menu("setting", settings.language),
            ChannelPicker(tr("Play in: any channel"), "setting", "channels", settings.channels),
            *_pickers("setting", _FOR_NEW_TABLES, settings),
            *(option.picker(settings) for option in GAME_OPTIONS),
            *_pickers("setting", _FOR_POSTS, settings),
            "-# " + tr("Guests' names, and words of care"),
            *_pickers("setting", _FOR_WORDS, settings),
            *more,
        ]
    )


def preferences_screen(preferences: Preferences) -> Screen:
    heading = lines(
        "### " + tr("⚙️ Your preferences"), "-# " + tr("Saved as you pick, for every server.")
    )
    refused = f"-# {_DM_REFUSED}" if preferences.dm_refused and not preferences.dm else None
    return Screen(
        [
            heading,
            languages.menu("preference", preferences.language),
            *_pickers("preference", PREFERENCES, preferences),
            refused,
        ]
    )


def _pickers(verb: str, menus: Menus, chosen: BaseModel) -> list[Picker]:
    return [
        picker(verb, field, title, labels, getattr(chosen, field))
        for field, (title, labels) in menus.items()
    ]
