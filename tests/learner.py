"""A learner's way through a tutorial, without the bot."""

import re
from typing import NamedTuple

from bot.features.learning.tutorial import MARK, VERB, Place, TutorialStep
from bot.games.catalog import GAMES
from bot.kit.screen import Picker, Style

NAME = "Ann"
TAUGHT = [key for key, game in GAMES.items() if game.lessons]
WORDS_A_MINUTE, SECONDS_A_TAP = 200, 3  # A tap's time includes a glance at the hand.


class Effort(NamedTuple):
    taps: int
    words: int  # the guide's

    @property
    def minutes(self):
        return self.words / WORDS_A_MINUTE + self.taps * SECONDS_A_TAP / 60


def text(screen):
    """The guide's words."""
    return next(part for part in screen.parts if isinstance(part, str) and part.startswith("📖"))


def marked(menu):
    return [option for option in menu.options if option.emoji == MARK]


def exits(screen):
    """Where each button and each pick on the screen leads, and whether it is marked."""
    for part in screen.parts:
        if isinstance(part, list):
            yield from ((Place.parse(b.arg), b.style is Style.GO) for b in part if b.verb == VERB)
        elif isinstance(part, Picker):
            scene, wanted = TutorialStep(Place.parse(part.arg), NAME), marked(part)
            if wanted:
                yield scene.picked([option.value for option in reversed(wanted)]), True
            for option in part.options:
                if option not in wanted:
                    yield scene.picked([option.value]), False


def obedient(game, *, pictures=False):
    """Each screen that is met by taking the first marked way on."""
    place = Place(game)
    while place:
        scene = TutorialStep(place, NAME)
        yield (screen := scene.screen(scene.drawing() if pictures and scene.drawing else None))
        place = next((to for to, onward in exits(screen) if onward), None)


def effort(game):
    """A menu takes a tap to open, one for each pick, and one to close if it takes several."""
    screens, taps = list(obedient(game)), 0
    for screen in screens[:-1]:
        taps += 1
        for menu in screen.parts:
            if isinstance(menu, Picker) and marked(menu):
                taps += len(marked(menu)) + (menu.most > 1)
    return Effort(taps, sum(len(re.findall(r"[\w']+", text(screen))) for screen in screens))
