"""/moderate."""

from contextlib import suppress
from typing import ClassVar

import discord
from discord import app_commands

from bot.chat.autocomplete import suggestions
from bot.chat.options import GAME_CHOICES
from bot.chat.request import Request
from bot.chat.router import EVEN_IF_BARRED, pressed
from bot.features.moderation import screens
from bot.features.moderation.feature import Moderation
from bot.features.moderation.model import REASON_LIMIT, ModerationRefusalError
from bot.games.catalog import GAMES
from bot.kit.screen import Press
from bot.kit.text import Name
from bot.runtime.clock import MINUTE
from bot.runtime.language import N_, tr
from bot.table.model import Person
from bot.table.names import NAME_LIMIT
from cogs.base import FeatureCog

CONFIRM_SECONDS = 10 * MINUTE

Why = app_commands.Range[str, 1, REASON_LIMIT]


class ModerationCog(FeatureCog[Moderation]):
    refusals: ClassVar = {ModerationRefusalError: screens.WORDS.refusal}
    group = app_commands.Group(
        name="moderate",
        description=N_("Remove or bar a player, reset ratings, and see who did what."),
        guild_only=True,
        default_permissions=discord.Permissions(manage_messages=True),
        extras=EVEN_IF_BARRED,
    )

    @group.command(description=N_("Remove a member or a guest from this channel's table."))
    @app_commands.describe(
        member=N_("Who to remove, with their guests"),
        guest=N_("Or one guest, by name"),
        reason=N_("For the moderators' log"),
    )
    async def remove(
        self,
        interaction: discord.Interaction,
        member: discord.User | None = None,
        guest: app_commands.Range[str, 1, NAME_LIMIT] | None = None,
        reason: Why = "",
    ) -> None:
        async with self.answering(interaction) as request:
            _require_moderator(request)
            whom = _person(member) if member else guest
            if not whom or (member and guest):
                raise ModerationRefusalError("member_or_guest")
            if member and member.id == request.user:
                raise ModerationRefusalError("own_seat")
            table = await self.feature.remove(request.venue, request.person, whom, reason)
            await request.show(screens.removed(table, whom))

    @group.command(description=N_("Bar a member from all this server's games."))
    @app_commands.describe(
        member=N_("Who to bar"), reason=N_("They are shown this when they try to play")
    )
    async def bar(
        self, interaction: discord.Interaction, member: discord.User, reason: Why = ""
    ) -> None:
        async with self.answering(interaction) as request:
            _require_server_moderator(request)
            if member.id == request.user or member.bot:
                raise ModerationRefusalError("cannot_bar")
            person = _person(member)
            tables = await self.feature.bar(request.guild, request.person, person, reason)
            await request.show(screens.now_barred(person, tables))

    @group.command(description=N_("Let a barred member play again."))
    @app_commands.describe(member=N_("Whose bar to lift"))
    async def unbar(self, interaction: discord.Interaction, member: discord.User) -> None:
        async with self.answering(interaction) as request:
            _require_server_moderator(request)
            if member.id == request.user and not request.manager:
                raise ModerationRefusalError("own_bar")
            await self.feature.unbar(request.guild, request.person, _person(member))
            await request.show(tr("{name} may play again.", name=Name(member.display_name)))

    @group.command(
        description=N_("Remove an entry from a leaderboard, or reset it all. I ask first.")
    )
    @app_commands.describe(
        game=N_("Which leaderboard"), member=N_("Only this entry; otherwise everyone's")
    )
    @app_commands.choices(game=GAME_CHOICES)
    async def reset(
        self, interaction: discord.Interaction, game: str, member: discord.User | None = None
    ) -> None:
        async with self.answering(interaction) as request:
            _require_server_moderator(request)
            if not (rated := await self.feature.standings.count_rated(request.guild, game)):
                raise ModerationRefusalError("board_empty", game=GAMES[game].title)
            person = await self._entry(request, game, member.id) if member else None
            await request.show(screens.confirm_reset(game, person, rated, request.came))

    @group.command(description=N_("See what moderators have done, and who is barred."))
    async def log(self, interaction: discord.Interaction) -> None:
        async with self.answering(interaction) as request:
            await self.press(request, Press(screens.VERB, arg=f"{screens.LOG} 0"))

    @remove.autocomplete("guest")
    async def suggest_guests(
        self, interaction: discord.Interaction, typed: str
    ) -> list[app_commands.Choice[str]]:
        return await suggestions(self._guests(interaction), typed)

    @pressed(screens.VERB, even_if_barred=True)
    async def press(self, request: Request, press: Press) -> None:
        _require_server_moderator(request)
        feature, guild = self.feature, request.guild
        match press.arg.split():
            case [screens.LOG, page]:
                await request.show(screens.log_screen(await feature.log(guild), int(page)))
            case [screens.BARS, page]:
                await request.show(screens.bars_screen(await feature.bars(guild), int(page)))
            case [screens.RESET, game, *user]:
                if abs(request.came - press.turn) > CONFIRM_SECONDS:
                    raise ModerationRefusalError("old_question")
                member = await self._entry(request, game, int(user[0])) if user else None
                await feature.reset(guild, request.person, game, member)
                await request.show(screens.was_reset(game, member))

    async def _entry(self, request: Request, game: str, user: int) -> Person:
        ranked = (await self.feature.standings.of(user, request.guild)).get(game)
        if not ranked or not ranked.rank:
            raise ModerationRefusalError("not_on_board", game=GAMES[game].title)
        return Person(user, ranked.standing.name)

    async def _guests(self, interaction: discord.Interaction) -> dict[str, str]:
        table = await self.core.chooser.table_here(interaction)
        return {seat.name: seat.name for seat in table.seats if seat.guest} if table else {}


def _person(member: discord.User) -> Person:
    return Person(member.id, member.display_name)


def _require_moderator(request: Request) -> None:
    """A server can override the command's default permission, and a button has none."""
    if request.guild and not request.moderator:
        raise ModerationRefusalError("not_a_moderator")


def _require_server_moderator(request: Request) -> None:
    """Someone who moderates one channel, such as their own voice room, does not rule the rest."""
    _require_moderator(request)
    member, channel = request.interaction.user, request.interaction.channel
    if request.manager or not isinstance(member, discord.Member) or channel is None:
        return
    with suppress(discord.ClientException):  # a thread whose channel is not cached
        here = channel.permissions_for(member)
        if here.manage_messages and not member.guild_permissions.manage_messages:
            raise ModerationRefusalError("only_here")
