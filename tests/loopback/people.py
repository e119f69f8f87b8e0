"""What a person can do. Nothing here waits for the bot, so any number of presses can race."""

from functools import cached_property

from discord import AppCommandOptionType, ChannelType, Permissions

from tests.loopback.interactions import Interaction, Trigger
from tests.loopback.limits import Kind
from tests.loopback.world import EVERYDAY, Channel


class Person:
    """A member of every guild, with the same permissions in each."""

    def __init__(self, discord, name, **permissions):
        self.discord, self.name, self.id = discord, name, discord.snowflake()
        self.permissions = Permissions(EVERYDAY.value, **permissions)
        self.installed = False  # whether they have added the bot to their own account
        discord.members[self.id] = self

    def __repr__(self):
        return f"<{self.name}>"

    @property
    def mention(self):
        return f"<@{self.id}>"

    @cached_property
    def dm(self):
        return Channel(self.discord, None, self.name, ChannelType.private)

    def start_group_dm(self):
        """One that lacks the bot, as all do."""
        return Channel(self.discord, None, "Friends", ChannelType.group)

    def slash(self, channel, command, /, **options):
        """Send a registered command, such as "sow" or "community care"."""
        return Interaction(self, channel, Trigger.COMMAND, self._command(channel, command, options))

    def autocomplete(self, channel, command, /, **options):
        """Start typing a command. The last option given is the one being typed."""
        data = self._command(channel, command, options, focused=list(options)[-1])
        return Interaction(self, channel, Trigger.AUTOCOMPLETE, data)

    def press(self, message, button):
        """Press one of `message.buttons`, or the one with this label or custom_id."""
        found = message.button(button) if isinstance(button, str) else button
        if not found:
            raise LookupError(f"no {button!r} among {[b.get('label') for b in message.buttons]}")
        return self.use(message, found)

    def pick(self, message, *values, select=None):
        """Choose values from one of `message.selects`: by default the first that offers them."""
        for menu in [select] if select else message.selects:
            if "options" not in menu or {o["value"] for o in menu["options"]} >= set(values):
                return self.use(message, menu, values=list(values))
        raise LookupError(f"no select offers {values}")

    def use(self, message, component, **extra):
        """Press a button, or pick `values` from a menu."""
        if message.viewer not in (None, self) or component.get("disabled"):
            raise ValueError(f"{self.name} cannot use {component['custom_id']}")
        data = {"component_type": component["type"], "custom_id": component["custom_id"]}
        data |= {"id": component["id"], **extra}
        return Interaction(self, message.channel, Trigger.COMPONENT, data, message)

    def submit(self, opener, answers):
        """Fill in the modal that an interaction opened. `answers` is by custom_id."""

        def filled(component):
            data = {key: component[key] for key in ("type", "id", "custom_id") if key in component}
            if "components" in component:
                data["components"] = list(map(filled, component["components"]))
            elif "component" in component:
                data["component"] = filled(component["component"])
            elif component["type"] == Kind.TEXT_INPUT:
                data["value"] = answers.get(component["custom_id"], component.get("value", ""))
            elif "custom_id" in component:
                answer = answers.get(component["custom_id"], [])
                data["values" if isinstance(answer, list) else "value"] = answer
            return data

        modal, channel = opener.modal, opener.channel
        data = {"custom_id": modal["custom_id"], "components": [*map(filled, modal["components"])]}
        source = channel.stored.get(opener.source_id)
        return Interaction(self, channel, Trigger.MODAL_SUBMIT, data, source)

    def say(self, channel, text):
        """Send a chat message.

        As on Discord without the message content intent, the bot gets its text only in a DM or when
        mentioned.
        """
        data, bot = channel.blank(self), self.discord.bot
        if bot.mention in text:
            data["mentions"] = [bot.json()]
            if channel.parent and not channel.joined:
                channel.add_bot()
        if data["mentions"] or not channel.guild:
            data["content"] = text
        return channel.post(data)

    def json(self):
        return {
            "id": str(self.id),
            "username": f"user{self.id}",
            "global_name": self.name,
            "discriminator": "0",
            "avatar": None,
            "bot": self is self.discord.bot,
        }

    def member(self):
        return {"user": self.json(), "roles": [], "flags": 0, "joined_at": "2026-01-01T00:00:00Z"}

    def _command(self, channel, command, options, focused=None):
        if channel.archived:
            raise ValueError("commands cannot be used in an archived thread")
        name, *subcommands = command.split()
        spec = _named(self.discord.commands, name)
        installed = {int(kind) for kind in channel.installs(self)}
        usable = installed & set(spec.get("integration_types") or (0,))
        if not usable or channel.context not in (spec.get("contexts") or (0, 1)):
            raise LookupError(f"/{name} is not offered here")
        data = node = {"id": spec["id"], "name": name, "type": spec["type"], "options": []}
        for name in subcommands:
            spec = _named(spec.get("options", ()), name)
            node["options"].append(child := {"name": name, "type": spec["type"], "options": []})
            node = child
        for name, value in options.items():
            option = {"name": name, "type": _named(spec.get("options", ()), name)["type"]}
            if option["type"] in (
                AppCommandOptionType.user.value,
                AppCommandOptionType.channel.value,
            ):
                _resolve(data.setdefault("resolved", {}), value)
                value = str(value.id)
            focus = {"focused": True} if name == focused else {}
            node["options"].append(option | {"value": value} | focus)
        return data


def _named(specs, name):
    for spec in specs:
        if spec["name"] == name:
            return spec
    raise LookupError(f"{name!r} is not registered: only {[spec['name'] for spec in specs]}")


def _resolve(resolved, value):
    key, permissions = str(value.id), {"permissions": str(value.permissions.value)}
    if isinstance(value, Channel):
        resolved.setdefault("channels", {})[key] = value.json() | permissions
    else:
        resolved.setdefault("users", {})[key] = value.json()
        resolved.setdefault("members", {})[key] = value.member() | permissions
