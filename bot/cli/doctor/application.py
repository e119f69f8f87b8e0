"""Checking what is set in the Developer Portal, and the commands that Discord has."""

import discord

from bot.chat import registration
from bot.chat.client import Client
from bot.chat.permissions import PERMISSIONS, invitation, titles
from bot.cli.doctor.report import CheckReport
from bot.cli.ownership import require_owner
from bot.kit.text import joined
from bot.store.errors import DatabaseOpenError

UNVERIFIED_SERVERS = 100  # the most that Discord lets an unverified bot join
NEARLY_FULL = 75


async def check(report: CheckReport, client: Client, fingerprints: dict[int, str]) -> None:
    assert client.application
    assert client.user
    application = client.application
    report.ok(f"Token: it belongs to {client.user}.")
    try:
        require_owner(application.id, fingerprints)
    except DatabaseOpenError as error:
        report.fail(f"Token: {error}")
    if application.interactions_endpoint_url:
        mend = "Clear it under General Information in the Developer Portal."
        report.fail(f"Application: its Interactions Endpoint URL takes every command. {mend}")
    if application.bot_require_code_grant:
        mend = "Turn it off on the Bot page of the Developer Portal."
        report.fail(f"Application: Requires OAuth2 Code Grant stops invitations. {mend}")
    _check_installation(report, application)
    if client.user_installable:
        report.ok("User Install: on, so private tables also work where the bot is not a member.")
    else:
        report.ok("User Install: off, so the bot plays in its own servers and in DMs with it.")

    servers = application.approximate_guild_count
    if not servers:
        invite = invitation(application.id)
        report.note(f"Application: the bot is in no server yet. Invite it: {invite}")
    elif servers >= NEARLY_FULL and not client.user.public_flags.verified_bot:
        report.note(
            f"Application: the bot is in about {servers} servers, and can join only"
            f" {UNVERIFIED_SERVERS} until you verify it in the Developer Portal."
        )
    _check_commands(report, await registration.fetch(client), fingerprints.get(application.id))


def _check_installation(report: CheckReport, application: discord.AppInfo) -> None:
    """Check what Discord's own Add App button does, if the application has one."""
    page = "the Installation page of the Developer Portal"
    config = application.guild_integration_config
    if config is None and application.user_integration_config:
        report.fail(f"Application: no server can add it. Turn on Guild Install on {page}.")
    defaults = (config and config.oauth2_install_params) or application.install_params
    if defaults is None or application.custom_install_url:
        return
    mend = f"Under Default Install Settings on {page}, give Guild Install"
    missing = titles(PERMISSIONS & ~defaults.permissions)
    if "bot" not in defaults.scopes:
        report.note(
            "Application: Add App installs the commands without the bot, so no table can appear."
            f"\n{mend} the scope bot, with {joined(titles(PERMISSIONS))}."
        )
    elif missing and not defaults.permissions.administrator:
        report.note(f"Application: Add App asks for too little.\n{mend} {joined(missing)}.")


def _check_commands(
    report: CheckReport, registered: registration.Registered, last: str | None
) -> None:
    if registered.fingerprint == last:
        report.ok(f"Commands: all {len(registered.names)} are registered and up to date.")
    else:
        state = "those on Discord may be out of date" if registered.names else "none is registered"
        report.note(f"Commands: {state}. Start or restart the bot, and it registers them.")
