"""One version of a message: how a request makes it, and what a person reads in it."""

import re
from dataclasses import dataclass, field
from itertools import count

from tests.loopback import limits
from tests.loopback.limits import EPHEMERAL, LOADING, SELECTS, SILENT, V2, Kind, walk
from tests.loopback.refusals import Error, require


@dataclass(frozen=True, slots=True)
class Message:
    channel: object = field(repr=False)
    data: dict  # as Discord's API gives it
    viewer: object  # the only person who sees it, if it is ephemeral
    at: float  # when this version appeared, by `Discord.now`
    # Who was notified when it was sent: people's ids, "&ROLE_ID" and "everyone". Edits notify
    # nobody.
    pinged: frozenset = frozenset()
    # For whom this version is highlighted, and counts among their mentions. Each edit decides anew.
    mentioned: frozenset = frozenset()
    # What the phones of those pinged showed. Text in components never gets there.
    notification: str = ""

    @property
    def id(self):
        return int(self.data["id"])

    @property
    def loading(self):
        """Whether this is a deferred reply that still says "thinking"."""
        return bool(self.data["flags"] & LOADING)

    @property
    def components(self):
        return list(walk(self.data["components"]))

    @property
    def text(self):
        return text_of(self.data)

    @property
    def buttons(self):
        return [c for c in self.components if c["type"] == Kind.BUTTON]

    @property
    def selects(self):
        return [c for c in self.components if c["type"] in SELECTS]

    @property
    def files(self):
        """The size of each attachment, by name."""
        return {file["filename"]: file["size"] for file in self.data["attachments"]}

    def button(self, name):
        """The button with this label or custom_id, or None."""
        return next((b for b in self.buttons if name in (b.get("label"), b.get("custom_id"))), None)


def text_of(data):
    texts = [c["content"] for c in walk(data["components"]) if c["type"] == Kind.TEXT]
    return "\n".join(filter(None, [data["content"], *texts]))


def mentions(data, allowed):
    limits.check_allowed_mentions(allowed)
    text, parse = text_of(data), allowed.get("parse", ())

    def mentioned(kind, pattern):
        listed = {str(id_) for id_ in allowed.get(kind) or ()}
        return [id_ for id_ in re.findall(pattern, text) if kind in parse or id_ in listed]

    pinged = {int(id_) for id_ in mentioned("users", r"<@!?(\d+)>")}
    pinged |= {f"&{id_}" for id_ in mentioned("roles", r"<@&(\d+)>")}
    if "everyone" in parse and re.search("@everyone|@here", text):
        pinged.add("everyone")
    return frozenset(pinged)


def revised(discord, data, body, uploads):
    """A message's data with a request applied: what the request leaves out stays as it was."""
    flags = (body.get("flags") or 0) & (V2 | SILENT) | data["flags"] & (V2 | SILENT | EPHEMERAL)
    data = data | {"flags": flags, "attachments": _attachments(discord, data, body, uploads)}
    for key, empty in (("content", ""), ("embeds", []), ("components", [])):
        if key in body:
            data[key] = body[key] or empty
    limits.check_message(data)
    for part in limits.walk(data["components"]):
        for holder in (part, *part.get("options", ())):
            if custom := (holder.get("emoji") or {}).get("id"):
                require(str(custom) in discord.emojis, error=Error.DELETED_EMOJI)
    number(data["components"])
    _resolve_media(data)
    return data


def number(components):
    """Give each component without an id the next free one."""
    components = list(walk(components))
    taken = {component.get("id") for component in components}
    free = (id_ for id_ in count(1) if id_ not in taken)
    for component in components:
        component["id"] = component.get("id") or next(free)


def _attachments(discord, data, body, uploads):
    old = {file["id"]: file for file in data["attachments"]}
    listed = {str(file["id"]): file for file in body.get("attachments") or ()}
    require(listed.keys() <= old.keys() | uploads.keys(), "an attachment that was not uploaded")
    files = [file for id_, file in old.items() if id_ in listed or "attachments" not in body]
    for index, (filename, content) in uploads.items():
        id_ = discord.snowflake()
        file = {"filename": filename, **listed.get(index, {}), "id": str(id_), "size": len(content)}
        url = f"http://{discord.address}/attachments/{id_}/{file['filename']}"
        files.append(file | {"url": url, "proxy_url": url})
    return files


def _resolve_media(data):
    files = {file["filename"]: file for file in data["attachments"]}
    for component in walk(data["components"]):
        for holder in (component, *component.get("items", ())):
            media = holder.get("media") or holder.get("file")
            if media and media["url"].startswith("attachment://"):
                file = files.get(media["url"].removeprefix("attachment://"))
                require(file, f"{media['url']} is not attached")
                media.update(url=file["url"], proxy_url=file["url"], attachment_id=file["id"])
