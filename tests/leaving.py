"""The ways in which someone stops belonging to a simulated server."""

from bot.chat.members import FRESH_SECONDS

WAYS = ("leave", "ban", "bar", "forget")


async def go(club, player, way):
    if way == "leave":
        club.guild.remove_member(player.actor)
    elif way == "ban":
        club.env.backend.apply_ban(club.guild.id, player.id, None)
    elif way == "bar":
        await club.join("Mod", manage_messages=True).slash("moderate bar", member=player.actor)
    else:
        await player.press(await player.slash("forget"), "Delete my data")
    await club.wait(FRESH_SECONDS + 1)
