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


def add_app_changes(application: discord.AppInfo) -> list[str]:
    """What Discord's own Add App button needs, to bring a working bot into a server."""
    if not _has_add_app(application):
        return []
    found, (scopes, asked) = [], add_app_defaults(application)
    if not (application.guild_integration_config and "bot" in scopes):
        found.append("Have Add App bring the bot into a server, as well as its commands.")
    if not asked.administrator and (missing := titles(PERMISSIONS & ~asked)):
        found.append(f"Have Add App ask for {joined(missing)}.")
    return found


def changes(application: discord.AppInfo) -> tuple[list[str], dict[str, Any]]:
    """A summary of each, and the arguments of `AppInfo.edit` that make them all.

    They only add: a description, an icon or a permission that the host has chosen stays.
    """
    summaries = add_app_changes(application)
    arguments: dict[str, Any] = {}
    if _has_add_app(application) and not application.user_integration_config:
        summaries.append("Turn on User Install, so people can play alone in any DM or server.")
    if summaries:  # Discord holds both kinds of install in one field, so send all of it.
        _, asked = add_app_defaults(application)
        arguments = {
            "install_params_scopes": ["bot", _COMMANDS],
            "install_params_permissions": asked | PERMISSIONS,
            "guild_install_scopes": ["bot", _COMMANDS],
            "guild_install_permissions": asked | PERMISSIONS,
            "user_install_scopes": [_COMMANDS],
        }
    if not application.description:
        summaries.append(f"Set the description: {DESCRIPTION}")
        arguments["description"] = DESCRIPTION
    if not application.icon:
        summaries.append("Set the icon to a rose.")
        rose = artwork.svg("kit/icon")
        arguments["icon"] = resvg_py.svg_to_bytes(rose, width=ICON_PIXELS, skip_system_fonts=True)
    return summaries, arguments


def _has_add_app(application: discord.AppInfo) -> bool:
    """Discord refuses install settings for a private bot, and the host's own link replaces them."""
    return application.bot_public and not application.custom_install_url


def add_app_defaults(application: discord.AppInfo) -> tuple[list[str], discord.Permissions]:
    """The scopes and permissions that it asks a server for."""
    config = application.guild_integration_config
    params = (config and config.oauth2_install_params) or application.install_params
    return (params.scopes, params.permissions) if params else ([], discord.Permissions.none())
