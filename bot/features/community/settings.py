"""The Community Garden's part of /settings."""

from bot.kit.game import ServerOption
from bot.kit.screen import ChannelPicker, Part
from bot.runtime.language import lazy, lazy_n, tr
from bot.table.choices import ServerSettings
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
HOME_MENU = "home"
_HOME = "plant_home"


def home(settings: ServerSettings) -> int | None:
    """The channel in which the plant's news is announced."""
    return settings.options.get(_HOME)


def set_home(settings: ServerSettings, channel: int | None) -> None:
    if channel is None:
        settings.options.pop(_HOME, None)
    else:
        settings.options[_HOME] = channel


def menus(settings: ServerSettings) -> list[Part]:
    chosen = [channel] if (channel := home(settings)) else []
    return [
        QUORUM.picker(settings),
        "-# " + tr("The Community Garden's home"),
        # Translators: Shown while no home is chosen: the channel where the garden is next used.
        ChannelPicker(tr("Where it is next used"), "setting", HOME_MENU, chosen, 1, postable=True),
    ]
