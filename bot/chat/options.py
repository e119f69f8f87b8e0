"""Slash-command choices that several cogs offer."""

from discord import app_commands

from bot.games.catalog import GAMES
from bot.screens.lobby import LEVELS, PACES

GAME_CHOICES = [app_commands.Choice(name=game.title, value=key) for key, game in GAMES.items()]
LEVEL_CHOICES = [
    app_commands.Choice(name=str(name), value=key.value) for key, name in LEVELS.items()
]
PACE_CHOICES = [app_commands.Choice(name=str(name), value=key.value) for key, name in PACES.items()]
