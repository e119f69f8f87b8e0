"""Registering the slash commands with Discord, only when its list and ours differ."""

import hashlib
import json
import logging
from typing import Any, NamedTuple

from discord import Locale
from discord.app_commands import AppCommandContext, AppInstallationType

from bot.chat.client import Client
from bot.chat.components import OPTION_LIMIT
from bot.chat.errors import NETWORK_ERRORS
from bot.chat.router import ANYWHERE
from bot.kit.text import clipped
from bot.runtime.language import nearest
from bot.store.registrations import RegistrationStore
from data.translations import Key

log = logging.getLogger(__name__)

ENTRY_POINT = 4  # the type of the Launch command, which Discord adds when Activities are enabled

_BY_USER = {
    "integration_types": AppInstallationType(guild=True, user=True).to_array(),
    "contexts": AppCommandContext(guild=True, dm_channel=True, private_channel=True).to_array(),
}


class RegistrationError(Exception):
    """The bot would have no commands."""


class Registered(NamedTuple):
    names: set[str]  # of the commands on Discord
    fingerprint: str  # changes when our commands or Discord's do
    entry_points: list[Any]


async def fetch(client: Client) -> Registered:
    assert client.application_id
    theirs = await client.http.get_global_commands(client.application_id)
    # Discord fills in defaults, so its copies never equal ours. Their versions stand in for them.
    versions = sorted((command["id"], command.get("version")) for command in theirs)
    ours = {command["name"]: command for command in _ours(client)}
    fingerprint = hashlib.sha256(json.dumps([ours, versions], sort_keys=True).encode()).hexdigest()
    entry_points = [command for command in theirs if command.get("type") == ENTRY_POINT]
    names = {command["name"] for command in theirs if command not in entry_points}
    return Registered(names, fingerprint, entry_points)


async def register(client: Client, store: RegistrationStore) -> None:
    assert client.application_id
    last = await store.fingerprint(client.application_id)
    has_commands = bool(last)
    try:
        registered = await fetch(client)
        if last == registered.fingerprint:
            return
        has_commands = bool(registered.names)
        # Discord refuses a list that leaves the Launch command out, as `tree.sync` would.
        commands: list[Any] = [*_ours(client), *registered.entry_points]
        await client.http.bulk_upsert_global_commands(client.application_id, commands)
        log.info("Registered %d slash commands.", len(client.tree.get_commands()))
        has_commands = True
        registered = await fetch(client)
    except NETWORK_ERRORS as error:
        if not has_commands:
            raise RegistrationError(
                f"The slash commands could not be registered: {error}"
            ) from None
        log.warning("The slash commands stay as they are until the next start: %s", error)
    else:
        await store.save(client.application_id, registered.fingerprint)


def _ours(client: Client) -> list[dict[str, Any]]:
    """Discord refuses the whole list if it names a kind of install that the application lacks."""
    commands = []
    for command in client.tree.get_commands():
        anywhere = client.user_installable and ANYWHERE.items() <= command.extras.items()
        commands.append(_localised(command.to_dict(client.tree)) | (_BY_USER if anywhere else {}))
    return commands


def _localised(command: dict[str, Any]) -> dict[str, Any]:
    """A command or an option, with its descriptions and choices in each language. Names stay."""
    command["description_localizations"] = _translations(command["description"])
    for choice in command.get("choices", ()):
        choice["name_localizations"] = _translations(choice["name"])
    for option in command.get("options", ()):
        _localised(option)
    return command


def _translations(english: str) -> dict[str, str]:
    found = {each.value: nearest(each.value).messages.get(Key(None, english)) for each in Locale}
    # One text that is too long would make Discord refuse every command.
    return {locale: clipped(forms[0], OPTION_LIMIT) for locale, forms in found.items() if forms}
