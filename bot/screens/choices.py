"""The menus of /settings and /preferences."""

from collections.abc import Mapping, Sequence
from typing import Any, TypeAlias

from pydantic import BaseModel

from bot.games.catalog import GAMES
from bot.kit.menus import picker
from bot.kit.screen import ChannelPicker, Part, Picker, Screen
from bot.screens import languages
from bot.screens.lobby import LEVELS, PACES
from bot.table.choices import Preferences, ServerSettings

# By field: its title, and its values with their labels.
Menus: TypeAlias = Mapping[str, tuple[str, Mapping[Any, str]]]

_FOR_NEW_TABLES: Menus = {"pace": ("Pace", PACES), "level": ("Rivals", LEVELS)}
_FOR_POSTS: Menus = {
    "repost": ("Table", {False: "Edit it in place", True: "A new post after every move"}),
    "chatter": ("Rivals' remarks", {True: "On", False: "Off"}),
}
_FOR_WORDS: Menus = {"free_text": ("Free text", {True: "On", False: "Off"})}
SETTINGS: Menus = {**_FOR_NEW_TABLES, **_FOR_POSTS, **_FOR_WORDS}
GAME_OPTIONS = [option for game in GAMES.values() for option in game.server_options]
PREFERENCES: Menus = {
    "text_only": ("Tables", {False: "Pictures and emoji", True: "Text only, for screen readers"}),
    "pings": ("Ping me on my Turn", {True: "On", False: "Off"}),
    "dm": ("DM me on my Turn", {False: "Off", True: "At slow tables"}),
}
_DM_REFUSED = (
    "-# DMs are off because Discord refused one. Allow direct messages in this server's Privacy"
    " Settings, then switch them on again."
)


def settings_screen(settings: ServerSettings, more: Sequence[Part]) -> Screen:
    """`more` holds the settings of features other than the table."""
    return Screen(
        [
            "### ⚙️ Server settings\n-# Saved as you pick. Channels, pace, rivals and the games'"
            " options apply to new tables.",
            languages.menu("setting", settings.language),
            ChannelPicker("Play in: any channel", "setting", "channels", settings.channels),
            *_pickers("setting", _FOR_NEW_TABLES, settings),
            *(option.picker(settings) for option in GAME_OPTIONS),
            *_pickers("setting", _FOR_POSTS, settings),
            "-# Guests' names, and words of care",
            *_pickers("setting", _FOR_WORDS, settings),
            *more,
        ]
    )


def preferences_screen(preferences: Preferences) -> Screen:
    heading = "### ⚙️ Your preferences\n-# Saved as you pick, for every server."
    refused = _DM_REFUSED if preferences.dm_refused and not preferences.dm else None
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
