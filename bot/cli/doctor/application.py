"""Checking what is set in the Developer Portal, and the commands that Discord has."""

from bot.chat import registration
from bot.chat.client import Client
from bot.chat.permissions import invitation
from bot.cli import portal
from bot.cli.doctor.report import CheckReport
from bot.cli.hosting import PROGRAM
from bot.store.errors import DatabaseOpenError
from bot.store.registrations import require_owner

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
    for obstacle in portal.obstacles(application):
        report.fail(f"Application: {obstacle}")
    if application.guild_integration_config is None and application.user_integration_config:
        mend = "Turn on Guild Install on the Installation page of the Developer Portal."
        report.fail(f"Application: no server can add it. {mend}")
    scopes, _ = portal.add_app_defaults(application)
    if scopes:  # Without any, the host may have turned Add App off.
        for change in portal.add_app_changes(application):
            report.note(f"Application: {change} To do that, run: {PROGRAM} setup")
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

    commands = await registration.fetch(client)
    if commands.fingerprint == fingerprints.get(application.id):
        report.ok(f"Commands: all {len(commands.names)} are registered and up to date.")
    else:
        state = "those on Discord may be out of date" if commands.names else "none is registered"
        report.note(f"Commands: {state}. Start or restart the bot, and it registers them.")
