"""Whether a role is safe to give, and who can give it."""

from enum import StrEnum, auto

import discord

# These act only on members of a lower rank, so a role above them would put its holder out of reach.
_BY_RANK = discord.Permissions(
    administrator=True,
    kick_members=True,
    ban_members=True,
    moderate_members=True,
    manage_nicknames=True,
    manage_roles=True,
)


class RoleProblem(StrEnum):
    DELETED = auto()
    RESERVED = auto()
    PERMISSIONS = auto()
    OVERWRITES = auto()
    RANK = auto()
    NOT_YOURS = auto()
    CHOOSER = auto()
    NOT_ALLOWED = auto()
    ABOVE_BOT = auto()
    REFUSED = auto()


def why_unsafe(role: discord.Role) -> RoleProblem | None:
    """A channel's denial counts too, since it would punish the winner."""
    server = role.guild
    if role.is_default() or role.managed:
        return RoleProblem.RESERVED
    if role.permissions.value:
        return RoleProblem.PERMISSIONS
    if any(not channel.overwrites_for(role).is_empty() for channel in server.channels):
        return RoleProblem.OVERWRITES
    below = (other for other in server.roles if server.default_role < other < role)
    return RoleProblem.RANK if any((r.permissions & _BY_RANK).value for r in below) else None


def can_give(member: discord.Member, role: discord.Role) -> bool:
    outranks = member.id == role.guild.owner_id or member.top_role > role
    return member.guild_permissions.manage_roles and outranks


def why_bot_cannot_give(role: discord.Role) -> RoleProblem | None:
    if not role.guild.me.guild_permissions.manage_roles:
        return RoleProblem.NOT_ALLOWED
    return None if role.is_assignable() else RoleProblem.ABOVE_BOT
