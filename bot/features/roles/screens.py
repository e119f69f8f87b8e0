"""The roles' menus in /settings, and what is wrong with a role."""

from typing import NamedTuple

from bot.kit.phrases import Sentences
from bot.kit.screen import Accent, Button, Part, RolePicker, Screen
from bot.runtime.language import Text, tr
from bot.screens.refusals import outdated
from bot.table.choices import ServerSettings

WORDS = Sentences("roles", "words", ("role",))
VERB = "title-role"


class RoleSetting(NamedTuple):
    key: str  # in the server's `options`
    title: Text

    def menu(self, settings: ServerSettings) -> list[Part]:
        chosen = [role] if (role := settings.options.get(self.key)) else []
        return [f"-# {self.title}", RolePicker(WORDS.say("none"), VERB, self.key, chosen)]

    def choose(self, settings: ServerSettings, values: list[str]) -> None:
        raise outdated()  # A role is chosen through VERB, which checks it.


def problem_text(problem: str, role: int) -> str:
    return WORDS.say(problem, role=f"<@&{role}>")


def problem_screen(problem: str, role: int, key: str) -> Screen:
    """It takes the menus' place, since a menu would go on showing a role that was refused."""
    back = Button(tr("Back"), "settings-page", key, "↩️")
    return Screen([problem_text(problem, role), [back]], Accent.CLAY)
