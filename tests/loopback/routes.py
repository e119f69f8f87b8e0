"""The REST endpoints. Each takes a Call, and returns JSON data, or None for 204."""

from typing import NamedTuple

from tests.loopback import limits, messages
from tests.loopback.interactions import (
    ACKNOWLEDGE_SECONDS,
    TOKEN_SECONDS,
    USER_INSTALL_FOLLOW_UPS,
    Response,
    Trigger,
)
from tests.loopback.limits import ENTRY_POINT, EPHEMERAL, LOADING, SILENT, V2
from tests.loopback.refusals import Error, require

NONCE_SECONDS = 120  # Discord says "a few minutes"
ROUTES = {}


class Call(NamedTuple):
    discord: object
    params: dict  # from the path and the query
    body: dict
    uploads: dict  # (filename, bytes) by the n of "files[n]"


def route(name):
    def register(handler):
        ROUTES[name] = handler
        return handler

    return register


# The application


@route("GET /users/@me")
def get_user(call):
    return call.discord.bot.json()


@route("GET /applications/@me")
@route("GET /oauth2/applications/@me")
def get_application(call):
    bot = call.discord.bot
    return {
        "id": str(bot.id),
        "name": bot.name,
        "description": "",
        "icon": None,
        "bot_public": True,
        "bot_require_code_grant": False,
        "owner": call.discord.owner.json(),
        "verify_key": "",
        "flags": 0,
        "approximate_guild_count": len(call.discord.guilds),
    } | call.discord.application


@route("PATCH /applications/@me")
def edit_application(call):
    changes, application = dict(call.body), get_application(call)
    require(len(changes.get("description") or "") <= 400, "description is over 400 characters")
    if icon := changes.get("icon"):
        require(icon.startswith("data:image/png;base64,"), "the icon is not a PNG")
        changes["icon"] = "a-hash"
    installs = changes.get("integration_types_config", {}).values()
    for params in [changes.get("install_params"), *(i["oauth2_install_params"] for i in installs)]:
        if params:
            require(application["bot_public"], "a private application cannot have install fields")
            require(set(params["scopes"]) <= {"bot", "applications.commands"}, "an unknown scope")
            params["permissions"] = str(params["permissions"])
    call.discord.application |= changes
    return get_application(call)


@route("GET /guilds/{guild}")
def get_guild(call):
    return _guild(call).json()


@route("GET /guilds/{guild}/members/{member}")
def get_member(call):
    _guild(call)
    return call.discord.bot.member()


@route("GET /gateway/bot")
def get_gateway(call):
    gateway = call.discord.gateway
    starts = {"total": 1000, "remaining": 1000 - gateway.identifies, "reset_after": 86_400_000}
    limit = starts | {"max_concurrency": 1}
    return {"url": gateway.url, "shards": gateway.shards, "session_start_limit": limit}


@route("GET /applications/{application}/commands")
def get_commands(call):
    return call.discord.commands


@route("PUT /applications/{application}/commands")
def put_commands(call):
    discord = call.discord
    limits.check_commands(call.body)
    enabled = set(map(int, discord.application.get("integration_types_config", ["0"])))
    for command in call.body:
        installs = set(command.get("integration_types") or (0,))
        require(installs <= enabled, "an integration type is not enabled on the application")
        require(1 in installs or 2 not in (command.get("contexts") or ()), "context 2 needs type 1")
    had, has = (
        any(c.get("type") == ENTRY_POINT for c in cs) for cs in (discord.commands, call.body)
    )
    require(has or not had, error=Error.ENTRY_POINT)
    ids = {command["name"]: command["id"] for command in discord.commands}
    common = {"type": 1, "application_id": str(discord.bot.id), "version": str(discord.snowflake())}
    discord.commands = [
        common | command | {"id": ids.get(command["name"]) or str(discord.snowflake())}
        for command in call.body
    ]
    return discord.commands


# Channels


@route("GET /channels/{channel}")
def get_channel(call):
    return _channel(call).json()


@route("PATCH /channels/{channel}")
def archive_thread(call):
    thread = _channel(call)
    require(thread.parent, error=Error.WRONG_CHANNEL_TYPE)
    require(call.body.keys() == {"archived"}, "only archiving is simulated")
    thread.check_unlocked()
    thread.set_thread(archived=call.body["archived"], locked=thread.locked)
    return thread.json()


@route("DELETE /channels/{channel}")
def delete_channel(call):
    # Even a thread's creator needs the permission.
    channel = _channel(call)
    channel.need("manage_threads" if channel.parent else "manage_channels")
    channel.delete()
    return channel.json()


@route("GET /channels/{channel}/messages")
def get_history(call):
    channel, params = _channel(call), call.params
    channel.check_connectable()
    limit = int(params.get("limit", 50))
    require(1 <= limit <= 100, "limit is not within 1 to 100")
    require(len(params.keys() & {"after", "before"}) < 2, "after and before together")
    found = channel.messages() if channel.permissions.read_message_history else []
    if "after" in params:
        found = [message for message in found if message.id > int(params["after"])][:limit]
    elif "before" in params:
        found = [message for message in found if message.id < int(params["before"])]
    return [message.data for message in reversed(found[-limit:])]


@route("POST /channels/{channel}/messages")
def create_message(call):
    discord, channel = call.discord, _channel(call)
    require(channel.kind.name not in ("forum", "category"), error=Error.NOT_TEXT)
    channel.need("send_messages_in_threads" if channel.parent else "send_messages")
    data = channel.blank(discord.bot)
    if (nonce := call.body.get("nonce")) is None:
        return _post(call, channel, data, ["users", "roles", "everyone"]).data

    require(len(str(nonce)) <= 25, "nonce is over 25 characters")
    # Nonces are tracked per author, not per channel, and remembered after their message is deleted.
    while discord.nonces and discord.now() - next(iter(discord.nonces.values())).at > NONCE_SECONDS:
        discord.nonces.popitem(last=False)
    if call.body.get("enforce_nonce") and (first := discord.nonces.get(str(nonce))):
        require(current := first.channel.current(first), error=Error.UNKNOWN_MESSAGE)
        return current.data
    message = _post(call, channel, data | {"nonce": nonce}, ["users", "roles", "everyone"])
    discord.nonces.setdefault(str(nonce), message)
    return message.data


@route("GET /channels/{channel}/messages/{message}")
def get_message(call):
    _channel(call).check_connectable()
    _channel(call).need("read_message_history")
    return _public_message(call).data


@route("PATCH /channels/{channel}/messages/{message}")
def edit_message(call):
    message = _public_message(call)
    require(message.data["author"]["bot"], error=Error.NOT_AUTHOR)
    return _edit(call, message).data


@route("DELETE /channels/{channel}/messages/{message}")
def delete_message(call):
    message = _public_message(call)
    if not message.data["author"]["bot"]:
        message.channel.need("manage_messages")
    message.channel.delete_message(message)


@route("POST /channels/{channel}/threads")
@route("POST /channels/{channel}/messages/{message}/threads")
def create_thread(call):
    channel, body = _channel(call), call.body
    require(channel.kind.name in ("text", "news"), error=Error.WRONG_CHANNEL_TYPE)
    require(1 <= len(body["name"]) <= 100, "a thread's name is not within 1 to 100")
    # A thread shares the id of the message that it starts from. Others are private by default.
    id_ = _public_message(call).id if "message" in call.params else None
    public = id_ or body.get("type") == 11
    channel.need("create_public_threads" if public else "create_private_threads")
    require(id_ not in call.discord.channels, error=Error.HAS_THREAD)
    return channel.add_thread(body["name"], id_).json()


# Interactions

_REPLIES = {Response.MESSAGE, Response.DEFERRED_MESSAGE}
_UPDATES = {Response.UPDATE, Response.DEFERRED_UPDATE}


@route("POST /interactions/{interaction}/{token}/callback")
def respond(call):
    interaction = call.discord.interactions.get(call.params["token"])
    require(interaction, error=Error.UNKNOWN_INTERACTION)
    require(not interaction.acknowledged, interaction.name, Error.ALREADY_ACKNOWLEDGED)
    age, kind = interaction.age, call.body["type"]
    late = f"{interaction.name} was acknowledged after {age:.1f} s"
    require(age <= ACKNOWLEDGE_SECONDS, late, Error.UNKNOWN_INTERACTION)
    require(kind in _responses_to(interaction), f"type {kind} cannot answer {interaction.name}")

    message = _apply_response(call._replace(body=call.body.get("data") or {}), interaction, kind)
    interaction.response_type, interaction.latency = Response(kind), age
    interaction.original_id = message.id if kind in _REPLIES else interaction.source_id
    interaction.channel.wake()
    if call.params.get("with_response", "").lower() not in ("1", "true"):
        return None
    summary, resource = {"id": str(interaction.id), "type": interaction.trigger}, {"type": kind}
    if message:
        summary["response_message_id"] = str(message.id)
        summary["response_message_loading"] = message.loading
        summary["response_message_ephemeral"] = bool(message.viewer)
        resource |= {} if message.loading else {"message": message.data}
    return {"interaction": summary, "resource": resource}


@route("POST /webhooks/{application}/{token}")
def follow_up(call):
    interaction = _interaction(call)
    original = interaction.original
    if original and original.loading:
        # The first follow-up fills a deferred reply, which stays as public or private as it was.
        return _edit(call, original).data
    interaction.follow_ups += 1
    limited = "0" not in interaction.channel.installs(interaction.person)
    require(
        not limited or interaction.follow_ups <= USER_INSTALL_FOLLOW_UPS, error=Error.FOLLOW_UPS
    )
    return _reply(call, interaction).data


@route("GET /webhooks/{application}/{token}/messages/{message}")
def get_reply(call):
    return _webhook_message(call).data


@route("PATCH /webhooks/{application}/{token}/messages/{message}")
def edit_reply(call):
    message = _webhook_message(call)
    upgraded = (call.body.get("flags") or 0) & V2 & ~message.data["flags"] and not message.loading
    refused = {"all": True, "files": call.uploads, "none": False}[
        call.discord.token_upgrades_refused
    ]
    require(not (upgraded and refused), error=Error.NO_UPGRADE)
    return _edit(call, message).data


@route("DELETE /webhooks/{application}/{token}/messages/{message}")
def delete_reply(call):
    message = _webhook_message(call)
    message.channel.delete_message(message)


def _responses_to(interaction):
    if interaction.trigger is Trigger.AUTOCOMPLETE:
        return {Response.CHOICES}
    modal = set() if interaction.trigger is Trigger.MODAL_SUBMIT else {Response.MODAL}
    return _REPLIES | modal | (_UPDATES if interaction.source_id else set())


def _apply_response(call, interaction, kind):
    match kind:
        case Response.MESSAGE:
            return _reply(call, interaction)
        case Response.DEFERRED_MESSAGE:
            flags = call.body.get("flags") or 0
            require(not flags & ~EPHEMERAL, "a deferred reply takes only the ephemeral flag")
            data, viewer = _blank_reply(call, interaction, LOADING)
            return interaction.channel.post(data, viewer)
        case Response.UPDATE:
            return _edit(call, _stored(interaction.channel, interaction.source_id))
        case Response.CHOICES:
            limits.check_choices(call.body["choices"])
            interaction.choices = call.body["choices"]
        case Response.MODAL:
            limits.check_modal(call.body)
            messages.number(call.body["components"])
            interaction.modal = call.body
    return None


def _blank_reply(call, interaction, flags=0):
    bot, private = call.discord.bot, (call.body.get("flags") or 0) & EPHEMERAL
    data = interaction.channel.blank(bot, flags | private)
    data["webhook_id"] = data["application_id"] = str(bot.id)
    data["interaction_metadata"] = {
        "id": str(interaction.id),
        "type": interaction.trigger,
        "user": interaction.person.json(),
    }
    interaction.reply_ids.append(int(data["id"]))
    return data, interaction.person if private else None


def _reply(call, interaction):
    _check_exists(interaction.channel)
    data, viewer = _blank_reply(call, interaction)
    return _post(call, interaction.channel, data, ["users"], viewer)


def _interaction(call):
    interaction = call.discord.interactions.get(call.params["token"])
    require(interaction and interaction.age <= TOKEN_SECONDS, error=Error.INVALID_TOKEN)
    require(interaction.acknowledged, f"{interaction.name} is unanswered", Error.UNKNOWN_WEBHOOK)
    return interaction


def _webhook_message(call):
    interaction, name = _interaction(call), call.params["message"]
    id_ = interaction.original_id if name == "@original" else int(name)
    require(id_ in (interaction.original_id, *interaction.reply_ids), error=Error.UNKNOWN_MESSAGE)
    return _stored(interaction.channel, id_)


# Shared by both kinds of route


def _check_exists(channel):
    require(channel and channel.id in channel.discord.channels, error=Error.UNKNOWN_CHANNEL)


def _guild(call):
    guild = call.discord.guilds.get(int(call.params["guild"]))
    require(guild, "the bot is not in the guild", Error.MISSING_ACCESS)
    return guild


def _channel(call):
    channel = call.discord.channels.get(int(call.params["channel"]))
    _check_exists(channel)
    require(channel.admits_bot, "the bot is not in the guild or the thread", Error.MISSING_ACCESS)
    require(channel.permissions.view_channel, "view_channel", Error.MISSING_ACCESS)
    return channel


def _stored(channel, id_):
    _check_exists(channel)
    require(id_ in channel.stored, error=Error.UNKNOWN_MESSAGE)
    return channel.stored[id_]


def _public_message(call):
    message = _stored(_channel(call), int(call.params["message"]))
    require(not message.viewer, error=Error.UNKNOWN_MESSAGE)
    return message


def _revised(call, channel, data, viewer):
    if not viewer:
        channel.check_unlocked()
    if call.uploads:
        channel.need("attach_files")
        require(not (channel.guild and channel.guild.uploads_limited), error=Error.UPLOADS_LIMITED)
    return messages.revised(call.discord, data, call.body, call.uploads)


def _post(call, channel, blank, default_mentions, viewer=None):
    data = _revised(call, channel, blank, viewer)
    mentioned = _mentioned(call, data, default_mentions)
    pinged = frozenset() if viewer or data["flags"] & SILENT else mentioned
    return _shown(call, channel.post(data, viewer, pinged, mentioned))


def _mentioned(call, data, default_mentions):
    allowed = call.body.get("allowed_mentions")
    return messages.mentions(data, {"parse": default_mentions} if allowed is None else allowed)


def _edit(call, message):
    channel = message.channel
    require(message.viewer or not channel.archived, error=Error.ARCHIVED)
    data = _revised(call, channel, message.data, message.viewer)
    mentioned = _mentioned(call, data, ["users", "roles", "everyone"])
    return _shown(call, channel.edit(message, data, mentioned))


def _shown(call, message):
    if call.discord.on_public and not message.viewer:
        call.discord.on_public(message, dict(call.uploads.values()))
    return message
