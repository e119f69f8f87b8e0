"""`root-rivals setup`: from a token to the bot's invitation."""

import asyncio
import os
import re
import sys
from typing import Any

import click
import discord

from bot.chat.answers import PATIENCE_SECONDS
from bot.chat.errors import NETWORK_ERRORS
from bot.chat.permissions import invitation
from bot.cli import portal
from bot.cli.hosting import PROGRAM, load_settings
from bot.runtime import settings
from bot.runtime.settings import CONTACT, CONTACT_LIMIT, ENV_FILE, TOKEN

TOKEN_STEPS = """To get your bot's token:
  1. Open https://discord.com/developers/applications
  2. Choose New Application, or one that you already have.
  3. On its Bot page, choose Reset Token, and then Copy.
"""
_TOKEN_SHAPE = r"[\w-]{20,}\.[\w-]{6,}\.[\w-]{20,}"
_MIX_UPS = {
    r"[0-9]{17,20}": "That is the Application ID.",
    r"[0-9a-fA-F]{64}": "That is the Public Key, from General Information.",
    r"[\w-]{32}": "That looks like the Client Secret, from the OAuth2 page.",
    r"https?://.*": "That is a link.",
    r"(.{20,})\1+": "That was pasted more than once. Nothing shows here when you paste.",
}


@click.command()
def setup() -> None:
    """Take a token, configure its application and write .env. Safe to run again.

    The answers may come from a pipe, one on each line: the token, y or n to the changes on
    Discord, and the contact. An empty line takes the default.
    """
    current = settings.variables()
    token, application = _ask_token(current.get(TOKEN))
    _save(TOKEN, token, current)
    _configure(token, application)
    _save(CONTACT, _ask_contact(current.get(CONTACT), application, token), current)
    load_settings()  # Another setting may be wrong.
    if ENV_FILE.is_file():
        click.echo(f"\nThe settings are in {ENV_FILE.resolve()}, which only you can read.")
    for obstacle in portal.obstacles(application):
        click.echo(f"\nThe application needs a change by hand: {obstacle}")
    click.echo(
        f"\nNext:\n  1. Start or restart the bot, from this folder: {PROGRAM} run"
        f"\n  2. Invite it to your server: {invitation(application.id)}"
        "\n  3. There, type /sow to play. /status has Check everything."
    )


def _ask_token(saved: str | None) -> tuple[str, discord.AppInfo]:
    click.echo(TOKEN_STEPS)
    while True:
        keep = ", or press Enter to keep the present one" if saved else ""
        typed = _ask(f"Paste the token{keep} (it will not show)", hidden=True) or saved
        if not typed:
            raise click.ClickException("Without a token, nothing was changed.")
        try:
            token = _checked_token(typed)
            application = asyncio.run(_application(token))
        except ValueError as problem:
            click.echo(f"{problem} Copy the token from the Bot page.")
        except discord.LoginFailure:
            click.echo(
                "Discord refused that token. It may be cut short, or an old one: each Reset Token"
                " ends the one before. Reset it once more, and copy the new one."
            )
        except NETWORK_ERRORS as error:
            cause = str(error) or "no answer"
            raise click.ClickException(f"Cannot reach Discord to check it: {cause}") from None
        else:
            click.echo(f"That is the token of {application.name}.")
            return token, application
        saved = None


def _checked_token(typed: str) -> str:
    """Raises ValueError, which never repeats what was typed."""
    try:
        token = settings.bare_token(typed.removeprefix(f"{TOKEN}="))
    except ValueError as error:
        raise ValueError(f"That is not a token: {error}.") from None
    for pattern, mix_up in _MIX_UPS.items():
        if re.fullmatch(pattern, token):
            raise ValueError(mix_up)
    return token


async def _application(token: str, **changes: Any) -> discord.AppInfo:
    """It opens no gateway, so a running bot is not disturbed."""
    client = discord.Client(intents=discord.Intents.none())
    async with client, asyncio.timeout(PATIENCE_SECONDS):
        await client.login(token)
        assert client.application
        return await client.application.edit(**changes) if changes else client.application


def _configure(token: str, application: discord.AppInfo) -> None:
    summaries, arguments = portal.changes(application)
    if not summaries:
        click.echo("\nThere is nothing for setup to change on Discord.")
        if not sys.stdin.isatty():
            sys.stdin.readline()  # So the same piped answers serve a second time.
        return
    click.echo("\nSetup can make these changes on Discord:")
    for summary in summaries:
        click.echo(f"  - {summary}")
    while (answer := _ask("Make them? [Y/n]").lower()) not in ("", "y", "yes", "n", "no"):
        _refuse("Answer y or n.")
    if answer.startswith("n"):
        click.echo("Nothing was changed on Discord.")
        return
    try:
        asyncio.run(_application(token, **arguments))
    except (*NETWORK_ERRORS, discord.LoginFailure) as error:
        click.echo(f"That failed, but the bot can play without them: {str(error) or 'no answer'}")
    else:
        click.echo("Discord has made the changes.")


def _ask_contact(saved: str | None, application: discord.AppInfo, token: str) -> str:
    owner = (application.team and application.team.owner) or application.owner
    a_token = re.compile(f"{re.escape(token)}|{_TOKEN_SHAPE}")
    default = saved if saved and not a_token.search(saved) else f"@{owner.name}"
    click.echo("\nPlayers need a way to reach you about their data or a problem. All can see it.")
    while True:
        contact = _ask(f"An email address, a link or a username [{default}]") or default
        if a_token.search(contact):
            _refuse("That holds a token, which players must never see.")
        elif len(contact) > CONTACT_LIMIT or not contact.isprintable() or '"' in contact:
            _refuse(f'Write plain text of at most {CONTACT_LIMIT} characters, without a ".')
        else:
            return contact


def _ask(question: str, *, hidden: bool = False) -> str:
    if sys.stdin.isatty():
        return str(click.prompt(question, "", hide_input=hidden, show_default=False)).strip()
    # click would read a hidden answer from the terminal, and not from the pipe.
    click.echo(f"{question}:")
    return sys.stdin.readline().removeprefix("\ufeff").strip()


def _refuse(problem: str) -> None:
    """A person can try again. A pipe's next line is meant for another question."""
    if not sys.stdin.isatty():
        raise click.ClickException(problem)
    click.echo(problem)


def _save(name: str, value: str, current: dict[str, str]) -> None:
    """A value that was kept is not written, since it may be from the environment."""
    changed = value != current.get(name)
    settings.save({name: value} if changed else {})
    if changed and os.environ.get(name):
        click.echo(f"Warning: {name} is also set in the environment, which overrules {ENV_FILE}.")
