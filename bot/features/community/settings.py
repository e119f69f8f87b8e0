"""The Community Garden's part of /settings."""

from bot.kit.game import ServerOption
from bot.runtime.language import lazy, lazy_n
from bot.screens.choices import ChannelSetting
from engine.community.garden import ERA_QUORUM

QUORUM = ServerOption(
    "era_quorum",
    lazy("A new Era needs"),
    {
        people: lazy_n("{count} person", "{count} people", people)
        for people in range(1, ERA_QUORUM + 1)
    },
    ERA_QUORUM,
)
HOME = ChannelSetting(
    "plant_home",
    lazy("The Community Garden's home"),
    # Translators: Shown while no home is chosen: the channel where the garden is next used.
    lazy("Where it is next used"),
)
