"""The application's settings in the Developer Portal: what is amiss, and what the API can set."""

from typing import Any

import discord
import resvg_py

from bot.chat.permissions import PERMISSIONS, titles
from bot.kit.text import joined
from data import artwork

DESCRIPTION = (
    "Five garden games, for friends or AI rivals. Type /sow to play, or /help to look around."
)
ICON_PIXELS = 512
_COMMANDS = "applications.commands"


def obstacles(application: discord.AppInfo) -> list[str]:
    """What keeps the bot from working, and is for the host to change."""
    found = []
    if application.interactions_endpoint_url:
        mend = "Clear it under General Information in the Developer Portal."
        found.append(f"its Interactions Endpoint URL takes every command. {mend}")
    if application.bot_require_code_grant:
        mend = "Turn it off on the Bot page of the Developer Portal."
        found.append(f"Requires OAuth2 Code Grant stops invitations. {mend}")
    return found


def has_add_app(application: discord.AppInfo) -> bool:
    """Discord refuses install settings for a private bot, and the host's own link replaces them."""
    return application.bot_public and not application.custom_install_url


def add_app_defaults(application: discord.AppInfo) -> discord.AppInstallParams | None:
    """What Discord's own Add App button asks a server for."""
    config = application.guild_integration_config
    return (config and config.oauth2_install_params) or application.install_params


def missing_permissions(defaults: discord.AppInstallParams | None) -> list[str]:
    asked = defaults.permissions if defaults else discord.Permissions.none()
    return [] if asked.administrator else titles(PERMISSIONS & ~asked)


def changes(application: discord.AppInfo) -> tuple[list[str], dict[str, Any]]:
    """A summary of each, and the arguments of `AppInfo.edit` that make them all.

    They only add: a description, an icon or a permission that the host has chosen stays.
    """
    summaries, defaults = [], add_app_defaults(application)
    arguments: dict[str, Any] = {}
    if has_add_app(application):
        if not (application.guild_integration_config and defaults and "bot" in defaults.scopes):
            summaries.append("Add App: it brings the bot into a server, as well as its commands.")
        if missing := missing_permissions(defaults):
            summaries.append(f"Permissions: Add App asks for {joined(missing)}.")
        if not application.user_integration_config:
            summaries.append("User Install: people can also play alone in any DM or server.")
    if summaries:  # Discord holds both kinds of install in one field, so send all of it.
        permissions = PERMISSIONS | defaults.permissions if defaults else PERMISSIONS
        arguments = {
            "install_params_scopes": ["bot", _COMMANDS],
            "install_params_permissions": permissions,
            "guild_install_scopes": ["bot", _COMMANDS],
            "guild_install_permissions": permissions,
            "user_install_scopes": [_COMMANDS],
        }
    if not application.description:
        summaries.append(f"Description: {DESCRIPTION}")
        arguments["description"] = DESCRIPTION
    if not application.icon:
        summaries.append("Icon: a rose.")
        rose = artwork.svg("kit/icon")
        arguments["icon"] = resvg_py.svg_to_bytes(rose, width=ICON_PIXELS, skip_system_fonts=True)
    return summaries, arguments
