"""Discord's limits on what a bot may send. Each check raises RefusedError."""

from enum import IntEnum

from emoji import EMOJI_DATA

from tests.loopback.refusals import Error, require

EPHEMERAL = 1 << 6
LOADING = 1 << 7
SILENT = 1 << 12
V2 = 1 << 15
ENTRY_POINT = 4  # a command's type
FILE_BYTES = 10 << 20
REQUEST_BYTES = 25 << 20
NEWEST_EMOJI = 15.1  # That Discord takes version 16 in a component is not confirmed.


class Kind(IntEnum):
    ROW = 1
    BUTTON = 2
    SELECT = 3
    TEXT_INPUT = 4
    SECTION = 9
    TEXT = 10
    THUMBNAIL = 11
    GALLERY = 12
    FILE = 13
    SEPARATOR = 14
    CONTAINER = 17
    LABEL = 18


SELECTS = {Kind.SELECT, 5, 6, 7, 8}  # selects of strings, users, roles, mentionables and channels
_IN_CONTAINER = {Kind.ROW, Kind.SECTION, Kind.TEXT, Kind.GALLERY, Kind.FILE, Kind.SEPARATOR}
_LINK_STYLE = 5


def walk(components):
    """Every component, nested ones included, in reading order."""
    for component in components:
        yield component
        yield from walk(component.get("components", ()))
        yield from walk(component[key] for key in ("accessory", "component") if key in component)


def check_message(message):
    """Check a message as it would stand after a send or an edit."""
    content, embeds, top = message["content"], message["embeds"], message["components"]
    components = list(walk(top))
    if message["flags"] & V2:
        require(not content and not embeds, "a V2 message has content or embeds")
        require(top, error=Error.EMPTY_MESSAGE)
        _size("components", components, 40)
        _only("a V2 message", top, {*_IN_CONTAINER, Kind.CONTAINER})
        _size("text", "".join(c["content"] for c in components if c["type"] == Kind.TEXT), 4000)
    else:
        require(content or embeds or top or message["attachments"], error=Error.EMPTY_MESSAGE)
        _size("content", content, 2000)
        _size("action rows", top, 5)
        _only("a message without the V2 flag", top, {Kind.ROW})
        _check_embeds(embeds)
    _check_components(components)
    _size("attachments", message["attachments"], 10)
    for attachment in message["attachments"]:
        require(attachment["size"] <= FILE_BYTES, attachment["filename"], Error.TOO_LARGE)
        _size("alt text", attachment.get("description"), 1024)


def check_allowed_mentions(allowed):
    for kind in ("users", "roles"):
        both = kind in allowed.get("parse", ()) and allowed.get(kind)
        require(not both, f"allowed_mentions both parses and lists {kind}")
        _size(f"allowed {kind}", allowed.get(kind), 100)


def check_modal(modal):
    _size("modal title", modal.get("title"), 45, least=1)
    _size("custom_id", modal.get("custom_id"), 100, least=1)
    _size("modal components", modal.get("components"), 5, least=1)
    _only("a modal", modal["components"], {Kind.ROW, Kind.TEXT, Kind.LABEL})
    _check_components(list(walk(modal["components"])))


def check_choices(choices):
    _size("choices", choices, 25)
    for choice in choices:
        _size("choice name", choice["name"], 100, least=1)
        _size("choice value", str(choice["value"]), 100)


def check_commands(commands):
    _size("commands", commands, 100)
    _unique("command name", [command["name"] for command in commands])
    for command in commands:
        require(_check_command(command) <= 8000, f"/{command['name']} is over 8000 characters")


def _check_command(command):
    """Check a command or an option, and return its length in characters."""
    name, description = command["name"], command.get("description")
    options, choices = command.get("options", []), command.get("choices", [])
    _size("command name", name, 32, least=1)
    _size(f"description of {name}", description, 100, least=1)
    _size(f"options of {name}", options, 25)
    check_choices(choices)
    own = name + description + "".join(f"{c['name']}{c['value']}" for c in choices)
    return len(own) + sum(map(_check_command, options))


def _check_components(components):
    custom_ids = [c["custom_id"] for c in components if "custom_id" in c]
    _unique("custom_id", custom_ids)
    _unique("component id", [c["id"] for c in components if c.get("id")])
    for custom_id in custom_ids:
        _size("custom_id", custom_id, 100, least=1)
    for component in components:
        _check_component(component)


def _check_component(component):
    children = component.get("components", [])
    match component["type"]:
        case Kind.ROW:
            _only("an action row", children, {Kind.BUTTON, Kind.TEXT_INPUT, *SELECTS})
            buttons = all(child["type"] == Kind.BUTTON for child in children)
            _size("components in a row", children, 5 if buttons else 1, least=1)
        case Kind.BUTTON:
            require(component.get("label") or component.get("emoji"), "a blank button")
            link = component["style"] == _LINK_STYLE
            targets = (bool(component.get("url")), "custom_id" in component)
            require(targets == (link, not link), "a button takes a custom_id, a link a url")
            _size("button label", component.get("label"), 80)
            _size("button url", component.get("url"), 512)
            _check_emoji(component)
        case Kind.SELECT:
            _check_select(component)
        case Kind.SECTION:
            _size("texts in a section", children, 3, least=1)
            _only("a section", children, {Kind.TEXT})
            _only("an accessory", [component["accessory"]], {Kind.BUTTON, Kind.THUMBNAIL})
        case Kind.TEXT:
            _size("text", component["content"], 4000, least=1)
        case Kind.THUMBNAIL:
            _size("alt text", component.get("description"), 1024)
        case Kind.GALLERY:
            _size("gallery items", component["items"], 10, least=1)
            for item in component["items"]:
                _size("alt text", item.get("description"), 1024)
        case Kind.CONTAINER:
            _size("components in a container", children, 40, least=1)
            _only("a container", children, _IN_CONTAINER)
        case Kind.LABEL | Kind.TEXT_INPUT:
            _size("label", component.get("label"), 45)
            _size("label description", component.get("description"), 100)
            _size("placeholder", component.get("placeholder"), 100)
            _size("value", component.get("value"), 4000)


def _check_select(select):
    options = select.get("options")
    _size("options", options, 25, least=1)
    _size("placeholder", select.get("placeholder"), 150)
    _unique("option value", [option["value"] for option in options])
    fewest, most = select.get("min_values", 1), select.get("max_values", 1)
    require(0 <= fewest <= most <= len(options), "min_values or max_values is out of range")
    _size("default options", [option for option in options if option.get("default")], most)
    for option in options:
        _size("option label", option["label"], 100, least=1)
        _size("option value", option["value"], 100, least=1)
        _size("option description", option.get("description"), 100)
        _check_emoji(option)


def _check_emoji(holder):
    if (emoji := holder.get("emoji")) and not emoji.get("id"):
        known = EMOJI_DATA.get(emoji.get("name"))
        require(known and known["E"] <= NEWEST_EMOJI, f"invalid emoji {emoji.get('name')!r}")


def _check_embeds(embeds):
    _size("embeds", embeds, 10)
    texts = []
    for embed in embeds:
        _size("embed fields", embed.get("fields"), 25)
        texts += [
            ("embed title", embed.get("title", ""), 256),
            ("embed description", embed.get("description", ""), 4096),
            ("embed footer", embed.get("footer", {}).get("text", ""), 2048),
            ("embed author", embed.get("author", {}).get("name", ""), 256),
        ]
        for field in embed.get("fields", ()):
            texts += [("field name", field["name"], 256), ("field value", field["value"], 1024)]
    for what, text, most in texts:
        _size(what, text, most)
    _size("embed text", "".join(text for _, text, _ in texts), 6000)


def _size(what, value, most, least=0):
    size = len(value or ())
    require(least <= size <= most, f"{what}: {size} is not within {least} to {most}")


def _only(what, components, kinds):
    for component in components:
        require(component["type"] in kinds, f"{what} cannot hold type {component['type']}")


def _unique(what, values):
    require(len(set(values)) == len(values), f"duplicate {what}")
