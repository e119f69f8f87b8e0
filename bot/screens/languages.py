"""The menu of languages, in /settings and /preferences."""

from bot.kit.menus import picker
from bot.kit.screen import Picker
from bot.runtime.language import installed, tr

MENU = "language"


def choices() -> dict[str | None, str]:
    return {None: tr("As in Discord"), **{each.code: each.name for each in installed()}}


def menu(verb: str, chosen: str | None) -> Picker:
    # The globe marks it for someone who cannot read the language that is set.
    return picker(verb, MENU, f"🌐 {tr('Language')}", choices(), chosen)
