"""The application's emoji: their routes, and what the Developer Portal can do to them."""

import re
from base64 import b64decode

from bot.chat.emoji import drawings_by_name
from tests.loopback.refusals import Error, require
from tests.loopback.routes import route

MOST_BYTES = 256 << 10


class Emojis(dict):
    """By id. It starts with the bot's own, as on any start but the first."""

    def __init__(self, discord):
        self._discord = discord
        for name in drawings_by_name():
            self.add(name, discord.bot)

    def add(self, name, uploader):
        emoji = {"id": str(self._discord.snowflake()), "name": name, "user": uploader.json()}
        self[emoji["id"]] = emoji
        return emoji

    def names(self):
        return {emoji["name"] for emoji in self.values()}


@route("GET /applications/{application}/emojis")
def list_emojis(call):
    return {"items": list(call.discord.emojis.values())}


@route("POST /applications/{application}/emojis")
def create_emoji(call):
    emojis, name = call.discord.emojis, call.body["name"]
    kind, _, image = call.body["image"].partition(",")
    require(re.fullmatch("[A-Za-z0-9_]{2,32}", name), "that is no name for an emoji")
    require(name not in emojis.names(), "the name is taken")
    require(kind == "data:image/png;base64" and len(b64decode(image)) <= MOST_BYTES, "a bad image")
    return emojis.add(name, call.discord.bot)


@route("DELETE /applications/{application}/emojis/{emoji}")
def delete_emoji(call):
    require(call.discord.emojis.pop(call.params["emoji"], None), error=Error.UNKNOWN_EMOJI)
