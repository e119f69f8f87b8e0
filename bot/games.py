"""Each table game's screens, by its key in engine.catalog."""

from typing import Any

from bot.screens.bonsai.screens import BonsaiScreens
from bot.screens.game import GameScreens
from bot.screens.garden_glory.screens import GardenGloryScreens
from bot.screens.root_rivals.screens import RootRivalsScreens
from bot.screens.treasure.screens import TreasureScreens

MAIN_GAME = "root-rivals"

SCREENS: dict[str, GameScreens[Any]] = {
    MAIN_GAME: RootRivalsScreens(),
    "garden-glory": GardenGloryScreens(),
    "treasure": TreasureScreens(),
    "bonsai": BonsaiScreens(),
}
