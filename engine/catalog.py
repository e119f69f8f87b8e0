"""Every table game, by its key."""

from typing import Any

from engine.bonsai.rules import RULES as BONSAI
from engine.garden_glory.rules import RULES as GARDEN_GLORY
from engine.root_rivals.rules import RULES as ROOT_RIVALS
from engine.rules import Rules
from engine.treasure.rules import RULES as TREASURE

RULES: dict[str, Rules[Any]] = {
    rules.key: rules for rules in (ROOT_RIVALS, GARDEN_GLORY, TREASURE, BONSAI)
}
