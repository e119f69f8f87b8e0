"""Whether a role is safe to give, and who can give it.

A problem is the key of its sentence in data/phrases/roles.toml.
"""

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


def why_unsafe(role: discord.Role) -> str | None:
    """A channel's denial counts too, since it would punish the winner."""
    server = role.guild
    if role.is_default() or role.managed:
        return "reserved"
    if role.permissions.value:
        return "permissions"
    if any(not channel.overwrites_for(role).is_empty() for channel in server.channels):
        return "overwrites"
    below = (other for other in server.roles if server.default_role < other < role)
    return "rank" if any((r.permissions & _BY_RANK).value for r in below) else None


def can_give(member: discord.Member, role: discord.Role) -> bool:
    outranks = member.id == role.guild.owner_id or member.top_role > role
    return member.guild_permissions.manage_roles and outranks


def why_bot_cannot_give(role: discord.Role) -> str | None:
    if not role.guild.me.guild_permissions.manage_roles:
        return "not_allowed"
    return None if role.is_assignable() else "above_bot"
