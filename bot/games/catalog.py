"""Each table game, by its key in engine.catalog."""

from typing import Any

from bot.games.bonsai.game import GAME as BONSAI
from bot.games.garden_glory.game import GAME as GARDEN_GLORY
from bot.games.root_rivals.game import GAME as ROOT_RIVALS
from bot.games.treasure.game import GAME as TREASURE
from bot.kit.game import TableGame

DEFAULT_GAME = "root-rivals"

GAMES: dict[str, TableGame[Any]] = {
    DEFAULT_GAME: ROOT_RIVALS,
    "garden-glory": GARDEN_GLORY,
    "treasure": TREASURE,
    "bonsai": BONSAI,
}
